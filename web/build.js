// Bundles src/ and the modules in native/ into lib/. scripts/build-web runs it.

import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

process.chdir(import.meta.dirname);
rmSync("lib", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts", "src/files.ts"],
  outdir: "lib",
  chunkNames: "search",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  keepNames: true,
  loader: { ".zst": "base64" },
});
for (const [from, to] of [
  ["../LICENSE-MIT", "LICENSE-MIT"],
  ["../LICENSE-APACHE", "LICENSE-APACHE"],
  ["node_modules/fzstd/LICENSE", "LICENSE-fzstd"],
]) {
  copyFileSync(from, `lib/${to}`);
}
