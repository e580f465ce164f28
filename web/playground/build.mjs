// Builds the site into web/dist/playground, on the package in web/lib.

import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const outdir = here("../dist/playground");

await rm(outdir, { recursive: true, force: true });
await cp(here("public"), outdir, { recursive: true });
await build({
  entryPoints: { main: here("src/main.tsx"), worker: here("src/search/worker.ts") },
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.5"],
  logLevel: "warning",
});

const licenses = {
  wallhop: "../lib/LICENSE-MIT",
  fflate: "../lib/LICENSE-fflate",
  preact: "../node_modules/preact/LICENSE",
  valibot: "../node_modules/valibot/LICENSE.md",
};
const notices = Object.entries(licenses).map(
  async ([name, path]) => `${name}\n\n${await readFile(here(path), "utf8")}`,
);
await writeFile(`${outdir}/licenses.txt`, (await Promise.all(notices)).join("\n\n"));
