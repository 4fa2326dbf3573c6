// Scripts that only some pages need. Each is a file in widgets/later/, bundled by itself.

import { all, button, element } from "./dom.js";
import { warning } from "./notices.js";
import * as saves from "./saves.js";

const own = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
/** @type {Map<string, Promise<any>>} */
const loading = new Map();
const started = new WeakSet();

/** @param {HTMLScriptElement | HTMLLinkElement} tag */
function loaded(tag) {
  return new Promise((resolve, reject) => {
    // Each script leaves its exports under the same name.
    tag.onload = () => resolve(Reflect.get(window, "tablesideLater"));
    tag.onerror = () => reject(new Error("Part of this page did not load."));
    // Instant navigation tidies the head.
    document.body.append(tag);
  });
}

/**
 * Its exports. A failure is tried again the next time.
 * @param {string} name
 */
export function later(name, hasStyles = true) {
  const at = (/** @type {string} */ type) =>
    new URL(`later/${name}.${type}${own.search}`, own).href;
  const both =
    loading.get(name) ??
    Promise.all([
      loaded(Object.assign(element("script", ""), { src: at("js") })),
      hasStyles &&
        loaded(Object.assign(element("link", ""), { rel: "stylesheet", href: at("css") })),
    ]);
  loading.set(name, both);
  both.catch(() => loading.delete(name));
  return both.then(([exports]) => exports);
}

/** Hands each `data-later` element to its script. With `data-if-saved`, only if there is such a save. */
export function startLater() {
  for (const root of all(document, "[data-later]")) {
    const { later: name = "", ifSaved } = root.dataset;
    if (started.has(root) || (ifSaved && !saves.list().some((s) => s.widget === ifSaved))) continue;
    started.add(root);
    later(name).then(
      (script) => script.start(root),
      (error) => {
        const reload = button("Reload", () => location.reload());
        root.dataset.state = "failed";
        root.replaceChildren(warning(error.message, reload));
      },
    );
  }
}
