// Turns keys, touches and gamepads into commands.

import type { Hop } from "lanesmith";

export type Command = Hop | "confirm" | "restart" | "reseed" | "rewind" | "pause";
/** Gives whether it had a use for it. */
export type Obey = (command: Command, repeated: boolean) => boolean;

/** By their place, so that W A S D lie together on any keyboard. */
const keysByPlace: Partial<Record<string, Command>> = {
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};
const keysByName: Partial<Record<string, Command>> = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  enter: "confirm",
  " ": "confirm",
  r: "restart",
  n: "reseed",
  z: "rewind",
  p: "pause",
  escape: "pause",
};
/** In the standard mapping. */
const padButtons: [number, Command][] = [
  [0, "confirm"],
  [1, "restart"],
  [2, "rewind"],
  [3, "reseed"],
  [9, "pause"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

const SWIPE_PIXELS = 24;
const STICK_TILT = 0.6;

function hopAlong(x: number, y: number): Hop {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up";
}

export function listenToKeys(obey: Obey): void {
  addEventListener("keydown", (event) => {
    const command = keysByPlace[event.code] ?? keysByName[event.key.toLowerCase()];
    const isForControl =
      event.target instanceof HTMLInputElement ||
      (event.target instanceof HTMLButtonElement && command === "confirm");
    if (
      event.target instanceof HTMLInputElement &&
      (event.key === "Escape" || (event.key === "Enter" && !event.target.form))
    ) {
      event.target.blur();
    } else if (
      command &&
      !isForControl &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey &&
      obey(command, event.repeat)
    ) {
      event.preventDefault();
    }
  });
}

/** A swipe hops as soon as it is one, and a tap when it is let go. */
export function listenToTouches(surface: HTMLElement, hop: (hop: Hop) => void): void {
  const undecided = new Map<number, PointerEvent>();
  surface.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      undecided.set(event.pointerId, event);
      surface.setPointerCapture(event.pointerId);
    }
  });
  surface.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const began = undecided.get(pointerId) ?? { clientX, clientY };
    const way = [clientX - began.clientX, clientY - began.clientY] as const;
    if (Math.hypot(...way) >= SWIPE_PIXELS && undecided.delete(pointerId)) {
      hop(hopAlong(...way));
    }
  });
  surface.addEventListener("pointerup", ({ pointerId }) => {
    if (undecided.delete(pointerId)) {
      hop("up");
    }
  });
  surface.addEventListener("pointercancel", ({ pointerId }) => undecided.delete(pointerId));
}

export class Gamepads {
  #held = new Set<Command>();

  /** What has been pressed since the last call. */
  poll(): Command[] {
    const before = this.#held;
    this.#held = new Set();
    // A page from a plain http host has none.
    for (const pad of "getGamepads" in navigator ? navigator.getGamepads() : []) {
      const [x = 0, y = 0] = pad?.axes ?? [];
      padButtons
        .filter(([index]) => pad?.buttons[index]?.pressed)
        .forEach(([, command]) => this.#held.add(command));
      if (Math.hypot(x, y) > STICK_TILT) {
        this.#held.add(hopAlong(x, y));
      }
    }
    return [...this.#held].filter((command) => !before.has(command));
  }
}
