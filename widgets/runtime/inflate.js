/**
 * No Blob is used, because WebKit cannot read one inside a worker started on file://.
 * @param {string} base64 Gzipped bytes.
 * @returns {Promise<ArrayBuffer>}
 */
export function inflate(base64) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(Object(Uint8Array).fromBase64?.(base64) ?? bytesOf(atob(base64)));
  writer.close();
  return new Response(readable).arrayBuffer();
}

/** @param {string} text */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}
