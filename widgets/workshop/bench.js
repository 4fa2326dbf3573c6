// One draft: its text on one side, and what it makes on the other.

import * as kept from "../device/kept.js";
import { worded } from "../device/problems.js";
import { ask, causeOf } from "../device/python.js";
import { share } from "../device/sharing.js";
import {
  addressOfPage,
  button,
  element,
  exportSave,
  Python,
  saves,
  steadily,
  visit,
  warning,
} from "../host/shared.js";
import { Editor } from "./editor.js";
import { latestOnly } from "./latest.js";
import { Preview } from "./preview.js";
import { tabs } from "./tabs.js";

/** @typedef {import("../device/python.js").Problem} Problem */

const PAUSE_MS = 20;
const LULL_MS = 140;
const LONG_PAUSE_MS = 1200;
/** Random games take seconds, so they have a Python of their own. */
const tester = new Python();

export class Bench {
  /** @type {ReturnType<typeof setTimeout>[]} */
  timers = [];
  listening = new AbortController();
  title = element("p", "ts-bench__title");
  findings = element("div", "ts-findings");
  verdict = Object.assign(element("p", "ts-verdict", "Checking…"), { role: "status" });
  notices = Object.assign(element("div", "ts-bench__notices"), { role: "status" });
  check = latestOnly(() => this.read().catch((error) => this.failed(error)));
  test = latestOnly(() => this.playAtRandom().catch(() => {}));

  /**
   * @param {HTMLElement} root
   * @param {kept.Kept} draft
   */
  constructor(root, draft) {
    this.root = root;
    this.id = draft.id;
    this.draft = draft;
    this.preview = new Preview(
      this.id,
      (battle) => this.addGame(battle),
      (error) => this.failed(error),
    );
    const text = element("div", "ts-writing__text");
    const help = Object.assign(element("a", "", "Help"), {
      href: addressOfPage("about/write-a-scenario"),
    });
    this.writing = element(
      "section",
      "ts-writing",
      this.tools(),
      text,
      this.findings,
      element("div", "ts-writing__foot", this.verdict, help),
    );
    this.writing.ariaLabel = "Text";
    const panes = element("div", "ts-bench__panes", this.writing, this.preview.root);
    this.sides = tabs("Side", { text: "Write", preview: "Preview" }, (side) => {
      panes.dataset.side = side;
      if (this.root.dataset.state === "ready") this.say();
      this.preview.refresh();
    });
    const bar = element(
      "div",
      "ts-shelf ts-bench__bar",
      this.sides.row,
      this.title,
      button("Share", () => this.check().then(() => share(this.stored()))),
      button("Done", () => this.check().then(() => this.leave()), "ts-primary"),
    );
    root.replaceChildren(
      element("div", "ts-bench", bar, element("div", "ts-shelf", this.notices), panes),
    );
    root.dataset.state = "loading";
    this.editor = new Editor(text, {
      text: draft.text,
      vocabulary: SUPPLIES.vocabulary,
      onChange: (now) => this.typed(now),
    });
    this.sides.choose("text");
    const { signal } = this.listening;
    document.addEventListener("click", (event) => this.preview.clicked(event), { signal });
    addEventListener("resize", () => this.preview.refresh(), { signal });
    this.changed();
  }

  tools() {
    const menu = Object.assign(element("select", "", new Option("Insert a rule…", "")), {
      ariaLabel: "Insert",
    });
    const options = SUPPLIES.recipes.map(({ group, title }, at) => ({
      group,
      option: new Option(title, String(at)),
    }));
    for (const label of new Set(options.map(({ group }) => group))) {
      const own = options.filter(({ group }) => group === label).map(({ option }) => option);
      menu.append(Object.assign(element("optgroup", "", ...own), { label }));
    }
    menu.addEventListener("change", () => {
      const { title, block } = SUPPLIES.recipes[Number(menu.value)];
      menu.value = "";
      this.rewrite("with_recipe", { title, block });
    });
    const [undo, redo] = [
      button("Undo", () => this.editor.undo()),
      button("Redo", () => this.editor.redo()),
    ];
    for (const each of [undo, redo]) each.dataset.repeats = "";
    return element(
      "div",
      "ts-shelf ts-writing__tools",
      element("div", "ts-field", menu),
      undo,
      redo,
    );
  }

  /** @returns {kept.Kept} */
  stored() {
    return saves.read(this.id) ?? this.draft;
  }

