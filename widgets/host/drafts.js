// Half-filled forms, which a tab keeps until they are sent. Live forms are sent as they are edited.

import { contextOf } from "./controls.js";
import { all } from "./dom.js";
import { filledInControls, isEdited, noteEdit } from "./morph.js";
import * as store from "./store.js";

/** @typedef {Record<string, string[]>} Typed */

export class Drafts {
  /**
   * @param {HTMLElement} body
   * @param {() => string} owner Names the save that is open, or the widget while none is.
   */
  constructor(body, owner) {
    this.body = body;
    this.owner = owner;
  }

  /** @returns {Record<string, Typed>} */
  read() {
    return store.parsed(store.tab.get(`drafts:${this.owner()}`)) ?? {};
  }

  /**
   * @param {HTMLFormElement} form
   * @param {Typed | undefined} typed
   */
  set(form, typed) {
    if ("live" in form.dataset) return;
    const drafts = { ...this.read(), [keyOf(form)]: typed };
    store.tab.set(`drafts:${this.owner()}`, JSON.stringify(drafts));
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} name The field that was edited. The others go on following Python.
   */
  note(form, name) {
    const values = new FormData(form).getAll(name).map(String);
    if (name) this.set(form, { ...this.read()[keyOf(form)], [name]: values });
  }

  /** @returns {[HTMLFormElement, Typed][]} */
  onShow() {
    const drafts = this.read();
    if (!Object.keys(drafts).length) return [];
    const forms = /** @type {HTMLFormElement[]} */ (all(this.body, "form"));
    return forms.filter((form) => drafts[keyOf(form)]).map((form) => [form, drafts[keyOf(form)]]);
  }

  /** Fills in again any form that has just been drawn afresh. */
  restore() {
    for (const [form, typed] of this.onShow()) {
      const fields = /** @type {HTMLInputElement[]} */ (all(form, "[name]"));
      const fresh = fields.filter((field) => typed[field.name] && !isEdited(field));
      for (const field of fresh) {
        const values = typed[field.name];
        if (["radio", "checkbox"].includes(field.type))
          field.checked = values.includes(field.value);
        else field.value = values[0] ?? "";
        noteEdit(field);
      }
      if (!fresh.length || !filledInControls(form).length) continue;
      for (
        let at = form.closest("details");
        at;
        at = at.parentElement?.closest("details") ?? null
      ) {
        at.open = true;
      }
    }
  }

  /** @returns {() => string[]} After a drawing, the buttons of the half-filled forms that it took. */
  watch() {
    const filledIn = this.onShow()
      .filter(([form]) => filledInControls(form).length)
      .map(([form]) => [keyOf(form), form.querySelector(".ts-primary")?.textContent ?? ""]);
    return () => {
      const left = this.onShow().map(([form]) => keyOf(form));
      return filledIn.filter(([key]) => !left.includes(key)).map(([, button]) => button);
    };
  }
}

/** @param {HTMLFormElement} form */
function keyOf(form) {
  return `${contextOf(form)}/${form.dataset.form}`;
}
