// Opens a term's definition in place. Without this script a term is a plain link to its rule.
import { closest, isPlainClick, onEachPage } from "./material.js";

const TERM = "a[data-term]";
const HOVER_MS = 200;
const MARGIN = 8;

const popup = document.createElement("div");
popup.className = "ts-definition md-typeset";
popup.id = "ts-definition";
popup.tabIndex = -1;
popup.setAttribute("role", "dialog");

/** @type {HTMLElement | null} */
let opener = null;
/** Opened by a tap or Enter, and so stays until it is dismissed. */
let isPinned = false;
let timer = 0;

/** @param {HTMLElement} term */
function open(term) {
  clearTimeout(timer);
  if (term === opener) return;
  close();
  const definition = document.querySelector(`[data-definition="${term.dataset.term}"]`);
  if (!definition) return;
  opener = term;
  popup.replaceChildren(...definition.cloneNode(true).childNodes);
  popup.setAttribute("aria-label", popup.querySelector("strong")?.textContent ?? "");
  term.setAttribute("aria-expanded", "true");
  // Nothing outside an open dialog can be seen or reached.
  (term.closest("dialog") ?? document.body).append(popup);
  place();
}

function close() {
  clearTimeout(timer);
  opener?.setAttribute("aria-expanded", "false");
  opener = null;
  isPinned = false;
  popup.remove();
}

/** Focus goes back first, while the term still counts as open and so does not open again. */
function dismiss() {
  if (popup.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  close();
}

/** Below the term where there is room, and always within the screen's width. */
function place() {
  if (!opener) return;
  const term = opener.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popup;
  const header = document.querySelector(".md-header")?.clientHeight ?? 0;
  const goesAbove = term.bottom + height > innerHeight && term.top - height > header;
  const furthest = document.documentElement.clientWidth - width - MARGIN;
  popup.style.left = `${Math.max(MARGIN, Math.min(term.left, furthest))}px`;
  const isOverPage = Boolean(opener.closest("dialog, .ts-overlay"));
  const top = goesAbove ? term.top - height : term.bottom;
  popup.style.position = isOverPage ? "fixed" : "";
  popup.style.zIndex = isOverPage ? "6" : "";
  popup.style.top = `${isOverPage ? top : scrollY + top}px`;
}

document.addEventListener("click", (event) => {
  const term = closest(event, TERM);
  if (!term) {
    if (!closest(event, ".ts-definition") || closest(event, "a")) close();
  } else if (isPlainClick(event)) {
    event.preventDefault();
    if (term === opener && isPinned) return close();
    open(term);
    isPinned = true;
    popup.focus({ preventScroll: true });
  }
});

// Safari on a phone sends no click for a tap on plain text.
document.addEventListener("pointerup", (event) => {
  if (!closest(event, `${TERM}, .ts-definition`)) close();
});

document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse" || isPinned) return;
  clearTimeout(timer);
  const term = closest(event, TERM);
  // In a widget it would cover the buttons that the mouse is on its way to.
  if (term?.closest(".ts-widget")) return;
  if (term) timer = window.setTimeout(() => open(term), HOVER_MS);
  else if (opener && opener !== document.activeElement && !closest(event, ".ts-definition")) {
    timer = window.setTimeout(close, HOVER_MS);
  }
});

document.addEventListener("focusin", (event) => {
  const term = closest(event, TERM);
  if (term?.matches(":focus-visible")) open(term);
  else if (!term && !closest(event, ".ts-definition")) close();
});

document.addEventListener("keydown", (event) => {
  if (!opener) return;
  if (event.key === "Escape") {
    event.preventDefault(); // A dialog beneath it stays open.
    return dismiss();
  }
  if (event.key !== "Tab") return;
  // The pop-up is last in the document, so leaving it has to carry on from its term.
  const links = [...popup.querySelectorAll("a")];
  const edges = event.shiftKey ? [popup, links[0]] : [links.at(-1)];
  if (!edges.some((edge) => edge === document.activeElement)) return;
  if (event.shiftKey) event.preventDefault();
  dismiss();
});

addEventListener("resize", place);

onEachPage(() => {
  if (!opener?.isConnected) close();
  for (const term of document.querySelectorAll(TERM)) term.setAttribute("aria-haspopup", "dialog");
});
