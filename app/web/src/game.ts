import { LanesmithError, type RunEvent } from "lanesmith";
import { type Command, Gamepads, listenToKeys, listenToTouches } from "./controls.ts";
import { element, onClick, setShown, setText } from "./dom.ts";
import type { Looks } from "./draw/looks.ts";
import { Picture } from "./draw/picture.ts";
import { EndCard, type Remarks } from "./end-card.ts";
import { feedbackOf, loudnessAt } from "./feedback.ts";
import { showHud } from "./hud.ts";
import { Logbook } from "./logbook.ts";
import { Menu } from "./menu.ts";
import type { Entry, Parcel } from "./parcel.ts";
import { Session } from "./session.ts";
import { Speaker } from "./speaker.ts";
import { Store } from "./store.ts";

/** The style sheet shows the cards by it. */
type Phase = "title" | "playing" | "paused" | "over";

/** Leads from the menu through runs to their ends, and has each one kept. */
export class Game {
  readonly #parcel: Parcel;
  readonly #looks: Looks;
  readonly #project: string;
  readonly #store: Store;
  readonly #logbook: Logbook;
  readonly #menu: Menu;
  readonly #speaker: Speaker;
  readonly #picture: Picture;
  readonly #endCard = new EndCard((remarks) => this.#keep(remarks));
  readonly #gamepads = new Gamepads();
  #phase: Phase = "title";
  /** At the title, it is the backdrop. */
  #session: Session | undefined;

