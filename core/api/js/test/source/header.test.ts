// Holds the wrapper's source to lanesmith.h, as the compiler for wasm32 reads it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { statuses } from "../../src/calls.ts";
import * as enums from "../../src/enums.ts";
import { withCopy } from "../../src/memory.ts";
import * as structs from "../../src/structs.ts";
import { type Read, Texts } from "../../src/texts.ts";
import { type GameObject, TICKS_PER_SECOND } from "../../src/values.ts";
import { API_VERSION, heap, load, result, STRUCT_ROOM } from "../../src/wasm.ts";

const headerFile = "core/api/lanesmith.h";
const header = readFileSync(headerFile, "utf8").replaceAll(/\/\*.*?\*\//gs, "");
const wrapperFile = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url));
await load(() => Promise.resolve(wrapperFile("dist/lanesmith.wasm")));

const camelCase = (name: string) => name.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

interface Field {
  /** Such as `player.hopProgress`. */
  path: string;
  type: string;
  offset: number;
}

function compilersLayouts(): Map<string, { size: number; fields: Field[] }> {
  const dump = execFileSync(
    "emcc",
    ["-fsyntax-only", "-Xclang", "-fdump-record-layouts-complete", "-xc", headerFile],
    { encoding: "utf8" },
  );
  const records = dump.matchAll(/^ +0 \| struct (ls_\w+)\n(.*?)\[sizeof=(\d+)/gms);
  return new Map(
    Array.from(records, ([, name = "", body = "", size]) => {
      const fields: Field[] = [];
      const path: string[] = [];
      for (const [, offset, indent = "", type = "", field = ""] of body.matchAll(
        /(\d+) \| ( +)(.+) (\w+)/g,
      )) {
        path.splice(indent.length / 2 - 1, Infinity, camelCase(field));
        if (!type.startsWith("struct")) {
          fields.push({ path: path.join("."), type, offset: Number(offset) });
        }
      }
      return [name, { size: Number(size), fields }];
    }),
  );
}

const layouts = compilersLayouts();

function flatten(value: object, prefix = ""): [path: string, value: unknown][] {
  return Object.entries(value).flatMap(([key, each]: [string, unknown]) =>
    typeof each === "object" && each !== null && !Array.isArray(each) && key !== "properties"
      ? flatten(each, `${prefix}${key}.`)
      : [[prefix + key, each]],
  );
}

/** Fills every byte of a field with what no reader of another type would get right, and gives what it may read as. */
function mark({ type, offset }: Field, text: number): unknown[] {
  const at = result + offset;
  switch (type) {
    case "int64_t":
      heap.setBigInt64(at, -(2n ** 40n) - 1n, true);
      return [-(2 ** 40) - 1];
    case "uint64_t":
      heap.setBigUint64(at, 2n ** 64n - 3n, true);
      return [2n ** 64n - 3n];
    case "double":
      heap.setFloat64(at, 0.1, true);
      return [0.1];
    case "const char *":
      heap.setInt32(at, text, true);
      return ['{"a":1}', { a: 1 }];
    default:
      assert.equal(type, "int32_t");
      heap.setInt32(at, 1, true);
      return [1, true, ["revive"], ...Object.values(enums).map((names) => names[1])];
  }
}

test("every field of every struct is read from its place, under its name", () => {
  assert.equal(layouts.size, header.match(/typedef struct \w+ \{/g)?.length);
  withCopy("text", '{"a":1}', (text, textSize) => {
    for (const [name, { size, fields }] of layouts) {
      assert.ok(size <= STRUCT_ROOM, name);
      if (name === "ls_terms") {
        continue; // It is only written.
      }
      const reader = (structs as Record<string, unknown>)[
        camelCase(name.replace("ls", "read"))
      ] as Read<object>;
      const clear = () => {
        new Uint8Array(heap.buffer, result, size).fill(0);
        for (const { offset } of fields.filter(({ type }) => type === "const char *")) {
          heap.setInt32(result + offset, text + textSize, true);
        }
      };
      const read = () => Object.fromEntries(flatten(reader(result, new Texts())));
      clear();
      const blank = read();
      assert.deepEqual(
        Object.keys(blank),
        fields.map(({ path }) => path),
      );
      for (const field of fields) {
        clear();
        const readings = mark(field, text).map((value) => ({ ...blank, [field.path]: value }));
        assert.ok(
          readings.some((each) => isDeepStrictEqual(read(), each)),
          `${name}: ${field.path}`,
        );
      }
    }
  });
  assert.equal(structs.OBJECT_SIZE, layouts.get("ls_object")?.size);
  assert.equal(structs.HINT_SIZE, layouts.get("ls_hint")?.size);
});

test("what is written lies where C reads it", () => {
  const view = { firstRow: -3, endRow: 2 ** 40, left: -1.5, right: 2.25 };
  assert.deepEqual(structs.readView(structs.writeView(view)), view);

  const object: GameObject = {
    name: "piège",
    id: 2n ** 63n,
    row: 1,
    x: 2,
    ahead: 3,
    length: 4,
    velocity: 5,
    scale: 6,
    kind: "log",
    variant: 8,
    value: 9,
  };
  assert.deepEqual(structs.readObject(structs.writeObject(object), new Texts()), object);

  const terms = structs.writeTerms({ maxTicks: 2 ** 40, allowed: ["shield", "add_score"] });
  const written = layouts
    .get("ls_terms")
    ?.fields.map(({ path, type, offset }) => [
      path,
      type === "int64_t" ? heap.getBigInt64(terms + offset, true) : heap.getInt32(terms + offset, true),
    ]);
  assert.deepEqual(written, [
    ["maxTicks", 2n ** 40n],
    ["allowed", 34],
  ]);
});

test("every enum has the header's names at the header's numbers", () => {
  const asBits = (names: readonly string[]) => names.map((name, bit) => `${name} = ${1 << bit}`);
  const inHeader = Array.from(header.matchAll(/enum (ls_\w+) \{(.*?)\}/gs), ([, name, body = ""]) => [
    name,
    body.split(",").map((each) =>
      each
        .trim()
        .replace(/^LS_(EVENT_|OF_)?/, "")
        .toLowerCase(),
    ),
  ]);
  assert.deepEqual(Object.fromEntries(inHeader), {
    ls_status: statuses,
    ls_hop: enums.hops,
    ls_lane_kind: enums.laneKinds,
    ls_object_kind: enums.objectKinds,
    ls_ending: enums.endings,
    ls_event_kind: enums.eventKinds,
    ls_listening: asBits(enums.listenings),
    ls_refusal: enums.refusals,
    ls_intervention: asBits(enums.interventions),
    ls_objection: enums.objections,
    ls_holder: enums.holders,
  });
  assert.ok(header.includes(`LS_API_VERSION ${API_VERSION}\n`));
  assert.ok(header.includes(`LS_TICKS_PER_SECOND ${TICKS_PER_SECOND}\n`));
});

test("every function is declared with the header's parameters, and is called", () => {
  const typeOf = (parameter: string) =>
    parameter.includes("*") ? "Pointer" : parameter.includes("int64_t") ? "bigint" : "number";
  const inHeader = Array.from(
    header.matchAll(/^LS_API .*? (ls_\w+)\((.*?)\);/gms),
    ([, name = "", list = ""]) => ({
      name,
      types: list === "void" ? [] : list.split(",").map(typeOf),
    }),
  );
  const declared = Array.from(
    String(wrapperFile("src/native.ts")).matchAll(/(ls_\w+)\((.*?)\)/gs),
    ([, name, list = ""]) => ({
      name,
      types: list.match(/(?<=: )\w+/g) ?? [],
    }),
  );
  assert.deepEqual(declared, inHeader);

  const callers = ["pack", "run", "replay", "world", "calls", "wasm"]
    .map((name) => wrapperFile(`src/${name}.ts`))
    .join();
  const uncalled = inHeader.map(({ name }) => name).filter((name) => !callers.includes(`c.${name}(`));
  assert.deepEqual(
    uncalled,
    ["ls_pack_free", "ls_run_free", "ls_replay_free", "ls_world_free"],
    "Handle calls these",
  );
});
