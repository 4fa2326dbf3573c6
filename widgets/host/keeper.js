// A widget's side of storage: what goes into each request, and what is kept from each reply.

import { publicAddress } from "./address.js";
import { offersFor } from "./offers.js";
import { keepRulings, RULINGS, rulingsInRequest } from "./rulings.js";
import * as saves from "./saves.js";
import * as store from "./store.js";
import { memoryOf } from "./views.js";

/** @typedef {import("./saves.js").Saved} Saved */
/** @typedef {import("./types.js").Job} Job */
/** @typedef {import("./types.js").Reply} Reply */

export const UNIT = "unit";
/** How long after a write another tab's simultaneous write could still replace it. */
const RACE_MS = 10_000;
const WRITES_WATCHED = 50;

export class Keeper {
  /** @type {{job: Job, at: number}[]} */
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
   * @param {Job} job
   * @param {Saved | undefined} saved
   * @param {boolean} isRetry The first try failed, and the widget's memory may be why.
   */
  request({ id, action, value, form, context, typed, file }, saved, isRetry) {
    const { scenario, variant, rules, offers } = this.config;
    const memory = isRetry && !action ? {} : memoryOf(id, this.place);
    return {
      action,
      value,
      form,
      context,
      typed,
      file,
      widget: this.widget,
      scenario,
      variant,
      rules,
      ...rulingsInRequest(this.config),
      site: this.site,
      unit: store.get(UNIT),
      seed: saves.randomNumber(),
      fresh_id: saves.newIdentity(),
      memory,
      offers: offers && offersFor(offers, [typed, memory]),
      document: saved?.text ?? null,
      battles: this.battlesFor(action, saved),
    };
  }

  /**
   * The texts of the battles that a save follows, or with none open, of every event's.
   * @param {string} action
   * @param {Saved | undefined} saved
   */
  battlesFor(action, saved) {
    if (!this.config.follows_battles || (!saved && action === "changed")) return [];
    const mark = `"pairing":"${saved?.follows ?? ""}`;
    return saves
      .list()
      .filter((each) => each.widget === "tally" && !each.removed)
      .map((each) => each.text)
      .filter((text) => text.includes(mark));
  }

  /**
   * @param {Job} job
   * @param {Reply} reply
   * @param {Saved | undefined} before
   * @returns {Saved | undefined} The save that the reply shows.
   */
  keep(job, reply, before) {
    const saved = reply.save
      ? this.save(job, reply.save, before)
      : reply.close
        ? undefined
        : before;
    if (reply.device_rulings) {
      keepRulings(reply.device_rulings);
      this.tellOthers(RULINGS);
    }
    if (job.action === UNIT) {
      store.set(UNIT, reply.unit);
      this.tellOthers(UNIT);
    }
    if (reply.save) this.tellOthers(saves.PREFIX + saved?.id);
    return saved;
  }

  /**
   * @param {Job} job
   * @param {import("./types.js").Save} save
   * @param {Saved | undefined} before
   */
  save(job, save, before) {
    if (save.new) return saves.write(save);
    const saved = saves.write(save, before, job.key);
    const again = { ...job, accepted: undefined, meaning: undefined, isShared: false };
    this.recentWrites.push({ job: again, at: performance.now() });
    this.recentWrites = this.recentWrites.slice(-WRITES_WATCHED);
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
   * @param {string} id The save that another tab has just written.
   * @returns {Job[]} What this widget did that is missing from it, and must be done again.
   */
  overwritten(id) {
    const recent = this.recentWrites.filter(({ at }) => performance.now() - at < RACE_MS);
    const revisions = recent.length ? saves.read(id)?.revisions : undefined;
    const lost = recent.filter(
      ({ job }) => job.id === id && revisions?.includes(job.key) === false,
    );
    this.recentWrites = recent.filter((write) => !lost.includes(write));
    return lost.map(({ job }) => job);
  }
}
