// What one widget shows: Python's drawing, and the host's notices above it.

import { markTerms } from "../site/mentions.js";
import { fragment } from "./dom.js";
import { Drafts } from "./drafts.js";
import { attending } from "./focus.js";
import { morph } from "./morph.js";
import { steadily } from "./taps.js";

export class Screen {
  /**
   * @param {HTMLElement} root
   * @param {() => string} owner Names the save that is open, or the widget while none is.
   */
  constructor(root, owner) {
    this.body = /** @type {HTMLElement} */ (root.querySelector(".ts-body"));
    this.status = root.querySelector(".ts-status");
    this.drafts = new Drafts(this.body, owner);
    markTerms(this.body);
    if (!this.status) return;
    new ResizeObserver(([{ contentRect }]) => {
      this.body.style.setProperty("--ts-status-height", `${contentRect.height}px`);
    }).observe(this.status);
  }

  /**
   * @param {string} html
   * @param {boolean} byUser
   * @param {() => void} [prepare] Anything else that changes with this drawing.
   */
  draw(html, byUser, prepare) {
    const content = fragment(html);
    markTerms(content);
    attending(this.body, byUser, () =>
      steadily(() => {
        prepare?.();
        morph(this.body, content);
        this.drafts.restore();
      }),
    );
  }

  /** @param {HTMLElement[]} notices */
  tell(notices) {
    // Unchanged words are left alone, or a screen reader would repeat them at every tap.
    if (this.status?.textContent === notices.map((each) => each.textContent).join("")) return;
    steadily(() => this.status?.replaceChildren(...notices));
  }
}
