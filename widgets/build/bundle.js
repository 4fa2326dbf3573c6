// Prints the browser bundles as JSON. They are classic scripts, since file:// allows no modules.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const widgets = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} folder
 * @param {import("esbuild").BuildOptions} options
 */
async function bundled(folder, options) {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: widgets,
    define: { RUNTIME: process.argv[2] },
    // Or a tsconfig.json in any folder above would change the output.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    outdir: "out",
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16.4"],
    write: false,
  });
  return outputFiles.map(({ path, text }) => [folder + basename(path), text]);
}

/** @type {import("esbuild").Plugin} A second copy of the host would have its own saves and worker. */
const oneHost = {
  name: "one-host",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/host\// }, ({ path }) => {
      if (basename(path) !== "shared.js") throw new Error(`Import ${path} through shared.js.`);
      return { path: "host", namespace: "page" };
    });
    onLoad({ filter: /host/, namespace: "page" }, () => ({
      contents: "module.exports = window.tablesideHost",
    }));
  },
};

const first = ["main.js", "main.css", "runtime/worker.js"];
const bundles = await Promise.all([
  bundled("", { entryPoints: [...first, "offline/service-worker.js", "offline/hub.js"] }),
  bundled("later/", {
    entryPoints: readdirSync(`${widgets}later`).map((name) => `later/${name}`),
    globalName: "tablesideLater",
    plugins: [oneHost],
  }),
]);
console.log(JSON.stringify(Object.fromEntries(bundles.flat())));
