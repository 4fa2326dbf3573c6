/** The editor's look. It is here, not in a stylesheet, so that only the Workshop downloads it. */

import { EditorView } from "@codemirror/view";

const PROSE = "var(--md-text-font-family, sans-serif)";
const WARNING = "var(--ts-player-3)";

/** @param {string} colour */
const underline = (colour) => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline wavy ${colour}`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

export const theme = EditorView.theme({
  // iOS zooms in on anything smaller than 16px.
  "&": {
    height: "100%",
    fontSize: "16px",
    color: "var(--ts-ink)",
    background: "var(--ts-surface)",
  },
  "&.cm-focused": { outline: "2px solid var(--ts-accent)", outlineOffset: "0" },
  ".cm-scroller": {
    overflow: "auto",
    lineHeight: "1.5",
    fontFamily: "var(--md-code-font-family, monospace)",
  },
  ".cm-content": { caretColor: "var(--ts-ink)" },
  ".cm-gutters": {
    color: "var(--ts-muted)",
    background: "var(--ts-raised)",
    borderColor: "var(--ts-line)",
  },
  ".cm-lineNumbers .cm-gutterElement": {
    fontSize: "13px",
    lineHeight: "24px",
    padding: "0 0 0 4px",
  },
  ".cm-gutter-lint": { width: "18px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "6px 3px 0" },
  ".cm-lint-marker": { width: "12px", height: "12px" },
  ".cm-lint-marker-error": {
    content: "normal",
    background: "var(--ts-danger)",
    borderRadius: "50%",
  },
  ".cm-lint-marker-warning": {
    content: "normal",
    background: WARNING,
    clipPath: "polygon(50% 0, 100% 100%, 0 100%)",
  },
  ".cm-lintRange-error": underline("var(--ts-danger)"),
  ".cm-lintRange-warning": underline(WARNING),
  ".cm-diagnostic-error": { borderLeftColor: "var(--ts-danger)" },
  ".cm-diagnostic-warning": { borderLeftColor: WARNING },
  ".cm-tooltip": {
    maxWidth: "min(480px, 92vw)",
    fontFamily: PROSE,
    color: "var(--ts-ink)",
    background: "var(--ts-raised)",
    border: "1px solid var(--ts-line)",
  },
  // The site's rules for lists in a page are as specific as a theme's.
  "&.cm-editor .cm-tooltip ul, &.cm-editor ul.cm-tooltip, &.cm-editor .cm-tooltip ul > li, &.cm-editor ul.cm-tooltip > li":
    {
      margin: "0",
    },
  "&.cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul": {
    display: "block",
    maxWidth: "100%",
    maxHeight: "min(260px, 40vh)",
    fontFamily: "var(--md-code-font-family, monospace)",
    whiteSpace: "normal",
    "& > li": {
      display: "grid",
      alignContent: "center",
      boxSizing: "border-box",
      minHeight: "var(--ts-target)",
      padding: "4px 10px",
    },
    "& > li[aria-selected]": { color: "var(--ts-on-accent)", background: "var(--ts-accent)" },
  },
  ".cm-completionDetail": { margin: "0", font: `14px/1.3 ${PROSE}` },
});
