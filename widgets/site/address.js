/** The browser has already put a numeric host into its usual form. */
const THIS_DEVICE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/;

/**
 * Whether an address could lead another device to this site. A file's or a loopback one cannot.
 * @param {string} address
 */
export function reachesOtherDevices(address) {
  const { protocol, hostname } = new URL(address);
  return protocol.startsWith("http") && !THIS_DEVICE.test(hostname);
}
