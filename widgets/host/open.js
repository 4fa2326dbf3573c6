// The site's one Open: any link or file, on any page, is kept and then shown where it belongs.

import { closest } from "../site/material.js";
import { visit } from "../site/navigation.js";
import { showStageOf } from "../site/stages.js";
import { admit, askOpening, Refusal, textsOf } from "./arrivals.js";
import { LARGEST_BACKUP, restore, saveBackup } from "./backup.js";
import { base64Of } from "./device.js";
import { closeDialog, isDialogOpen, showDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { goTo } from "./games.js";
import { UNREADABLE, warning } from "./notices.js";
import { StartError } from "./python.js";
import { addressOfPage } from "./routes.js";
import { RULINGS } from "./rulings.js";
import * as saves from "./saves.js";
import * as store from "./store.js";

/** Mail and chat programs may escape the equals sign, once or twice. Python mends the code. */
const LINK = /^#(battle|setup|briefing|tournament|rulings|slip|result)(?:=|%(?:25)?3D)(.*)$/is;
/** What to tell the user on the page that the save is shown on. */
const NEWS = "news";
/** @type {Record<string, string>} */
const SAID = {
  same: "This device already has that copy.",
  updated: "Brought up to date from the later copy.",
  both: "This is the opened copy. The other is among your saved games.",
};

/** @type {{widgets: () => import("./widget.js").Widget[], changed: (key: string) => void}} */
let page;
let linkInHand = "";
/** One at a time, so that the second of two copies is compared with the first. */
let lastInLine = Promise.resolve();

function savedGames() {
  const link = element("a", "ts-link-button", "Saved games");
  link.href = addressOfPage("games");
  link.addEventListener("click", closeDialog);
  return element("p", "", link);
}

function offer(problem = "", pasted = "") {
  const picker = Object.assign(element("input", ""), { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && open(picker.files[0]));
  const field = element("textarea", "");
  Object.assign(field, { id: "ts-open-code", name: "code", value: pasted, spellcheck: false });
  const label = Object.assign(element("label", "", "Or paste a link or code"), {
    htmlFor: field.id,
  });
  const alert = warning(problem);
  alert.setAttribute("role", "alert");
  const send = () =>
    field.value.trim() ? open(field.value) : offer("Paste a link or code first.");
  showDialog(
    "Open",
    Boolean(problem) && alert,
    element(
      "p",
      "",
      "A battle, set-up, briefing, event, result, scenario, rulings sheet or backup.",
    ),
    element("p", "", element("label", "ts-button ts-file", "Choose a file", picker)),
    element("div", "ts-field", label, field),
    element("div", "ts-row", button("Open", send, "ts-primary")),
    savedGames(),
  );
}

/** @param {File | string} source */
async function contents(source) {
  const isFile = source instanceof File;
  if ((isFile ? source.size : source.length) > LARGEST_BACKUP) {
    throw new Refusal("That is over the limit: 16 MB for a backup, and 1 MB for anything else.");
  }
  if (!isFile) return { pasted: source };
  return { file: await base64Of(source).catch(() => Promise.reject(new Refusal(UNREADABLE))) };
}

/**
 * The code stays in the address until it is saved, so a reload cannot lose it.
 * @param {File | string} source
 */
function forgetLink(source) {
  if (source !== location.hash) return;
  history.replaceState(history.state, "", location.href.split("#")[0]);
}

/**
 * In its widget on this page, or else on its own.
 * @param {saves.Saved} saved
 * @param {{news?: string, errand?: import("./types.js").Action}} [onArrival]
 */
export function showSave(saved, onArrival) {
  const scope = saves.scopeOf(saved);
  const widget = page.widgets().find((each) => each.scope === scope);
  store.tab.set(NEWS, JSON.stringify({ scope, ...onArrival }));
  if (!widget) return goTo(saved);
  widget.resume(saved);
  tellNews();
}

function tellNews() {
  const { scope, news, errand } = store.parsed(store.tab.get(NEWS)) ?? {};
  const widget = page.widgets().find((each) => each.scope === scope);
  if (!widget) return;
  store.tab.remove(NEWS);
  if (news) widget.say(news);
  if (errand) widget.send(errand);
}

/** @param {string} mark Of the event that a result was played for. Blank if it was for none. */
function eventFor(mark) {
  const onShow = page.widgets().map(({ openId }) => openId);
  const events = saves
    .list()
    .filter(({ widget, removed, damaged }) => widget === "tournament" && !removed && !damaged)
    .sort((a, b) => Number(onShow.includes(b.id)) - Number(onShow.includes(a.id)));
  if (!events.length) {
    throw new Refusal("This is a result, and this device has no event. Show it to the organiser.");
  }
  return events.find(({ follows }) => follows === mark) ?? events[0];
}

/** @param {File | string} source */
async function take(source) {
  const held = textsOf(saves.list());
  const found = await askOpening("unpack", { ...(await contents(source)), held });
  if (!isDialogOpen()) return;
  if (found.kind === "backup") {
    const report = await restore(found).finally(() => page.changed(""));
    if (!report) return;
    forgetLink(source);
    return showDialog("Backup restored", ...report, savedGames());
  }
  if (found.code) {
    const event = found.kind === "result" && eventFor(found.event);
    closeDialog();
    forgetLink(source);
    if (event) return showSave(event, { errand: { action: "report", value: found.code } });
    const home = addressOfPage(found.kind === "scenario" ? "device/index" : found.kind);
    return visit(`${home}#${found.kind}=${found.code}`);
  }
  const { saved, outcome = "" } = (await admit(found.saves[0], true)) ?? {};
  if (!saved) return;
  closeDialog();
  if (!saves.unsaved().includes(saved)) forgetLink(source);
  page.changed("");
  showSave(saved, { news: SAID[outcome] });
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof StartError) return `The calculator could not start. (${error.message})`;
  console.error(error);
  return "Something went wrong. Your saves are untouched.";
}

/** @param {File | string} source */
function open(source) {
  showDialog("Opening…");
  lastInLine = lastInLine
    .then(() => take(source))
    .catch((error) => offer(causeOf(error), source instanceof File ? "" : source))
    .finally(() => {
      linkInHand = "";
    });
}

/** Opens the share link in the page's address, if there is one. */
export function openSharedLink() {
  tellNews();
  const [link, key, value] = location.hash.match(LINK) ?? [];
  if (!link || link === linkInHand) return;
  // The rulings sheet offers to undo its own links, and a slip is no save.
  const kind = key.toLowerCase();
  const sheet = [RULINGS, "slip"].includes(kind) && page.widgets().find((w) => w.name === kind);
  if (!sheet) {
    linkInHand = link;
    return open(link);
  }
  if (sheet.waiting.jobs.some((job) => job.value === value)) return;
  showStageOf(sheet.root);
  sheet.root.scrollIntoView();
  sheet.send({ action: "open", value }, (reply) => reply.error || forgetLink(link));
}

/** @param {typeof page} current */
export function prepareOpen(current) {
  page = current;
  addEventListener("hashchange", openSharedLink);
}

/** @param {MouseEvent} event */
export function clickedOutsideWidgets(event) {
  const { openCode, goTo: battle } = Object(closest(event, "button")).dataset ?? {};
  const saved =
    battle && saves.list().find((s) => !s.removed && s.text.includes(`"id":"${battle}"`));
  if (closest(event, "button[data-open]")) offer();
  else if (openCode) open(openCode);
  else if (saved) showSave(saved);
  else if (closest(event, "[data-backup]")) saveBackup();
}
