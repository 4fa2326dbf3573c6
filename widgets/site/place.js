// Where a reader is on a page, and how to put them there.

/**
 * Material's `x` and `y`, and the nearest heading. That finds the place again after a fold above it
 * has closed, or a calculator has changed its height.
 * @typedef {{x: number, y: number, heading?: {id: string, top: number}}} Place
 */

/** @returns {Place} */
export function currentPlace() {
  const [heading] = [...document.querySelectorAll(".md-content :is(h1, h2, h3, h4)[id]")]
    .filter((each) => each.getClientRects().length)
    .map((each) => ({ id: each.id, top: each.getBoundingClientRect().top }))
    .sort((a, b) => Math.abs(a.top) - Math.abs(b.top));
  return { x: scrollX, y: scrollY, heading: scrollY ? heading : undefined };
}

/** @param {Place} place */
export function returnTo({ x, y, heading }) {
  const box = heading && document.getElementById(heading.id)?.getClientRects()[0];
  scrollTo(x, heading && box ? scrollY + box.top - heading.top : y);
}

/** Focus moves too, so that a screen reader hears of the page and Tab carries on from there. */
export function goToStart() {
  const title = document.querySelector("h1");
  if (document.getElementById(location.hash.slice(1))) {
    // Only a real jump sets `:target`, which keeps the heading clear of the header.
    history.replaceState(null, "");
    location.replace(location.href);
  } else if (!location.hash && title) {
    scrollTo(0, 0);
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }
}
