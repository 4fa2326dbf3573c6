// A long save changes only near its end. Quoting all of it again was half the cost of storing it.

const PIECE = 8192;

/** @type {{text: string, json: string}[]} */
let pieces = [];

/**
 * A JSON string that reads as `text`. An emoji cut in two is escaped by halves, and reads whole.
 * @param {string} text
 */
export function quoted(text) {
  pieces = Array.from({ length: Math.ceil(text.length / PIECE) }, (_, at) => {
    const piece = text.slice(at * PIECE, (at + 1) * PIECE);
    const json = pieces[at]?.text === piece ? pieces[at].json : JSON.stringify(piece).slice(1, -1);
    return { text: piece, json };
  });
  return `"${pieces.map(({ json }) => json).join("")}"`;
}
