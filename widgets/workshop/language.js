/** How the editor reads and colours a file: Markdown, with TOML in its fences. */

import {
  defineLanguageFacet,
  HighlightStyle,
  Language,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { tags } from "@lezer/highlight";
import { parseCode, parser } from "@lezer/markdown";

const rules = StreamLanguage.define(toml).parser;
// CodeMirror's own Markdown package would bring HTML, CSS and JavaScript with it.
const markdown = parser.configure([
  parseCode({ codeParser: (info) => (info.toLowerCase() === "toml" ? rules : null) }),
  { remove: ["HTMLBlock", "HTMLTag"] },
]);

// The site's own text colours, which reach 4.5:1 on both surfaces.
const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--ts-accent)", fontWeight: "bold" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.link, tags.url, tags.propertyName], color: "var(--ts-player-1)" },
  { tag: [tags.processingInstruction, tags.labelName, tags.comment], color: "var(--ts-muted)" },
  { tag: tags.string, color: "var(--ts-player-2)" },
  { tag: tags.number, color: "var(--ts-player-3)" },
  { tag: tags.atom, color: "var(--ts-player-3)", fontWeight: "bold" },
]);

export const scenarioFile = [
  new Language(defineLanguageFacet(), markdown, [], "markdown"),
  syntaxHighlighting(colours),
];
