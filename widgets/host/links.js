// Opens the share link in the page's address, or says why not.

import { warning } from "./notices.js";

/** Mail and chat programs may escape the equals sign, once or twice. Python mends the code. */
const LINK = /^#([a-z]+)(?:=|%(?:25)?3D)(.*)$/is;
/** What each kind of link holds, and the page that opens it. */
const KINDS = new Map([
  ["battle", "a battle. Paste it on its scenario's Play page"],
  ["setup", "a set-up. Paste it on its scenario's Play page"],
  ["briefing", "a briefing. Paste it on its scenario's Play page"],
  ["tournament", "a tournament. Paste it on the Tournament page"],
  ["rulings", "store rulings. Paste it on the Rulings page"],
]);

/** @type {HTMLElement | undefined} */
let refusal;

/** @param {string} kind */
function refuse(kind) {
  refusal = warning(
    KINDS.has(kind)
      ? `This page cannot open that link, which holds ${KINDS.get(kind)}, under “Open from a link or file”.`
      : "That link cannot be opened: it is damaged, or from a newer Tableside. Ask for it again.",
  );
  refusal.setAttribute("role", "alert");
  document.querySelector(".md-content__inner")?.prepend(refusal);
  scrollTo(0, 0);
}

/**
 * The code stays in the address until it is saved, so a reload cannot lose it.
 * @param {import("./widget.js").Widget[]} widgets
 */
export function openSharedLink(widgets) {
  refusal?.remove();
  const [, key, value] = location.hash.match(LINK) ?? [];
  if (!key) return;
  const widget = widgets.find(({ config }) => config.link_key === key.toLowerCase());
  if (!widget) return refuse(key.toLowerCase());
  if (widget.waiting.jobs.some((job) => job.value === value)) return;
  widget.root.scrollIntoView();
  widget.send({ action: "open", value }, (reply) => {
    if (!reply.error) history.replaceState(history.state, "", location.href.split("#")[0]);
  });
}
