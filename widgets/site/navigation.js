// Instant navigation keeps one Python worker alive across pages. Material takes over only the links
// in its sitemap, which must name the site's address; this hands it every page, wherever it is served.
import {
  closeSearch,
  closest,
  isInstant,
  isPlainClick,
  material,
  onEachPage,
  siteRoot,
} from "./material.js";
import { currentPlace, goToStart, returnTo } from "./place.js";

let shown = location.pathname;
let swapsPages = true;
/** @type {(() => void) | undefined} Scrolls the page that is on its way. */
let land;

/** From now on each link loads its page afresh, with the scripts that belong to it. */
export function stopSwappingPages() {
  swapsPages = false;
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
  if (event.defaultPrevented || !isPlainClick(event) || !material.location$) return;
  const url = new URL(link.href);
  const isNew = url.href !== location.href;
  history.replaceState(isNew ? currentPlace() : null, "");
  const isJump = url.pathname === shown && url.hash && url.search === location.search;
  // What such a page shows depends on the rest of its address, and Material would not draw it again.
  const isOtherView =
    url.pathname === shown && `${url.search}${location.search}${location.hash}`.includes("=");
  if (isJump || isOtherView || !swapsPages) return;
  event.preventDefault();
  if (isNew) history.pushState(null, "", url);
  if (url.pathname === shown) return goToStart();
  shown = url.pathname;
  land = goToStart;
  material.location$.next(url);
}

/** @param {PopStateEvent} event */
function travel(event) {
  const { state } = event;
  const goBack = () => closeSearch().then(() => returnTo(state));
  if (location.pathname === shown) {
    // Material would fetch the page again on a jump within it, and lose whatever had been typed.
    event.stopImmediatePropagation();
    if (state && land) land = goBack;
    else if (state) goBack();
  } else {
    shown = location.pathname;
    land = state ? goBack : goToStart;
  }
}

/** Material scrolls too, but by a position that the old page overwrites while the new one loads. */
function arrive() {
  // After the page's other scripts, which change its height.
  if (land) queueMicrotask(land);
  land = undefined;
}

if (isInstant) {
  addEventListener("click", follow);
  addEventListener("popstate", travel);
  onEachPage(arrive);
}
