// Writes the player as one page, into which the editor puts a game: node build.ts OUTPUT

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const source = (name: string) => `${import.meta.dirname}/${name}`;

async function bundled(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    write: false,
    // The package uses it only to fetch the module, which the page hands it.
    logOverride: { "empty-import-meta": "silent" },
  });
  return outputFiles.map(({ text }) => text).join("");
}

const wasm = await readFile(new URL(import.meta.resolve("lanesmith/lanesmith.wasm")));
const licences = await Promise.all(
  ["../../LICENSE", "node_modules/three/LICENSE"].map((file) => readFile(source(file), "utf8")),
);
const parts: Record<string, string> = {
  licences: `<!-- This page holds Lanesmith's runtime and player, and three.js.\n\n${licences.join("\n")}-->`,
  style: `<style>${await bundled("src/player.css")}</style>`,
  runtime: `<script id="runtime" type="text/plain">${deflateSync(wasm, { level: 9 }).toString("base64")}</script>`,
  script: `<script>${await bundled("src/main.ts")}</script>`,
};

const [output = "player.html"] = process.argv.slice(2);
const page = await readFile(source("src/player.html"), "utf8");
await mkdir(dirname(output), { recursive: true });
await writeFile(
  output,
  page.replace(/<!--(\w+)-->/g, (mark, name: string) => parts[name] ?? mark),
);
