// The address that is offered to other devices.

import { reachesOtherDevices } from "../site/address.js";

/**
 * Where another device can reach this site, or blank. The page's own address comes first.
 * @param {{root: string, address: string}} site
 */
export function publicAddress({ root, address }) {
  const known = [new URL(root || ".", location.href).href, address].filter(Boolean);
  return known.find(reachesOtherDevices) ?? "";
}
