// Pyodide's script is built to link packages at run time, and to bridge Python and JavaScript.
// Tableside does neither, so nearly all of it can go, and with it most of the work of starting.
import { transformSync } from "esbuild";

/** The one export that the script looks up by a computed name. */
const MAIN = "__main_argc_argv";
const BODY = /async function\(moduleArg = \{\}\) \{(.*)return moduleRtn;/s;
const PUBLISHED = /Module\["(\w+)"\]=\1;/g;
const DECLARED = /var (\w+)=Module\["\1"\]=/g;

/**
 * Each must match, so that an upgrade of Pyodide stops the build instead of a game.
 * @type {[string | RegExp, string][]}
 */
const CUTS = [
  // The bridge, and its stack switching.
  ["pyodide_js_init();", ""],
  [",pyodide_js_init,", ",pyodide_js_init:abort,"],
  ["jspiSupported=newJspiSupported||oldJspiSupported", "jspiSupported=false"],
  // Giving every export an address, in case a package wants it.
  ["updateGOT(relocated,replace);", ""],
  // Wrapping each of the 6,000 functions in the table, to spot one that is added twice.
  ["updateTableMap(0,wasmTable.length)", ""],
  [/(?<=[;}])\w+\.sig="\w*";/g, ""],
  // These would keep sound, graphics and the loader of packages alive.
  ["registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());", ""],
  [/var (\w+)=Browser\.\1;/g, "var $1;"],
  ["registerWasmPlugin();FS.createPreloadedFile=FS_createPreloadedFile;", ""],
  // A bundler drops nothing that a direct eval could name.
  [/\beval\(/g, "(0,eval)("],
  [/(?<=var \w+=)wasmExports\[("\w+")\]/g, "/*@__PURE__*/(()=>wasmExports[$1])()"],
];

/**
 * @param {string} text
 * @param {[string | RegExp, string]} cut
 */
function without(text, [pattern, replacement]) {
  const shorter = text.replace(pattern, replacement);
  if (shorter === text) throw new Error(`This Pyodide's script has no ${pattern}`);
  return shorter;
}

/**
 * @param {string} glue Pyodide's pyodide.asm.js.
 * @param {string} callers The scripts that use the module which it creates.
 * @param {Set<string>} imported The functions that the wasm calls.
 * @returns {{script: string, usedExports: Set<string>}}
 */
export function trimmedGlue(glue, callers, imported) {
  const whole = glue.match(BODY)?.[1] ?? "";
  const users = whole.replace(PUBLISHED, "").replace(DECLARED, "") + callers;
  const properties = new Set(users.match(/(?<=\.|Module\[")\w+/g));
  const body = whole
    .replace(PUBLISHED, (line, name) => (properties.has(name) ? line : ""))
    .replace(DECLARED, (line, name) => (properties.has(name) ? line : `var ${name}=`))
    .replace(/(?<=var wasmImports=\{).*?(?=\})/, (entries) =>
      entries
        .split(",")
        .filter((entry) => imported.has(entry.split(":")[0]))
        .join(),
    );
  // As a module, since only a module's own declarations are dropped when unused.
  const { code } = transformSync(CUTS.reduce(without, body).replace("moduleRtn=", "created="), {
    format: "esm",
    treeShaking: true,
    minifyWhitespace: true,
  });
  const create = `async moduleArg=>{"use strict";var _scriptName,created;${code};return created}`;
  return {
    script: transformSync(`globalThis._createPyodideModule=${create}`, { minify: true }).code,
    usedExports: new Set([MAIN, ...(code.match(/(?<=wasmExports\[")\w+/g) ?? [])]),
  };
}
