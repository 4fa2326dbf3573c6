/**
 * No Blob is used, because WebKit cannot read one inside a worker started on file://.
 * @param {ArrayBuffer | string} gzipped Bytes, or base64.
 * @returns {Promise<ArrayBuffer>}
 */
export function inflate(gzipped) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // Whatever goes wrong in writing is reported by the read.
  writer.write(typeof gzipped === "string" ? bytesOf(gzipped) : gzipped).catch(() => {});
  writer.close().catch(() => {});
  return new Response(readable).arrayBuffer();
}

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytesOf(base64) {
  if ("fromBase64" in Uint8Array) return Object(Uint8Array).fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}
