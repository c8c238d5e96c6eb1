import {
  BoxGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  Scene,
  Vector3,
} from "three";
import type { Model } from "./looks.ts";
import { type Finish, Light, materialFor } from "./paint.ts";

/** x, the height, and the row. */
export type Place = readonly [number, number, number];
export type Size = readonly [number, number, number];

export interface Pose {
  stretch?: Size;
  /** About y, in radians. */
  turn?: number;
  /** 0xAARRGGBB. */
  tint?: number;
  finish?: Finish;
}

const FLOATS = 11;
const SHADOW = 0x3d101c38;
const box: Model = { parts: [{ geometry: new BoxGeometry().translate(0, 0.5, 0) }], size: new Vector3() };
const sheet: Model = {
  parts: [{ geometry: new PlaneGeometry().rotateX(-Math.PI / 2) }],
  size: new Vector3(),
};

/** All copies of one model in one finish, in one draw for each of its parts. */
class Batch {
  readonly meshes: Mesh<InstancedBufferGeometry>[];
  #buffer = new InstancedInterleavedBuffer(new Float32Array(), FLOATS);
  #count = 0;

  constructor({ parts }: Model, finish: Finish, light: Light) {
    this.meshes = parts.map(({ geometry, material }) => {
      const copies = Object.assign(new InstancedBufferGeometry(), {
        index: geometry.index,
        attributes: { ...geometry.attributes },
      });
      return Object.assign(new Mesh(copies, materialFor(geometry, material, finish, light)), {
        frustumCulled: false,
        renderOrder: finish === "ghost" ? 1 : 0,
      });
    });
  }

  add(values: number[]): void {
    if (this.#count === this.#buffer.count) {
      this.#grow();
    }
    this.#buffer.set(values, FLOATS * this.#count++);
  }

  flush(): void {
    this.#buffer.needsUpdate = true;
    for (const mesh of this.meshes) {
      mesh.geometry.instanceCount = this.#count;
      mesh.visible = this.#count > 0;
    }
    this.#count = 0;
  }

  #grow(): void {
    const floats = new Float32Array(FLOATS * Math.max(4 * this.#count, 32));
    floats.set(this.#buffer.array);
    this.#buffer = new InstancedInterleavedBuffer(floats, FLOATS);
    this.#buffer.setUsage(DynamicDrawUsage);
    for (const { geometry } of this.meshes) {
      geometry.dispose(); // Or three.js goes on with the count that it first saw.
      geometry.setAttribute("place", new InterleavedBufferAttribute(this.#buffer, 4, 0));
      geometry.setAttribute("stretch", new InterleavedBufferAttribute(this.#buffer, 3, 4));
      geometry.setAttribute("tint", new InterleavedBufferAttribute(this.#buffer, 4, 7));
    }
  }
}

/** A frame is sketched afresh from the run, so there is nothing to keep in step with it. */
export class Sketch {
  readonly scene = new Scene();
  readonly light = new Light();
  /** The row that is drawn at z = 0, so that far rows lose no precision. Forward is -z. */
  origin = 0;

  readonly #batches = new Map<Model, Partial<Record<Finish, Batch>>>();

  add(
    model: Model | undefined,
    [x, y, row]: Place,
    { stretch = [1, 1, 1], turn = 0, tint = 0xffffffff, finish = "solid" }: Pose = {},
  ): void {
    if (model) {
      const channel = (shift: number) => ((tint >>> shift) & 0xff) / 0xff;
      this.#batchOf(model, finish).add([
        x,
        y,
        this.origin - row,
        turn,
        ...stretch,
        channel(16),
        channel(8),
        channel(0),
        channel(24),
      ]);
    }
  }

  /** `foot` is the middle of its underside, and `colour` is 0xRRGGBB. */
  box(foot: Place, stretch: Size, colour: number, turn = 0): void {
    this.add(box, foot, { stretch, turn, tint: 0xff000000 + colour });
  }

  film([x, y, row]: Place, width: number, depth: number, tint: number): void {
    this.add(sheet, [x, y + 0.02, row], { stretch: [width, 1, depth], tint, finish: "film" });
  }

  /** Of something of that size, unless it is too low to cast one. */
  shadow([x, y, row]: Place, [width, height, depth]: Size): void {
    const reach = 0.4 * Math.min(height, 1);
    if (height > 0.25) {
      this.film([x + reach / 2, y, row - 0.03], width + reach, depth + 0.06, SHADOW);
    }
  }

  /** Hands the scene what has been added since the last call. */
  flush(): void {
    for (const batches of this.#batches.values()) {
      Object.values(batches).forEach((batch) => batch.flush());
    }
  }

  #batchOf(model: Model, finish: Finish): Batch {
    const batches = this.#batches.get(model) ?? {};
    if (!batches[finish]) {
      batches[finish] = new Batch(model, finish, this.light);
      this.#batches.set(model, batches);
      batches[finish].meshes.forEach((mesh) => this.scene.add(mesh));
    }
    return batches[finish];
  }
}
