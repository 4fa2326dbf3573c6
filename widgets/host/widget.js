// One widget on the page: carries its actions to Python, in order, and draws the answers.

import { visit } from "../site/navigation.js";
import { download, exportSave, keepAwakeDuringGames } from "./device.js";
import { announce } from "./dom.js";
import { Keeper, UNIT } from "./keeper.js";
import { isAsPrerendered, morph, reveal, swap } from "./morph.js";
import * as notices from "./notices.js";
import { ask, StartError } from "./python.js";
import { RULINGS, setAsideRulings } from "./rulings.js";
import * as saves from "./saves.js";
import { drawShelf } from "./shelf.js";
import * as store from "./store.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Job} Job */

export class Widget {
  /** @type {Job[]} */
  queue = [];
  working = false;
  showsSecret = false;
  message = "";
  failure = "";
  /** @type {string | undefined} What a preview replaced. */
  unpreviewed;

  /**
   * @param {HTMLElement} root
   * @param {(key: string, source: Widget) => void} tellOthers
   */
  constructor(root, tellOthers) {
    this.root = root;
    this.name = root.dataset.widget ?? "";
    /** @type {import("./types.js").Config} */
    this.config = JSON.parse(root.dataset.config ?? "{}");
    this.scope = saves.scopeOf({ widget: this.name, scenario: this.config.scenario });
    this.place = `${this.scope}:${this.config.variant}`;
    this.keeper = new Keeper(this.name, this.config, this.place, (key) => tellOthers(key, this));
    this.body = /** @type {HTMLElement} */ (root.querySelector(".ts-body"));
    this.openId = this.config.saves ? saves.openIn(this.scope) : "";
    this.showCached();
    const waiting = store.parsed(store.tab.get(`waiting:${this.place}`));
    if (Array.isArray(waiting)) this.queue = waiting;
  }

  /** A save shows as it was last drawn, without waiting for Python. */
  showCached() {
    const saved = saves.read(this.openId);
    if (saved?.damaged) this.message = notices.setAside(saved.damaged);
    if (!saved || saved.removed || saved.damaged) this.openId = "";
    const html = saved && this.openId && this.keeper.lastDrawing(saved);
    if (html) this.draw(html, false);
    this.drawSurroundings();
  }

  /** @param {string} id */
  open(id) {
    this.openId = id;
    saves.setOpen(this.scope, id);
  }

  /** @param {import("./saves.js").Saved} saved */
  resume(saved) {
    if (saved.damaged) saves.put({ ...saved, damaged: undefined });
    this.message = "";
    this.open(saved.id);
    this.showCached();
    this.refresh();
    reveal(this.body);
  }

  refresh() {
    if (!this.queue.slice(1).some((job) => !job.action)) this.send({ action: "" });
  }

  /**
   * @param {import("./types.js").Action} action
   * @param {(reply: Reply) => void} [accepted] Called just before the answer is drawn.
   */
  send(action, accepted) {
    const job = { ...action, id: this.openId, accepted };
    const last = this.queue.at(-1);
    if (job.form && last?.form === job.form && last.action === job.action) {
      // A form sent twice is one impatient user. Only the latest of several edits matters.
      if (JSON.stringify(last) === JSON.stringify(job) && job.action !== "changed") return;
      if (job.action === "changed" && this.queue.length > 1) this.queue.pop();
    }
    this.queue.push(job);
    this.rememberWaiting();
    if (this.root.dataset.state !== "ready") this.drawStatus();
    if (!this.failure) this.work();
  }

  /** Taps that Python has not answered yet survive a reload. */
  rememberWaiting() {
    const worthKeeping = this.queue.filter(
      (job) => job.action && !job.file && job.action !== "open",
    );
    store.tab.set(`waiting:${this.place}`, JSON.stringify(worthKeeping));
  }

  async work() {
    if (this.working) return;
    this.working = true;
    this.root.setAttribute("aria-busy", "true");
    while (this.queue.length && !this.failure && this.root.isConnected) {
      try {
        await this.perform(this.queue[0]);
      } catch (error) {
        this.failed(error);
      }
      // No answer came to bear the preview out.
      if (this.unpreviewed) swap(this.body, this.unpreviewed);
      this.unpreviewed = undefined;
    }
    this.root.removeAttribute("aria-busy");
    this.working = false;
  }

  /** @param {unknown} error */
  failed(error) {
    const isStart = error instanceof StartError;
    if (!isStart) console.error(error);
    if (isStart || !this.queue[0]?.action) {
      this.failure = isStart ? error.message : "It met an error.";
      this.root.dataset.state = "failed";
    } else {
      this.finish();
      this.message = notices.WENT_WRONG;
    }
    this.drawStatus();
  }

  retry() {
    this.failure = "";
    this.root.dataset.state = "loading";
    this.drawStatus();
    this.work();
  }

