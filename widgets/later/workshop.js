import "../styles/device.css";
import "../styles/workshop.css";

export { start } from "../workshop/index.js";
