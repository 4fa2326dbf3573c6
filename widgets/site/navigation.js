// Instant navigation keeps one Python worker alive across pages. Material takes over only the links
// in its sitemap, which must name the site's address; this hands it every page, wherever it is served.
import {
  closest,
  isHeld,
  isInstant,
  isPlainClick,
  material,
  onEachPage,
  release,
  siteRoot,
} from "./material.js";

/** Time for the top of a page to be painted, and for its calculators to answer. */
const REST_OF_PAGE_MS = 150;

let shown = location.pathname;
let isOnItsWay = false;

/** @param {HTMLAnchorElement} link */
function isPage(link) {
  return (
    link.href.startsWith(siteRoot.href) &&
    /\/(index\.html)?$/.test(link.pathname) &&
    !link.target &&
    !link.hasAttribute("download")
  );
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = closest(event, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || !isPage(link)) return;
  if (event.defaultPrevented || !isPlainClick(event)) return;
  if (isHeld && link.pathname !== shown) {
    event.preventDefault();
    release().then(() => visit(link.href));
  }
  if (!material.location$) return;
  const url = new URL(link.href);
  history.replaceState({ x: scrollX, y: scrollY }, "");
  if (url.pathname === shown && url.hash && url.search === location.search) return;
  event.preventDefault();
  if (url.href !== location.href) history.pushState(null, "", url);
  if (url.pathname === shown) return scrollTo(0, 0);
  shown = url.pathname;
  isOnItsWay = true;
  paintTopFirst(!url.hash);
  material.location$.next(url);
}

/**
 * Material would fetch the page again on a jump within it, and lose whatever had been typed.
 * @param {PopStateEvent} event
 */
function keepPage(event) {
  if (location.pathname === shown) {
    event.stopImmediatePropagation();
    if (typeof event.state?.y === "number") scrollTo(0, event.state.y);
  } else if (isHeld) {
    location.reload(); // Material is not listening yet, so nothing else would fetch that page.
  } else {
    shown = location.pathname;
    isOnItsWay = false;
    paintTopFirst(false);
  }
}

/**
 * For the page to come, not the one on screen: see `[data-first-paint]` in the styles.
 * @param {boolean} startsAtTheTop
 */
function paintTopFirst(startsAtTheTop) {
  document.querySelector(".md-container")?.toggleAttribute("data-painted", true);
  document.documentElement.toggleAttribute("data-first-paint", startsAtTheTop);
}

/**
 * Goes where a link to `href` would, without starting Python again.
 * @param {string} href
 */
export function visit(href) {
  const link = Object.assign(document.createElement("a"), { href });
  document.body.append(link);
  link.click();
  link.remove();
}

/**
 * When a page is slow to come, Material mistakes the old page's scroll position for one to restore.
 * Focus moves too, so that a screen reader hears of the new page and Tab carries on from there.
 */
function arrive() {
  if (!isOnItsWay) return;
  isOnItsWay = false;
  setTimeout(() => isOnItsWay || paintTopFirst(false), REST_OF_PAGE_MS);
  const title = document.querySelector("h1");
  if (document.getElementById(location.hash.slice(1))) {
    history.replaceState(null, "");
    location.replace(location.href);
  } else if (!location.hash && title) {
    scrollTo(0, 0);
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }
}

if (isInstant) {
  addEventListener("click", follow);
  addEventListener("popstate", keepPage);
  onEachPage(arrive);
}
