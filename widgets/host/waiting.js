// The actions that Python has yet to answer, in order. They outlive a reload in the tab's storage.
// Once they are left waiting they go into the device's too, for whichever tab comes next.

import { siteRoot } from "../site/material.js";
import * as saves from "./saves.js";
import * as store from "./store.js";

/** @typedef {import("./types.js").Job} Job */
/** @typedef {{widget: string, config: import("./types.js").Config}} Owner */

const PREFIX = "waiting:";

/** @param {Job} job A link stays in the address until it is saved, and a file is still on disk. */
function isWorthKeeping(job) {
  return job.action && !job.file && (job.action !== "open" || job.form);
}

/** @returns {Owner[]} The widgets of this site that have actions waiting. */
export function owners() {
  const records = store.keys(PREFIX).map((key) => store.parsed(store.get(key)));
  return records.filter((record) => record?.site === siteRoot.href);
}

export class Waiting {
  /**
   * @param {string} place
   * @param {Owner} owner
   */
  constructor(place, owner) {
    this.key = PREFIX + place;
    this.owner = owner;
    const kept = store.parsed(store.tab.get(this.key));
    /** @type {Job[]} */
    const own = Array.isArray(kept) ? kept.map((job) => ({ key: saves.newId(), ...job })) : [];
    const left = this.shared().filter((job) => !own.some(({ key }) => key === job.key));
    /** @type {Job[]} */
    this.jobs = [...left.map((job) => ({ ...job, isInherited: true })), ...own];
  }

  /** @returns {Job[]} */
  shared() {
    const jobs = store.parsed(store.get(this.key))?.jobs;
    return Array.isArray(jobs) ? jobs : [];
  }

  /** @param {Job[]} jobs */
  setShared(jobs) {
    if (!jobs.length) store.remove(this.key);
    else store.set(this.key, JSON.stringify({ ...this.owner, site: siteRoot.href, jobs }));
  }

  get taps() {
    return this.jobs.filter((job) => job.action).length;
  }

  /** Whether closing the tab now would lose none of them. */
  get areSafe() {
    return this.jobs.every((job) => !job.action || job.isShared);
  }

  /** @param {Job} job */
  add(job) {
    const last = this.jobs.findLast((each) => each.action);
    const isSameForm = last && last.form === job.form && last.action === job.action;
    if (job.action === "changed") {
      // Only the latest of several edits matters.
      if (isSameForm && last !== this.jobs[0]) this.remove(last);
    } else if (isSameForm && job.meaning && job.meaning === last.meaning && !job.repeats) {
      // The same button again, before it has answered, is one impatient user.
      if (JSON.stringify(job.typed) === JSON.stringify(last.typed)) return;
    }
    this.jobs.push(job);
    this.remember();
  }

  /** @param {Job[]} done */
  remove(...done) {
    if (!done.length) return;
    this.jobs = this.jobs.filter((job) => !done.includes(job));
    if (done.some((job) => job.isShared)) {
      this.setShared(this.shared().filter((job) => !done.some(({ key }) => key === job.key)));
    }
    this.remember();
  }

  share() {
    const fresh = this.jobs.filter((job) => isWorthKeeping(job) && !job.isShared);
    if (!fresh.length) return;
    const before = this.shared();
    this.setShared([...before, ...fresh.map((job) => ({ ...job, isShared: true }))]);
    if (store.isUnsaved(this.key)) return store.forgetUnsaved(this.key);
    for (const job of fresh) job.isShared = true;
    this.remember();
  }

  /**
   * Another tab may have seen to it. A save names the actions that made it, so none counts twice.
   * @param {Job} job
   */
  isDone(job) {
    if (saves.read(job.id)?.revisions.includes(job.key)) return true;
    return Boolean(job.isShared) && !this.shared().some(({ key }) => key === job.key);
  }

  remember() {
    store.tab.set(this.key, JSON.stringify(this.jobs.filter(isWorthKeeping)));
  }
}
