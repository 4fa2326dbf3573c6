// Prints the browser bundles as JSON. They are classic scripts, since file:// allows no modules.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: [
    "main.js",
    "main.css",
    "runtime/worker.js",
    "offline/service-worker.js",
    "offline/hub.js",
  ],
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
const bundles = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
console.log(JSON.stringify(bundles));
