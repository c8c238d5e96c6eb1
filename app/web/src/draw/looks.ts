// The exported looks, as docs/themes.md describes them.

import type { GameObject } from "lanesmith";
import { Box3, type BufferGeometry, Mesh, type MeshStandardMaterial, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { jsonIn } from "../parcel.ts";

export interface Model {
  parts: { geometry: BufferGeometry; material?: MeshStandardMaterial }[];
  /** With its height above the ground for y. */
  size: Vector3;
}

/** One variant. Its models are the names of files. */
export interface Look {
  fit?: "fixed" | "stretch" | "repeat" | "auto";
  model?: string;
  head?: string;
  tail?: string;
  length?: number;
  head_length?: number;
  tail_length?: number;
  surface?: number;
  standing?: number;
  built_in?: boolean;
}

export interface Theme {
  id: string;
  sky: string;
  light: string;
  looks: Record<string, Look[]>;
  sounds: Record<string, string>;
}

export class Looks {
  readonly #themes: [Theme, ...Theme[]];
  readonly #models: Map<string, Model>;

  private constructor(themes: [Theme, ...Theme[]], models: Map<string, Model>) {
    this.#themes = themes;
    this.#models = models;
  }

  static async load(files: Map<string, ArrayBuffer>): Promise<Looks> {
    const models = [...files]
      .filter(([file]) => file.endsWith(".glb"))
      .map(async ([file, bytes]) => [file, await readModel(bytes)] as const);
    const { themes } = jsonIn(files, "looks.json") as { themes: [Theme, ...Theme[]] };
    return new Looks(themes, new Map(await Promise.all(models)));
  }

  /** The built-in one comes first. */
  theme(id: string): Theme {
    return this.#themes.find((theme) => theme.id === id) ?? this.#themes[0];
  }

  model(file: string | undefined): Model | undefined {
    return this.#models.get(file ?? "");
  }
}

export function lookOf({ looks }: Theme, key: string, variant = 0): Look {
  return looks[key]?.[variant % looks[key].length] ?? {};
}

/** A name counts before a kind. */
export function lookOfObject(theme: Theme, { name, kind, variant }: GameObject): Look {
  return lookOf(theme, Object.hasOwn(theme.looks, name) ? name : kind, variant);
}

async function readModel(bytes: ArrayBuffer): Promise<Model> {
  const { scene } = await new GLTFLoader().parseAsync(bytes, "");
  const parts: Model["parts"] = [];
  scene.traverse((node) => {
    if (node instanceof Mesh) {
      parts.push(node as Mesh<BufferGeometry, MeshStandardMaterial>);
    }
  });
  const bounds = new Box3().setFromObject(scene);
  return { parts, size: bounds.getSize(new Vector3()).setY(bounds.max.y) };
}
