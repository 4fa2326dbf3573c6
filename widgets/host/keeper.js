// A widget's side of storage: what goes into each request, and what is kept from each reply.

import { keepRulings, RULINGS, rulingsInRequest } from "./rulings.js";
import * as saves from "./saves.js";
import * as store from "./store.js";

/** @typedef {import("./saves.js").Saved} Saved */
/** @typedef {import("./types.js").Job} Job */
/** @typedef {import("./types.js").Reply} Reply */

export const UNIT = "unit";
/** How long after a write another tab's simultaneous write could still replace it. */
const RACE_MS = 3000;
const WRITES_WATCHED = 10;

/**
 * Where another device can reach this site. The page's own address wins unless it is private.
 * @param {import("./types.js").Config["site"]} site
 */
function publicAddress({ root, address }) {
  if (!location.protocol.startsWith("http")) return address;
  const isPrivate = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return isPrivate && address ? address : new URL(root || ".", location.href).href;
}

export class Keeper {
  /** @type {{job: Job, revision: string, at: number}[]} */
  recentWrites = [];

  /**
   * @param {string} widget
   * @param {import("./types.js").Config} config
   * @param {string} place Names the widget's memory while it has no save open.
   * @param {(key: string) => void} tellOthers Tells the page's other widgets of a change.
   */
  constructor(widget, config, place, tellOthers) {
    this.widget = widget;
    this.config = config;
    this.place = place;
    this.tellOthers = tellOthers;
    this.site = { ...config.site, address: publicAddress(config.site) };
  }

  /**
   * @param {string} id
   * @returns {{memory?: object, html?: string, revision?: string}}
   */
  view(id) {
    return store.parsed(store.get(store.CACHE + (id || this.place))) ?? {};
  }

  /** @param {Saved} saved */
  lastDrawing(saved) {
    const { html, revision } = this.view(saved.id);
    return revision === saved.revisions.at(-1) ? html : undefined;
  }

  /**
   * @param {Job} job
   * @param {Saved | undefined} saved
   * @param {boolean} isRetry The first try failed, and the widget's memory may be why.
   */
  request({ id, accepted: _, ...action }, saved, isRetry) {
    const { scenario, variant, follows_battles } = this.config;
    const isFollowed = (/** @type {Saved} */ each) =>
      each.widget === "tally" && each.scenario === scenario && !each.removed;
    const battles = follows_battles ? saves.list().filter(isFollowed) : [];
    return {
      ...action,
      widget: this.widget,
      scenario,
      variant,
      ...rulingsInRequest(this.config),
      site: this.site,
      unit: store.get(UNIT),
      seed: saves.randomNumber(),
      memory: (isRetry && !action.action ? undefined : this.view(id).memory) ?? {},
      document: saved?.text ?? null,
      battles: battles.map((each) => ({ ...each.facts, id: each.id })),
    };
  }

  /**
   * @param {Job} job
   * @param {Reply} reply
   * @param {Saved | undefined} before
   * @returns {string} The id of the save that the reply shows.
   */
  keep(job, reply, before) {
    const saved = reply.save
      ? this.save(job, reply.save, before)
      : reply.close
        ? undefined
        : before;
    const id = saved?.id ?? "";
    if (job.action || id) {
      const isPlain = id && !reply.private && !reply.error && job.action !== "share";
      const view = isPlain
        ? { html: reply.html, revision: saved?.revisions.at(-1) }
        : this.view(id);
      store.set(
        store.CACHE + (id || this.place),
        JSON.stringify({ ...view, memory: reply.memory }),
      );
    }
    if (reply.device_rulings) {
      keepRulings(reply.device_rulings);
      this.tellOthers(RULINGS);
    }
    if (job.action === UNIT) {
      store.set(UNIT, reply.unit);
      this.tellOthers(UNIT);
    }
    if (reply.save) this.tellOthers(saves.PREFIX + id);
    return id;
  }

  /**
   * @param {Job} job
   * @param {import("./types.js").Save} save
   * @param {Saved | undefined} before
   */
  save(job, save, before) {
    if (save.new) {
      const isTwin = (/** @type {Saved} */ other) =>
        job.action === "open" && other.text === save.text && !other.removed && !other.damaged;
      return saves.list().find(isTwin) ?? saves.write(save);
    }
    const saved = saves.write(save, before);
    const write = { job, revision: saved.revisions.at(-1) ?? "", at: performance.now() };
    this.recentWrites = [...this.recentWrites, write].slice(-WRITES_WATCHED);
    return saved;
  }

  /** @param {import("./types.js").Save} save */
  handOver(save) {
    const handed = saves.write(save);
    saves.setOpen(saves.scopeOf(handed), handed.id);
    this.tellOthers(`open:${saves.scopeOf(handed)}`);
  }

  /**
   * Storage has no transactions. If two tabs write at the same moment, one write is replaced.
   * @param {Saved} saved As another tab has just written it.
   * @returns {Job[]} What this widget did that is missing from it, and must be done again.
   */
  overwritten(saved) {
    const recent = this.recentWrites.filter(({ at }) => performance.now() - at < RACE_MS);
    const lost = recent.filter(
      (w) => w.job.id === saved.id && !saved.revisions.includes(w.revision),
    );
    this.recentWrites = recent.filter((write) => !lost.includes(write));
    return lost.map(({ job }) => job);
  }
}
