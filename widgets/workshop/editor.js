/** The Workshop's text editor. */

import { autocompletion, pickedCompletion } from "@codemirror/autocomplete";
import {
  history,
  historyKeymap,
  isolateHistory,
  redo,
  standardKeymap,
  undo,
} from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { offer } from "./completion.js";
import { theme } from "./editor-theme.js";
import { scenarioFile } from "./language.js";

/**
 * @typedef {import("./completion.js").Vocabulary} Vocabulary
 * @typedef {{line: number, message: string}} Problem
 */

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const loaded = Annotation.define();

export class Editor {
  #view;

  /**
   * @param {Element} parent It needs a height, which the editor fills.
   * @param {{text: string, vocabulary: Vocabulary, onChange: (text: string) => void}} options
   */
  constructor(parent, { text, vocabulary, onChange }) {
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        theme,
        scenarioFile,
        lineNumbers(),
        lintGutter(),
        history(),
        keymap.of([...standardKeymap, ...historyKeymap]),
        autocompletion({
          override: [(context) => complete(vocabulary, context)],
          activateOnCompletion: ({ type }) => type === "key",
          icons: false,
        }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": "The scenario's text",
          autocorrect: "off",
          autocapitalize: "off",
          spellcheck: "false",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(loaded))) {
            onChange(state.doc.toString());
          }
        }),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Takes another tab's text. That is no edit, and cannot be undone. @param {string} text */
  load(text) {
    this.#view.dispatch({
      changes: this.#changeTo(text),
      annotations: [loaded.of(true), Transaction.addToHistory.of(false)],
    });
  }

  /** One step for Undo. @param {string} text @param {number} [line] Where the cursor goes. */
  replace(text, line) {
    this.#view.dispatch({ changes: this.#changeTo(text), annotations: isolateHistory.of("full") });
    if (line !== undefined) this.#show(this.#lineAt(line).from);
  }

  /** @param {number} line */
  goTo(line) {
    const { from, to } = this.#lineAt(line);
    this.#view.focus();
    this.#show(from, to);
  }

  /** The line being typed stays in sight. @param {() => void} change */
  resizedBy(change) {
    const view = this.#view;
    const { head } = view.state.selection.main;
    const [cursor, box] = [view.coordsAtPos(head), view.scrollDOM.getBoundingClientRect()];
    change();
    if (view.hasFocus && cursor && cursor.bottom > box.top && cursor.top < box.bottom)
      view.dispatch({ effects: EditorView.scrollIntoView(head) });
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /** Replaces any earlier marks. @param {Problem[]} problems @param {Problem[]} warnings */
  mark(problems, warnings) {
    /** @param {Problem[]} all @param {"error" | "warning"} severity */
    const marks = (all, severity) =>
      all.map(({ line, message }) => {
        const { from, to } = this.#lineAt(line);
        return { from, to, severity, message };
      });
    const all = [...marks(problems, "error"), ...marks(warnings, "warning")];
    this.#view.dispatch(setDiagnostics(this.#view.state, all));
  }

  destroy() {
    this.#view.destroy();
  }

  /** The nearest line that there is. @param {number} number */
  #lineAt(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** @param {number} anchor */
  #show(anchor, head = anchor) {
    const effects = EditorView.scrollIntoView(anchor, { y: "start", yMargin: 48 });
    this.#view.dispatch({ selection: { anchor, head }, effects });
  }

  /** Only what differs, so that the cursor and the marks stay. @param {string} text */
  #changeTo(text) {
    const [old, next] = [this.text, this.#view.state.toText(text).toString()];
    const shorter = Math.min(old.length, next.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === next[start]) start++;
    while (end < shorter - start && old.at(-1 - end) === next.at(-1 - end)) end++;
    return { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
  }
}

/**
 * @param {Vocabulary} vocabulary
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 * @returns {import("@codemirror/autocomplete").CompletionResult | null}
 */
function complete(vocabulary, { state, pos, explicit }) {
  const after = state.sliceDoc(pos, state.doc.lineAt(pos).to);
  const found = offer(vocabulary, state.sliceDoc(0, pos), after, explicit);
  if (!found) return null;
  return {
    from: pos - found.back,
    to: pos + found.ahead,
    filter: false,
    options: found.options.map(({ label, about, insert }) => ({
      label,
      detail: about,
      type: insert.endsWith("= ") ? "key" : undefined,
      apply(view, completion, from, to) {
        // A heading's NAME is left selected, to be typed over.
        const name = insert.endsWith(".NAME]") ? insert.length - "NAME]".length : -1;
        const [anchor, head] =
          name < 0 ? [insert.length, insert.length] : [name, insert.length - 1];
        view.dispatch({
          changes: { from, to, insert },
          selection: { anchor: from + anchor, head: from + head },
          annotations: pickedCompletion.of(completion),
          userEvent: "input.complete",
          scrollIntoView: true,
        });
      },
    })),
  };
}
