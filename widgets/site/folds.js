// Asides are folded. A link or a search hit opens the one it leads to, and printing opens them all.
import { closest, onEachPage } from "./material.js";

/** @param {string} hash */
function unfold(hash) {
  const aside = document.getElementById(hash.slice(1))?.closest("details.ts-aside");
  if (aside instanceof HTMLDetailsElement) aside.open = true;
}

unfold(location.hash);
onEachPage(() => unfold(location.hash));
addEventListener("hashchange", () => unfold(location.hash));

// Following the same link a second time changes no hash.
document.addEventListener("click", (event) => {
  const link = closest(event, "a[href]");
  if (link instanceof HTMLAnchorElement && link.pathname === location.pathname) unfold(link.hash);
});

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details.ts-aside:not([open])");
  const show = (/** @type {boolean} */ open) => {
    for (const aside of folded) aside.toggleAttribute("open", open);
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
});
