// Carries one widget's waiting actions to Python, in order, and sees to each answer.

import { visit } from "../site/navigation.js";
import { buttonMeaning } from "./controls.js";
import { download } from "./device.js";
import { BEHIND, foldedIn, isAsPrerendered } from "./morph.js";
import * as notices from "./notices.js";
import { python, StartError } from "./python.js";
import { RULINGS, setAsideRulings } from "./rulings.js";
import * as saves from "./saves.js";
import { lookAhead } from "./taps.js";
import * as views from "./views.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Job} Job */

const SLOW_MS = 1500;
const PAUSE_MS = 700;
const REHEARSAL_DELAY_MS = 200;
const REHEARSALS = 20;
const LONGEST_REHEARSAL_MS = 1000;
/** @type {Promise<unknown>} A battle must not start ahead of a ruling that was changed before it. */
let rulingsApplied = Promise.resolve();

export class Courier {
  isWorking = false;
  isSlow = false;
  isDismissed = false;
  failure = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  pause;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  rehearsal;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    // `toggle` comes a moment later, when a script may have found the widget idle.
    const opened = new MutationObserver(() => this.catchUp());
    opened.observe(widget.screen.body, { subtree: true, attributeFilter: ["open"] });
  }

  get isDelayed() {
    return this.isSlow || this.widget.root.dataset.state !== "ready";
  }

  carry() {
    if (this.isDelayed || document.hidden) this.reassure();
    if (this.isWorking || this.failure) return;
    const work = this.work();
    if (this.widget.name === RULINGS) rulingsApplied = Promise.all([rulingsApplied, work]);
  }

  /** The user has left the page. What is still waiting is for its next visit, and counts once. */
  dismiss() {
    this.isDismissed = true;
    this.widget.waiting.share();
  }

  reassure() {
    if (this.isDismissed) return;
    this.widget.waiting.share();
    this.widget.drawStatus();
  }

  notice() {
    const { waiting, root } = this.widget;
    if (this.failure) return notices.couldNotStart(this.failure, waiting, () => this.retry());
    if (!waiting.taps || !this.isDelayed) return undefined;
    return notices.stillWorking(waiting, root.dataset.state === "loading");
  }

  retry() {
    this.failure = "";
    this.widget.root.dataset.state = "loading";
    this.carry();
  }

  async work() {
    const { root, waiting } = this.widget;
    this.isWorking = true;
    root.setAttribute("aria-busy", "true");
    while (waiting.jobs.length && !this.failure && !this.isDismissed) {
      const [job] = waiting.jobs;
      const timer = setTimeout(() => {
        this.isSlow = true;
        this.reassure();
      }, SLOW_MS);
      try {
        await this.perform(job);
      } catch (error) {
        this.failed(job, error);
      }
      clearTimeout(timer);
    }
    this.isSlow = this.isWorking = false;
    this.widget.drawStatus();
    root.removeAttribute("aria-busy");
    this.catchUp();
    if (!this.widget.openId) return;
    this.rehearsal ??= setTimeout(() => this.rehearse().catch(() => {}), REHEARSAL_DELAY_MS);
  }

  /** A browser compiles and tunes code as it runs, so the first taps would be the slowest by far. */
  async rehearse() {
    const { config, keeper, openId, screen } = this.widget;
    const saved = config.is_in_play && saves.read(openId);
    // Undoing a correction replays the battle, which is not worth doing often.
    const until = performance.now() + LONGEST_REHEARSAL_MS;
    for (let left = REHEARSALS; saved && left && performance.now() < until; left -= 1) {
      if (this.isWorking || this.isDismissed || this.failure) return;
      // Python stores nothing, so an answer that is thrown away changes nothing.
      const request = keeper.request({ id: openId, key: "", action: "undo" }, saved, false);
      await python.ask(() => ({ ...request, folded: foldedIn(screen.body) }));
    }
  }

  /** Closed folds are drawn once the taps pause, or as soon as one is opened. */
  catchUp() {
    const { body } = this.widget.screen;
    const draw = () => this.isWorking || this.isDismissed || this.widget.refresh();
    clearTimeout(this.pause);
    if (this.failure) return;
    if (body.querySelector(`${BEHIND}[open]`)) draw();
    else if (body.querySelector(BEHIND)) this.pause = setTimeout(draw, PAUSE_MS);
  }

  /**
   * @param {Job} job
   * @param {unknown} error
   */
  failed(job, error) {
    const { widget } = this;
    const isStart = error instanceof StartError;
    if (!isStart) console.error(error);
    if (isStart || !job.action) {
      this.failure = isStart ? error.message : "It met an error.";
      widget.root.dataset.state = "failed";
    } else {
      if (!this.isDismissed) widget.waiting.remove(job);
      widget.message = notices.WENT_WRONG;
    }
    this.reassure();
  }

  /** @param {Job} job It stays in line, to be tried again, unless this removes it. */
  async perform(job) {
    const { widget } = this;
    const { waiting, screen } = widget;
    if (waiting.isDone(job)) {
      waiting.remove(job);
      return widget.refresh();
    }
    if (!job.action) job.id = widget.openId;
    else if (widget.name !== RULINGS) await rulingsApplied;
    const looking = job.action ? setTimeout(lookAhead) : undefined;
    /** @type {saves.Saved | undefined} */
    let before;
    /** @type {Reply} */
    const reply = await python.ask((isRetry) => {
      before = saves.read(job.id);
      const request = widget.keeper.request(job, before, isRetry);
      const folded = widget.config.is_in_play && !widget.showsSecret ? foldedIn(screen.body) : [];
      return { ...request, folded, shows_prerendered: isAsPrerendered(screen.body) };
    });
    clearTimeout(looking);
    if (this.isDismissed || waiting.isDone(job)) return;
    // Another tab saved meanwhile: do the same thing again, on top of its change.
    if (saves.read(job.id)?.revisions.at(-1) !== before?.revisions.at(-1)) return;
    if (reply.damaged_rulings) {
      setAsideRulings(reply.damaged_rulings);
      return widget.say(notices.rulingsSetAside(reply.damaged_rulings));
    }
    waiting.remove(job);
    if (reply.damaged && before) {
      saves.put({ ...before, damaged: reply.damaged });
      widget.showCached();
      return widget.refresh();
    }
    // What another tab only wanted to look at is no business of this one's.
    const onlyLooks = job.id && !(reply.save || reply.hand_over || reply.error);
    if (job.isInherited && onlyLooks) return widget.refresh();
    this.deliver(job, reply, before);
  }

  /**
   * @param {Job} job
   * @param {Reply} reply
   * @param {saves.Saved | undefined} before
   */
  deliver(job, reply, before) {
    const { widget } = this;
    const { body } = widget.screen;
    const saved = widget.keeper.keep(job, reply, before);
    if (saved) views.keepEdits(saved, reply);
    const id = saved?.id ?? "";
    const isForScreen = job.id === widget.openId || id !== job.id;
    if (isForScreen) {
      if (id !== widget.openId) widget.open(id);
      widget.show(job, reply);
      this.dropRepeats(job);
    }
    if (saved) {
      const isPlain = isForScreen && !reply.private && !reply.error && job.action !== "share";
      const audience = body.querySelector("[data-context]") ? "tab" : "anyone";
      views.keep(saved, reply, isPlain ? audience : "nobody");
    } else views.keepWithoutSave(widget.place, reply.memory, Boolean(job.action));
    if (reply.hand_over) widget.keeper.handOver(reply.hand_over);
    if (reply.download) download(reply.download);
    if (reply.go_to) visit(reply.go_to);
  }

  /**
   * More taps on a button count only if it is still there once the first has been answered.
   * @param {Job} job
   */
  dropRepeats({ meaning, repeats }) {
    const { waiting, screen } = this.widget;
    const again = repeats ? waiting.jobs.filter((job) => job.meaning === meaning) : [];
    if (!meaning || !again.length || buttonMeaning(screen.body, meaning)) return;
    const others = waiting.jobs.findIndex((job) => job.action && job.meaning !== meaning);
    waiting.remove(...again.filter((job) => others < 0 || waiting.jobs.indexOf(job) < others));
  }
}
