// Runs in the hidden frame that every page of the kit holds. Its storage is the one they all share.

import * as ledger from "./ledger.js";

/** @param {ledger.Entry[]} entries */
function tell(entries) {
  // A file's origin has no name, so none can be given here.
  parent.postMessage(entries, "*");
}

/**
 * The later write stands. If it was made without sight of another page's save, both are kept.
 * @param {ledger.Entry} offered
 * @returns {ledger.Entry[]} What the page should know.
 */
function merge(offered) {
  const held = ledger.read(offered.key);
  const [loser, winner] = offered.at > held.at ? [held, offered] : [offered, held];
  const isFork = loser.by !== winner.by && loser.at > winner.after && loser.value !== winner.value;
  const kept = [winner];
  if (isFork && loser.value && loser.key.startsWith("save:")) {
    kept.unshift({ ...loser, key: `${loser.key}-${loser.at}` });
  }
  for (const entry of kept) if (entry.at > ledger.read(entry.key).at) ledger.write(entry);
  return kept.filter((entry) => entry !== offered);
}

/** @param {ledger.Entry} offered */
function mergeIfRoom(offered) {
  try {
    return merge(offered);
  } catch {
    // The page still has it, and offers it again on its next load.
    return [];
  }
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  const news = data.entries.flatMap(mergeIfRoom);
  if (data.wantsAll) tell(ledger.readAll());
  else if (news.length) tell(news);
});

addEventListener("storage", (event) => {
  const key = ledger.stampedKey(event.key);
  if (key) tell([ledger.read(key)]);
});
