import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type * as Lanesmith from "lanesmith";
import { chromium } from "playwright-core";
import { assertConformance, fixture } from "./fixtures.ts";

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

test("one bundled file passes the conformance set from file://, and asks for nothing else", async (t) => {
  const { outputFiles, warnings } = await build({
    entryPoints: [join(import.meta.dirname, "page.ts")],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    loader: { ".wasm": "binary" },
    write: false,
  });
  assert.deepEqual(warnings, []);
  const html = `<!doctype html><meta charset="utf-8"><script>${outputFiles[0]?.text ?? ""}</script>`;
  t.diagnostic(`The page has ${html.length} bytes.`);
  assert.ok(html.length < 1_200_000, "a page has room left for a renderer and a pack");

  await using folder = await mkdtempDisposable(join(tmpdir(), "lanesmith-"));
  const url = pathToFileURL(join(folder.path, "game.html"));
  await writeFile(url, html);
  const page = await browser.newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url.href);
  await assertConformance((pack, given) =>
    page.evaluate(async ([pack, given]) => (await window.ready)(pack, given), [pack, given] as const),
  );
  assert.deepEqual(requests, [url.href]);
});

test("without a bundler it fetches its module, and can try again if that fails", async (t) => {
  let wasmRequests = 0;
  const server = createServer((request, response) => {
    const name = basename(request.url ?? "");
    if (name === "lanesmith.wasm" && ++wasmRequests === 1) {
      response.writeHead(503).end();
      return;
    }
    readFile(new URL(name, import.meta.resolve("lanesmith"))).then(
      (bytes) => response.setHeader("Content-Type", "text/javascript").end(bytes),
      () => response.setHeader("Content-Type", "text/html").end(),
    );
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");

  await using page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/game.html`);
  const [failure, score] = await page.evaluate(
    async ([script, pack]) => {
      const { init, Pack } = (await import(script)) as typeof Lanesmith;
      const failure = await init().catch(String);
      await Promise.all([init(), init()]);
      const run = Pack.load(pack).start("course", 1);
      run.step("up");
      return [failure, run.state().score];
    },
    ["./browser.js", fixture("format-1/game.pack.json")] as const,
  );
  assert.match(String(failure), /lanesmith\.wasm gave the status 503/);
  assert.equal(score, 1);
  assert.equal(wasmRequests, 2);
});
