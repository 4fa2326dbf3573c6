export { searcher } from "../site/ranking.js";
