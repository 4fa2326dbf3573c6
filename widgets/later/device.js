import "../styles/device.css";

export { restore } from "../device/kept.js";
export { sections } from "../device/listings.js";
export { start } from "../device/shell.js";
