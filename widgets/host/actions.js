// Turns clicks and edits inside a widget into actions.

import { contextOf, meaningOf } from "./controls.js";
import * as device from "./device.js";
import { leave, noteEdit, sending } from "./morph.js";
import * as notices from "./notices.js";
import { offerPicture } from "./picture.js";

/** @typedef {import("./widget.js").Widget} Widget */

/** Long enough that "3" on the way to "36" is not refused. */
const TYPING_PAUSE_MS = 400;
const TYPED_IN = "[type=text], textarea";
/** @type {Map<HTMLFormElement, {timer: ReturnType<typeof setTimeout>, send: () => void}>} */
const paused = new Map();

/**
 * @param {Widget} widget
 * @param {HTMLFormElement} form
 * @param {import("./types.js").Action} tap
 */
function sendForm(widget, form, tap = { action: "changed" }) {
  const { action } = tap;
  clearTimeout(paused.get(form)?.timer);
  paused.delete(form);
  /** @type {Record<string, string[]>} */
  const typed = {};
  for (const [name, entry] of new FormData(form)) {
    if (typeof entry !== "string") continue;
    if (entry.length > 2 * device.LARGEST_FILE) return widget.say(notices.TOO_LARGE);
    typed[name] = [...(typed[name] ?? []), entry];
  }
  const release = sending(form);
  const { drafts } = widget.screen;
  drafts.set(form, undefined);
  widget.send({ ...tap, form: form.dataset.form, typed }, (reply) => {
    // Text in a live form stays as typed: tidying it would move the caret.
    const isTyping = action === "changed" && document.activeElement?.matches(TYPED_IN);
    if (reply.error) return drafts.set(form, typed);
    release(isTyping ? document.activeElement : null);
    const fold = form.parentElement;
    if (action !== "changed" && fold instanceof HTMLDetailsElement) fold.open = false;
  });
}

/**
 * Fill in the two fields that a tappable map names.
 * @param {SVGElement} map
 * @param {MouseEvent} event
 * @param {Widget} widget
 */
function pick(map, event, widget) {
  const { pickX, pickY, pickWidth, pickDepth } = map.dataset;
  const box = map.getBoundingClientRect();
  const form = map.closest("form") ?? widget.screen.body.querySelector("form");
  const deep = "pickUpwards" in map.dataset ? box.bottom - event.clientY : event.clientY - box.top;
  const lengths = [
    [pickX, ((event.clientX - box.left) / box.width) * Number(pickWidth)],
    [pickY, (deep / box.height) * Number(pickDepth)],
  ];
  for (const [name, length] of lengths) {
    const control = form?.elements.namedItem(String(name));
    if (control instanceof HTMLInputElement)
      control.value = String(Math.round(Number(length) * 2) / 2);
  }
  if (form) sendForm(widget, form);
}

/**
 * @param {Widget} widget
 * @param {Element} target
 * @param {MouseEvent} event
 */
export function clicked(widget, target, event) {
  const map = target.closest("[data-pick-x]");
  if (map instanceof SVGElement) return pick(map, event, widget);
  const button = target.closest("button");
  if (!button) return;
  const { action, copy, print } = button.dataset;
  const part = document.getElementById(copy ?? print ?? "");
  if (action) {
    event.preventDefault();
    for (const [form, edit] of paused) if (form !== button.form) edit.send();
    const tap = {
      action,
      value: button.value,
      context: contextOf(button),
      meaning: meaningOf(button),
      repeats: "repeats" in button.dataset,
    };
    if (button.form && action !== "unit") sendForm(widget, button.form, tap);
    else widget.send(tap, () => forgetEdits(widget, action));
  } else if (part && copy) device.copy(part, button);
  else if (part) device.printOnly(part);
  else if (button.dataset.picture) offerPicture(button, (problem) => widget.say(problem));
  else if ("export" in button.dataset) widget.exportOpen();
}

/**
 * These actions rewrite every field: lengths are converted, or another sheet is put in place.
 * @param {Widget} widget
 * @param {string} action
 */
function forgetEdits(widget, action) {
  if (!["unit", "undo", "reset"].includes(action)) return;
  for (const form of widget.screen.body.querySelectorAll("form[data-live]")) {
    sending(/** @type {HTMLFormElement} */ (form))(null);
  }
}

/**
 * @param {Widget} widget
 * @param {Element} control
 */
export function edited(widget, control) {
  if (control instanceof HTMLInputElement && control.type === "file") {
    return chosen(widget, control);
  }
  noteEdit(control);
  const form = control.closest("form");
  if (!form) return;
  if (!("live" in form.dataset)) {
    return widget.screen.drafts.note(form, control.getAttribute("name") ?? "");
  }
  const send = () => sendForm(widget, form);
  if (!control.matches(TYPED_IN)) return send();
  clearTimeout(paused.get(form)?.timer);
  paused.set(form, { timer: setTimeout(send, TYPING_PAUSE_MS), send });
}

/**
 * Leaving a field, or pressing Enter in it, ends the pause.
 * @param {Element} control
 */
export function committed(control) {
  const form = control.closest("form");
  if (form) paused.get(form)?.send();
  leave(control);
}

/** A page that is being hidden may never run again. */
export function commitAll() {
  for (const edit of paused.values()) edit.send();
}

/**
 * @param {Widget} widget
 * @param {HTMLInputElement} picker
 */
async function chosen(widget, picker) {
  const file = picker.files?.[0];
  if (!file) return;
  if (file.size > device.LARGEST_FILE) widget.say(notices.TOO_LARGE);
  else {
    try {
      widget.send({ action: picker.dataset.action ?? "", file: await device.base64Of(file) });
    } catch {
      widget.say(notices.UNREADABLE);
    }
  }
  // So that choosing the same file again is noticed.
  picker.value = "";
}
