// The address that is offered to other devices.

/** Each of these names whichever device opens it. `URL` has put the host in its usual form. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/;

/** @param {string} address */
function isReachable(address) {
  try {
    const { protocol, hostname } = new URL(address);
    return protocol.startsWith("http") && !LOOPBACK.test(hostname);
  } catch {
    return false;
  }
}

/**
 * Where another device can reach this site, or blank. The page's own address comes first.
 * @param {{root: string, address: string}} site
 */
export function publicAddress({ root, address }) {
  return [new URL(root || ".", location.href).href, address].find(isReachable) ?? "";
}
