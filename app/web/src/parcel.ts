// What the editor has put into the page. app/shell/playtest_page.cpp writes it.

import { init, Pack } from "lanesmith";
import { element } from "./dom.ts";

/** A scenario as the menu has it. */
export interface Entry {
  id: string;
  type: string;
  variation: string;
  /** Of a finite course. */
  end_row?: number;
  /** Of a level, in ticks. */
  solvers_best?: number;
}

export interface Parcel {
  hash: string;
  offers: { rewind: boolean; advice: boolean };
  pack: Pack;
  /** As `inflate` takes it. */
  deflatedPack: string;
  files: Map<string, ArrayBuffer>;
  entries: Entry[];
  /** What a player who dies of a thing is told, by its name. */
  deaths: Map<string, string>;
}

interface Written {
  hash: string;
  rewind: boolean;
  advice: boolean;
  pack: string;
  sizes: string;
  files: string;
}

export function inflate(base64: string): Response {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export function jsonIn(files: Map<string, ArrayBuffer>, path: string): unknown {
  return JSON.parse(new TextDecoder().decode(files.get(path)));
}

export async function openParcel(): Promise<Parcel> {
  const { hash, rewind, advice, ...written } = JSON.parse(element("game", HTMLScriptElement).text) as Written;
  const [pack, sizes, bytes] = await Promise.all([
    inflate(written.pack).arrayBuffer(),
    inflate(written.sizes).json() as Promise<[string, number][]>,
    inflate(written.files).arrayBuffer(),
    inflate(element("runtime", HTMLScriptElement).text).arrayBuffer().then(init),
  ]);
  let end = 0;
  const files = new Map(sizes.map(([path, size]) => [path, bytes.slice(end, (end += size))]));
  const menu = jsonIn(files, "menu.json") as { scenarios: Entry[]; deaths: [string, string][] };
  return {
    hash,
    offers: { rewind, advice },
    pack: Pack.load(pack),
    deflatedPack: written.pack,
    files,
    entries: menu.scenarios,
    deaths: new Map(menu.deaths),
  };
}
