// The Play page for scenarios that this site lacks. A save's own rules stand in for the page's.

import { all } from "./dom.js";
import { addressOfPage, carriedBy, isOnThisSite } from "./routes.js";
import * as saves from "./saves.js";

/** Call it before the page's widgets are made. */
export function seatGuest() {
  const page = document.querySelector("[data-guest]");
  if (!page || page.hasAttribute("data-seated")) return;
  page.setAttribute("data-seated", "");
  const scenario = new URLSearchParams(location.search).get("scenario") ?? "";
  const open = saves.read(saves.openIn(saves.scopeOf({ widget: "tally", scenario })));
  const own = saves.list().filter((saved) => saved.scenario === scenario && !saved.damaged);
  const rules = [...(open ? [open] : []), ...own].map(carriedBy).find(Boolean);
  const isKnown = isOnThisSite(scenario);
  if (isKnown) location.replace(addressOfPage(`${scenario}/play`) + location.hash);
  if (isKnown || !rules) {
    for (const part of all(page, "[data-stage], .ts-stage-links")) part.remove();
    return;
  }
  for (const root of all(page, "[data-guest-widget]")) {
    const config = JSON.parse(root.dataset.config ?? "{}");
    const site = { ...config.site, guest: scenario };
    root.dataset.config = JSON.stringify({ ...config, scenario, site, rules: [rules] });
    root.dataset.widget = root.dataset.guestWidget;
  }
}