  finish() {
    this.queue.shift();
    this.rememberWaiting();
  }

  /** @param {Job} job */
  async perform(job) {
    if (!job.action) job.id = this.openId;
    /** @type {import("./saves.js").Saved | undefined} */
    let before;
    const reply = await ask(
      (isRetry) => {
        before = saves.read(job.id);
        const request = this.keeper.request(job, before, isRetry);
        return { ...request, wants_preview: true, shows_prerendered: isAsPrerendered(this.body) };
      },
      (html) => job.id === this.openId && this.preview(html),
    );
    // The user has left the page. Its next visit picks up the waiting taps, so they count once.
    if (!this.root.isConnected) return;
    // Another tab saved meanwhile: do the same thing again, on top of its change.
    if (saves.read(job.id)?.text !== before?.text) return;
    if (reply.damaged_rulings) {
      setAsideRulings(reply.damaged_rulings);
      return this.say(notices.rulingsSetAside(reply.damaged_rulings));
    }
    this.finish();
    if (reply.damaged && before) {
      saves.put({ ...before, damaged: reply.damaged });
      this.showCached();
      return this.refresh();
    }
    const isOnScreen = job.id === this.openId;
    const id = this.keeper.keep(job, reply, before);
    if (isOnScreen || id !== job.id) {
      if (id !== this.openId) this.open(id);
      this.show(job, reply);
    }
    if (reply.hand_over) this.keeper.handOver(reply.hand_over);
    if (reply.download) download(reply.download);
    if (reply.go_to) visit(reply.go_to);
  }

  /**
   * A whole drawing leaves no preview to take back.
   * @param {string} html
   * @param {boolean} byUser
   */
  draw(html, byUser) {
    this.unpreviewed = undefined;
    morph(this.body, html, byUser);
  }

  /**
   * The new score shows while Python draws the rest. Nothing is saved until it has.
   * @param {string} html
   */
  preview(html) {
    const replaced = swap(this.body, html);
    this.unpreviewed ??= replaced;
  }

  /**
   * @param {Job} job
   * @param {Reply} reply
   */
  show(job, reply) {
    job.accepted?.(reply);
    if (reply.html !== undefined) this.draw(reply.html, Boolean(job.action));
    this.showsSecret = Boolean(reply.private);
    this.root.dataset.state = "ready";
    if (job.action) this.message = this.body.querySelector(".ts-error") ? "" : reply.error;
    if (reply.announce) announce(reply.announce);
    this.drawSurroundings();
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.drawStatus();
  }

  /**
   * Something changed in storage, by another tab or another widget.
   * @param {string} key Blank if everything did.
   */
  heard(key) {
    const saved = saves.read(this.openId);
    if (saved && key === saves.PREFIX + saved.id)
      this.queue.push(...this.keeper.overwritten(saved));
    const followed = this.config.follows_battles && key.startsWith(saves.PREFIX);
    if (followed || ["", RULINGS, UNIT, saves.PREFIX + this.openId].includes(key)) {
      if (!saved || saved.removed) this.openId = "";
      this.refresh();
    } else if (key.startsWith(saves.PREFIX)) this.drawSurroundings();
  }

  exportOpen() {
    const saved = saves.read(this.openId);
    if (saved) exportSave(saved);
  }

  drawSurroundings() {
    this.drawStatus();
    keepAwakeDuringGames();
    const shelf = this.root.querySelector(".ts-shelf");
    if (!(shelf instanceof HTMLElement)) return;
    drawShelf(shelf, {
      title: `Saved ${this.config.saves}s`,
      holds: (saved) => saves.scopeOf(saved) === this.scope || !saved.widget,
      openId: this.openId,
      resume: (saved) => this.resume(saved),
      changed: () => {
        this.heard("");
        this.drawSurroundings();
      },
    });
  }

  drawStatus() {
    const waiting = this.queue.filter((job) => job.action).length;
    const shown = [];
    if (this.failure) shown.push(notices.couldNotStart(this.failure, waiting, () => this.retry()));
    else if (waiting && this.root.dataset.state === "loading") {
      shown.push(notices.stillLoading(waiting));
    }
    if (store.isUnsaved(saves.PREFIX + this.openId)) {
      shown.push(notices.notSaved(() => this.exportOpen()));
    } else if (this.name === RULINGS && store.isUnsaved(RULINGS)) {
      shown.push(notices.notSaved(undefined));
    }
    if (this.message) shown.push(notices.warning(this.message));
    const status = this.root.querySelector(".ts-status");
    // Unchanged words are left alone, or a screen reader would repeat them at every tap.
    const words = shown.map((each) => each.textContent).join("");
    if (status && status.textContent !== words) status.replaceChildren(...shown);
  }
}
