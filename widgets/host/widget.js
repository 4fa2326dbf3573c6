// One widget on the page: which save it has open, and what it shows of that.

import { showStageOf } from "../site/stages.js";
import { Courier } from "./courier.js";
import { exportSave } from "./device.js";
import { announce } from "./dom.js";
import { reveal } from "./focus.js";
import { Keeper, UNIT } from "./keeper.js";
import * as notices from "./notices.js";
import { RULINGS, rulingsAreUnsaved } from "./rulings.js";
import * as saves from "./saves.js";
import { Screen } from "./screen.js";
import { drawShelf } from "./shelf.js";
import { EDITS } from "./store.js";
import { lastDrawing } from "./views.js";
import { Waiting } from "./waiting.js";
import { keepAwakeDuringGames } from "./wake.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Job} Job */

/**
 * @param {string} widget
 * @param {import("./types.js").Config} config
 */
export function placeOf(widget, { scenario, variant }) {
  return `${saves.scopeOf({ widget, scenario })}:${variant}`;
}

export class Widget {
  showsSecret = false;
  message = "";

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
    this.place = placeOf(this.name, this.config);
    this.openId = this.config.saves ? saves.openIn(this.scope) : "";
    this.keeper = new Keeper(this.name, this.config, this.place, (key) => tellOthers(key, this));
    this.screen = new Screen(root, () => this.openId || this.place);
    this.waiting = new Waiting(this.place, { widget: this.name, config: this.config });
    /** @type {Courier} */
    this.courier = new Courier(this);
    this.showCached();
  }

  /** A save shows as it was last drawn, without waiting for Python. */
  showCached() {
    const saved = saves.read(this.openId);
    if (saved?.damaged) this.message = notices.setAside(saved.damaged);
    if (!saved || saved.removed || saved.damaged) this.openId = "";
    const html = saved && this.openId && lastDrawing(saved);
    if (html) this.screen.draw(html, false);
    else this.screen.drafts.restore();
    this.drawSurroundings();
  }

  /** @param {string} id */
  open(id) {
    this.openId = id;
    saves.setOpen(this.scope, id);
    if (id) showStageOf(this.root);
  }

  /** @param {import("./saves.js").Saved} saved */
  resume(saved) {
    if (saved.damaged) saves.put({ ...saved, damaged: undefined });
    this.message = "";
    this.open(saved.id);
    this.showCached();
    this.refresh();
    reveal(this.screen.body);
  }

  refresh() {
    if (!this.waiting.jobs.slice(1).some((job) => !job.action)) this.send({ action: "" });
  }

  /**
   * @param {import("./types.js").Action} action
   * @param {(reply: Reply) => void} [accepted] Called just before the answer is drawn.
   */
  send(action, accepted) {
    this.waiting.add({ ...action, id: this.openId, key: saves.newId(), accepted });
    this.courier.carry();
  }

  /**
   * @param {Job} job
   * @param {Reply} reply
   */
  show(job, reply) {
    const { screen } = this;
    const unrecorded = screen.drafts.watch();
    const accept = () => {
      job.accepted?.(reply);
      // With the drawing, so that the page is laid out once.
      if (reply.announce) announce(reply.announce);
    };
    if (reply.html === undefined) accept();
    else screen.draw(reply.html, Boolean(job.action), accept);
    this.showsSecret = Boolean(reply.private);
    if (this.root.dataset.state !== "ready") this.root.dataset.state = "ready";
    if (job.action) {
      const movedOn = reply.save && !["undo", "redo"].includes(job.action);
      const error = screen.body.querySelector(".ts-error") ? "" : reply.error;
      this.message = movedOn ? notices.notRecorded(unrecorded()) : error;
    }
    // A tap on the open save leaves the number of saves as it was.
    this.drawSurroundings(Boolean(job.action && job.id) && job.id === this.openId);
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
  heard(key, areSavesTheSame = false) {
    const isSave = key.startsWith(saves.PREFIX);
    const lost = isSave ? this.keeper.overwritten(key.slice(saves.PREFIX.length)) : [];
    for (const job of lost) this.waiting.add(job);
    const followed = lost.length || (isSave && this.config.follows_battles);
    // What Redo would do is written after the save, and so may arrive after its drawing.
    const own = [saves.PREFIX + this.openId, EDITS + this.openId];
    if (followed || ["", RULINGS, UNIT, ...own].includes(key)) {
      const saved = saves.read(this.openId);
      if (!saved || saved.removed) this.openId = "";
      this.refresh();
    } else if (isSave) this.drawSurroundings(areSavesTheSame);
  }

  exportOpen() {
    const saved = saves.read(this.openId);
    if (saved) exportSave(saved);
  }

  /** @param {import("./saves.js").Saved} saved */
  holds = (saved) => saves.scopeOf(saved) === this.scope || !saved.widget;

  drawSurroundings(areSavesTheSame = false) {
    this.drawStatus();
    keepAwakeDuringGames();
    const shelf = this.root.querySelector(".ts-shelf");
    if (!(shelf instanceof HTMLElement) || (areSavesTheSame && !shelf.querySelector("li"))) return;
    drawShelf(shelf, {
      title: `Saved ${this.config.saves}s`,
      holds: this.holds,
      openId: this.openId,
      resume: (saved) => this.resume(saved),
      changed: () => {
        this.heard("");
        this.drawSurroundings();
      },
    });
  }

  drawStatus() {
    const unsaved = this.config.saves ? saves.unsaved().filter(this.holds) : [];
    const isAtRisk = unsaved.length || (this.name === RULINGS && rulingsAreUnsaved());
    const shown = [
      this.courier.notice(),
      isAtRisk ? notices.notSaved(unsaved, this.openId) : undefined,
      this.message ? notices.warning(this.message) : undefined,
    ];
    this.screen.tell(shown.filter((notice) => notice !== undefined));
  }
}
