// The scenarios that an event can choose from: the site's, and this device's own.

import * as saves from "./saves.js";

/** @typedef {{id: string, title: string, rules?: object, text?: string, is_own?: boolean}} Offer */

/**
 * A store may have hundreds, so only those that are named come with their rules.
 * @param {Offer[]} sites
 * @param {unknown} naming What has been typed, and the widget's memory.
 * @returns {Offer[]}
 */
export function offersFor(sites, naming) {
  const named = JSON.stringify(naming);
  const own = saves.list().flatMap((saved) => {
    const { widget, removed, scenario: id, title, playable } = Object(saved);
    if (widget !== "workshop" || removed || !playable) return [];
    return { id, title: `${title} (this device’s own)`, text: playable.text, is_own: true };
  });
  return [...sites, ...own].map((offer) =>
    named.includes(`"${offer.id}"`) ? offer : { ...offer, rules: undefined, text: undefined },
  );
}
