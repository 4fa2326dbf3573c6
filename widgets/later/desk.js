import "../styles/tournament.css";

export { start } from "../desk/index.js";