  constructor(parcel: Parcel, looks: Looks) {
    this.#parcel = parcel;
    this.#looks = looks;
    this.#project = parcel.pack.info().name || "Playtest";
    this.#store = new Store(this.#project);
    this.#logbook = new Logbook(this.#store, parcel);
    this.#menu = new Menu(parcel, this.#store, () => this.#followMenu());
    this.#speaker = new Speaker(parcel.files);
    this.#picture = new Picture(element("field", HTMLCanvasElement), looks);
    setText("project", (document.title = this.#project));
    this.#setMuted(this.#store.get("muted") === "true");
    this.#listen();
    this.#enter("title");
    this.#followMenu();
  }

  frame(seconds: number): void {
    this.#gamepads.poll().forEach((command) => this.#obey(command, false));
    // A level's clock runs behind the menu too.
    if (this.#phase === "title" && (this.#session?.run.progress()?.tripEnded ?? -1) >= 0) {
      this.#followMenu();
    }
    const session = this.#session;
    if (!session) {
      return;
    }
    const passed = this.#phase === "paused" ? 0 : seconds;
    const events = session.advance(passed);
    if (this.#phase !== "title") {
      events.forEach((event) => this.#announce(event, session));
      showHud(session, this.#parcel);
    }
    if (this.#phase === "playing" && session.isOver) {
      this.#keep();
      session.review();
      this.#endCard.show(session, this.#parcel, this.#nextLevel() !== undefined);
      this.#enter("over");
    }
    this.#picture.draw(session, passed, this.#phase === "title");
  }

  #listen(): void {
    listenToKeys((command, repeated) => this.#obey(command, repeated));
    listenToTouches(
      element("field", HTMLCanvasElement),
      (hop) => this.#phase === "playing" && this.#obey(hop, false),
    );
    const buttons = {
      pause: "pause",
      resume: "pause",
      leave: "pause",
      prompt: "confirm",
      next: "confirm",
      again: "restart",
      reseed: "reseed",
      rewind: "rewind",
    } as const;
    for (const [id, command] of Object.entries(buttons)) {
      onClick(id, () => this.#obey(command, false));
    }
    onClick("sound", () => this.#setMuted(!this.#speaker.muted));
    onClick("download", () => void this.#download());
    element("menu", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#play(this.#menu.entry);
    });
    const pause = () => this.#phase === "playing" && this.#obey("pause", false);
    document.addEventListener("visibilitychange", pause);
    addEventListener("pagehide", pause);
    addEventListener("blur", pause);
  }

  #obey(command: Command, repeated: boolean): boolean {
    const session = this.#session;
    const inMenu = this.#phase === "title" || this.#phase === "paused";
    if (command === "up" || command === "down" || command === "left" || command === "right") {
      if (inMenu) {
        this.#menu.move(command);
      } else if (this.#phase === "playing") {
        session?.press(command, repeated);
      }
    } else if (repeated) {
      return true;
    } else if (!session || this.#phase === "title") {
      return command === "confirm" && this.#play(this.#menu.entry);
    } else {
      this.#carryOut(command, session);
    }
    return true;
  }

  #carryOut(command: "confirm" | "restart" | "reseed" | "rewind" | "pause", session: Session): void {
    if (command === "pause") {
      session.forgetPresses();
      this.#keep();
      this.#enter(this.#phase === "paused" ? "playing" : this.#phase === "over" ? "title" : "paused");
      this.#followMenu();
    } else if (command === "rewind") {
      if (this.#phase !== "paused" && session.rewind()) {
        this.#picture.reset();
        this.#enter("playing");
      }
    } else if (command === "reseed") {
      this.#menu.rollSeed();
      this.#play(session.entry);
    } else if (command === "restart" || this.#phase === "over") {
      this.#play((command === "confirm" ? this.#nextLevel() : undefined) ?? session.entry, session.seed);
    } else if (this.#phase === "paused" && this.#menu.entry === session.entry) {
      this.#enter("playing");
    } else if (this.#phase === "paused") {
      this.#play(this.#menu.entry);
    } else {
      session.held = false;
    }
  }

  #play(entry: Entry, seed = this.#menu.seed): boolean {
    this.#keep();
    this.#menu.entry = entry;
    this.#menu.remember();
    this.#enter("title");
    if (this.#open(() => new Session(this.#parcel, entry, seed, this.#logbook.contenders()))) {
      this.#enter("playing");
    }
    return true;
  }

  #followMenu(): void {
    if (this.#phase === "title") {
      this.#open(() =>
        Object.assign(new Session(this.#parcel, this.#menu.entry, this.#menu.seed, []), { held: false }),
      );
    }
  }

  /** A scenario with an error, which only a forced export holds, does not start. */
  #open(make: () => Session): boolean {
    this.#session?.run.dispose();
    this.#session = undefined;
    this.#picture.reset();
    try {
      this.#session = make();
    } catch (error) {
      if (!(error instanceof LanesmithError)) {
        throw error;
      }
      setText("problem", error.message);
    }
    return this.#session !== undefined;
  }

  #nextLevel(): Entry | undefined {
    return this.#session?.result().finished ? this.#menu.levelAfter(this.#session.entry) : undefined;
  }

  #announce(event: RunEvent, { run }: Session): void {
    const { sound, burst } = feedbackOf(event);
    const { row } = run.state().player;
    if (sound) {
      this.#speaker.play(
        this.#looks.theme(run.stage(row).theme).sounds[sound] ?? "",
        loudnessAt(event.row - row),
      );
    }
    if (burst) {
      this.#picture.burst(burst, event);
    }
  }

  #keep(remarks?: Remarks): void {
    const run = this.#phase === "title" ? undefined : this.#session?.forLogbook(this.#menu.tester, remarks);
    if (run) {
      this.#logbook.keep(run);
      setShown("unkept", this.#store.isFailing);
    }
  }

  #enter(phase: Phase): void {
    document.body.dataset.phase = this.#phase = phase;
    // Or the next Enter would press what was last clicked.
    (document.activeElement as HTMLElement | null)?.blur();
    if (phase === "title" || phase === "paused") {
      const count = this.#logbook.runs().length;
      const { isFailing } = this.#store;
      this.#menu.show(this.#logbook.contenders());
      setShown("resume", phase === "paused");
      setText("download", count === 1 ? "Download 1 run" : `Download ${count} runs`);
      element("download", HTMLButtonElement).disabled = count === 0;
      element("keeping", HTMLElement).className = isFailing ? "warning" : "";
      setText(
        "keeping",
        isFailing
          ? "This browser will not store your runs. You can still play: download them before you leave."
          : "Your runs stay in this browser. When you are done, download them and send the file back.",
      );
    }
  }

  #setMuted(muted: boolean): void {
    this.#speaker.muted = muted;
    this.#store.set("muted", String(muted));
    setText("sound", muted ? "Sound is off" : "Sound is on");
  }

  async #download(): Promise<void> {
    const { tester } = this.#menu;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await this.#logbook.file(tester));
    link.download = `${`${this.#project} ${tester}`
      .trim()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)}.playtest.json`;
    link.click();
  }
}
