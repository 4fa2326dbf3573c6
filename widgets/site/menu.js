// Lets a keyboard use the menu that slides in on a small screen.
import { closest, setOpen, toggle } from "./material.js";

const BUTTON = '.md-header__button[for="__drawer"]';

/** @param {string} selector */
function focus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

toggle("drawer").addEventListener("change", () => {
  if (toggle("drawer").checked) focus(".ts-menu a");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && toggle("drawer").checked) {
    setOpen("drawer", false);
    focus(BUTTON);
  } else if (["Enter", " "].includes(event.key) && closest(event, "label.md-header__button")) {
    // Material would click the label too, and the key would go on to whatever it opened.
    event.preventDefault();
    event.stopPropagation();
    closest(event, "label")?.click();
  }
});

document.addEventListener("click", (event) => {
  if (closest(event, ".ts-menu a")) setOpen("drawer", false);
});
