// An overlay is a <details> whose contents cover the widget. These are the ways out of one.

const OPEN = "details.ts-overlay[open]";

/** @param {boolean} takesFocus */
function close(takesFocus) {
  for (const overlay of document.querySelectorAll(OPEN)) {
    overlay.removeAttribute("open");
    if (takesFocus) overlay.querySelector("summary")?.focus({ preventScroll: true });
  }
}

export function closeOverlaysOnRequest() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-close]")) close(true);
  });
  // Before a rule or a term that is open above it hears the key, and closes.
  addEventListener(
    "keydown",
    ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open], .ts-definition")) close(true);
    },
    { capture: true },
  );
  // Tab must not go on to controls that are covered.
  document.addEventListener("keyup", ({ key }) => {
    const isInside = document.activeElement?.closest(`${OPEN}, dialog, .ts-definition`);
    if (key === "Tab" && !isInside) close(false);
  });
}
