// A sheet's print button.
import { closest } from "./material.js";

document.addEventListener("click", (event) => closest(event, ".ts-sheet-action button") && print());