  /** @param {string} text */
  typed(text) {
    // Storage would fill, and take the room of saved games. Undo brings the text back under it.
    if (text.length <= 2 * SUPPLIES.largest) {
      const stored = this.stored();
      // Another tab's change that this one never heard of is kept, as a draft of its own.
      if (stored.text !== this.draft.text) kept.write(stored.text);
      this.draft = kept.write(text, { ...stored, removed: false });
    }
    this.say();
    this.changed();
  }

  changed() {
    this.root.ariaBusy = "true";
    this.preview.lull.restart(LULL_MS);
    this.timers.forEach(clearTimeout);
    this.timers = [setTimeout(this.check, PAUSE_MS), setTimeout(this.test, LONG_PAUSE_MS)];
  }

  /** Takes another tab's changes. False if the draft is gone. */
  catchUp() {
    const stored = saves.read(this.id);
    if (!stored || stored.removed) return false;
    if (stored.text === this.draft.text) return true;
    this.draft = stored;
    this.editor.load(stored.text);
    this.changed();
    return true;
  }

  async read() {
    const { text } = this.editor;
    const found = await kept.read({ ...this.draft, text: text.slice(0, SUPPLIES.largest + 1) });
    if (text !== this.editor.text) return;
    this.title.textContent = this.stored().title;
    this.report(found.problems, []);
    const handout = this.stored().playable;
    if (handout && handout.text !== this.preview.good?.handout.text) {
      const isNow = handout.text === text;
      this.preview.good = {
        handout,
        found: isNow ? found : await ask("read", { text: handout.text, taken: {} }),
      };
    }
    await this.preview.refresh();
    this.root.dataset.state = "ready";
    if (text === this.editor.text) this.root.ariaBusy = null;
  }

  async playAtRandom() {
    await this.check();
    const { text } = this.editor;
    if (text !== this.preview.good?.handout.text || !this.root.isConnected) return;
    const warnings = await ask("warnings", { text }, tester);
    if (text === this.editor.text && warnings.length) this.report([], warnings);
  }

  /**
   * @param {Problem[]} problems
   * @param {Problem[]} warnings
   */
  report(problems, warnings) {
    this.editor.mark(problems, warnings);
    const [found, kind] = problems.length ? [problems, "problem"] : [warnings, "warning"];
    const count = `${found.length} ${kind}${found.length > 1 ? "s" : ""}`;
    const verdict = found.length ? count : "No problems";
    if (this.verdict.textContent !== verdict) this.verdict.textContent = verdict;
    this.writing.dataset.found = found.length ? kind : "nothing";
    this.preview.root.toggleAttribute("data-stale", problems.length > 0);
    const lines = found.map((problem) => {
      const line = button("", () => this.editor.goTo(problem.line));
      line.append(worded(problem));
      return line;
    });
    if (lines.map((each) => each.textContent).join("") === this.findings.textContent) return;
    this.editor.resizedBy(() => steadily(() => this.findings.replaceChildren(...lines)));
  }

  /**
   * @param {string} step It gives the new text, and the line to look at.
   * @param {object} given
   * @returns {Promise<number | undefined>} That line.
   */
  async rewrite(step, given) {
    const { text } = this.editor;
    try {
      const [written, line] = await ask(step, { text, ...given });
      if (text !== this.editor.text) return this.rewrite(step, given);
      this.editor.replace(written, line);
      return line;
    } catch (error) {
      this.say(warning(causeOf(error)));
    }
  }

  /** @param {string | undefined} battle */
  async addGame(battle) {
    if (!battle) return this.say(warning("Play a game in the preview first."));
    const line = await this.rewrite("with_worked_game", { battle });
    if (line) this.say(element("p", "ts-notice", `Added as a worked game, at line ${line}.`));
  }

  /** @param {HTMLElement[]} notices */
  say(...notices) {
    if (saves.unsaved().some(({ id }) => id === this.id)) {
      const file = button("Save as a file", () => exportSave(this.stored()));
      notices.push(warning("Not saved: this browser’s storage is full or blocked.", file));
    }
    if (notices.length || this.notices.hasChildNodes())
      steadily(() => this.notices.replaceChildren(...notices));
  }

  /** @param {unknown} error */
  failed(error) {
    this.root.dataset.state = "failed";
    this.root.ariaBusy = null;
    const again = () => {
      this.say();
      this.changed();
    };
    this.say(warning(causeOf(error), button("Try again", again)));
  }

  leave() {
    const { playable, scenario, text } = this.stored();
    const page = `${addressOfPage("device/index")}?scenario=${encodeURI(scenario)}`;
    visit(playable?.text === text ? page : addressOfPage("workshop"));
  }

  close() {
    this.timers.forEach(clearTimeout);
    this.listening.abort();
    this.editor.destroy();
    this.root.ariaBusy = null;
  }
}
