// The scenario's pages, as the build would make them.

import { blocksOf, colour, draw, finish } from "../device/pages.js";
import {
  addressOfPage,
  button,
  closest,
  element,
  mount,
  showStageOf,
  steadily,
  store,
  takeRulesFrom,
} from "../host/shared.js";
import { Lull, latestOnly } from "./latest.js";
import { tabs } from "./tabs.js";
import * as trials from "./trial.js";

const PAGES = { index: "Rules", play: "Play", sheet: "Sheet" };
const SHOWN = "workshop-page";

export class Preview {
  /** @type {{handout: import("../device/python.js").Handout, found: import("../device/python.js").Reading} | undefined} */
  good;
  /** What is on show, as the request that drew it. */
  drawn = "";
  /** Python draws while the keys go on, but the page changes only when they stop. */
  lull = new Lull();
  /** @type {WeakMap<Element, string>} Each block as it came, before any widget changed it. */
  sources = new WeakMap();
  name = "";
  page = element("div", "ts-preview__page");
  note = Object.assign(element("p", "ts-preview__note"), { role: "status" });

  /**
   * @param {string} draft Its save's id.
   * @param {(battle: string | undefined) => void} addGame
   * @param {(error: unknown) => void} failed
   */
  constructor(draft, addGame, failed) {
    this.draft = draft;
    this.refresh = latestOnly(() => this.draw().catch(failed));
    const add = button("Add as a worked game", () =>
      addGame(this.good && trials.battleOf(trials.trialOf(draft, this.good.found).scenario)?.text),
    );
    this.tabs = tabs("Page", PAGES, (name) => {
      this.name = name;
      add.hidden = name !== "play";
      store.tab.set(SHOWN, name);
      this.refresh();
    });
    const bar = element("div", "ts-shelf ts-preview__bar", this.tabs.row, add);
    this.root = element("section", "ts-preview", bar, this.note, this.page);
    this.root.ariaLabel = "Preview";
    this.page.tabIndex = 0;
    this.tabs.choose(store.tab.get(SHOWN) ?? "index");
    takeRulesFrom(async () => (await draw("index", this.sourceOf("play"))).html);
  }

  /** @param {string} name */
  sourceOf(name) {
    const rules = name === "play" && this.good && trials.trialOf(this.draft, this.good.found).rules;
    return { handout: this.good?.handout, rules: rules || undefined };
  }

  async draw() {
    const { good, name, page } = this;
    const wanted = JSON.stringify([name, good?.handout.text]);
    // On a phone it is out of sight during typing.
    if (!good || wanted === this.drawn || !page.offsetWidth) return;
    const { came } = this.lull;
    const drawing = await draw(name, this.sourceOf(name));
    if (!(await came) || came !== this.lull.came) return;
    const news = name === "play" ? await trials.follow(trials.trialOf(this.draft, good.found)) : "";
    if (!page.isConnected || name !== this.name) return;
    this.note.textContent = news;
    if (page.dataset.page !== name) page.scrollTo(0, 0);
    steadily(() => this.put(blocksOf(drawing.html)));
    colour(page, good.found.id, drawing.colours);
    page.dataset.page = name;
    this.drawn = wanted;
    finish(page);
    mount();
  }

  /** @param {Element[]} blocks Those that have not changed stay, with their widgets and open folds. */
  put(blocks) {
    const old = new Set(this.page.children);
    const wanted = blocks.map((block) => {
      const html = block.outerHTML;
      const same = [...old].find((each) => this.sources.get(each) === html) ?? block;
      old.delete(same);
      this.sources.set(same, html);
      return same;
    });
    for (const block of old) block.remove();
    for (const [at, block] of wanted.entries()) {
      if (this.page.children[at] !== block)
        this.page.insertBefore(block, this.page.children[at] ?? null);
    }
  }

  /** @param {MouseEvent} event A link between the scenario's pages stays within the preview. */
  async clicked(event) {
    const link = closest(event, "a[href]");
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    const isJump = link.getAttribute("href")?.startsWith("#") && this.page.contains(link);
    const to = Object.keys(PAGES).find((name) =>
      link.href.startsWith(`${addressOfPage(`device/${name}`)}?`),
    );
    if (!isJump && !(to && link.closest(".ts-preview, .ts-excerpt, .ts-definition"))) return;
    event.preventDefault();
    this.tabs.choose(to && !isJump ? to : this.name);
    await this.refresh();
    const target = link.hash && document.getElementById(decodeURIComponent(link.hash.slice(1)));
    if (!target) return;
    if (target.matches(".ts-stages")) return mount();
    target.closest("details")?.setAttribute("open", "");
    if (target.closest("[data-stage]")) showStageOf(target);
    else target.scrollIntoView();
  }
}
