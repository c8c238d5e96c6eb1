// Works a page as a tester would. tests/ship/page.sh sets the environment.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

const { LANESMITH = "", PICTURES = "", SCRATCH = "" } = process.env;

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close());

function lanesmith(...all: string[]): string {
  return execFileSync(LANESMITH, all, { encoding: "utf8", stdio: "pipe" });
}

export function exported(project: string, name: string, ...options: string[]): string {
  lanesmith("export", project, "--web", "-o", `${SCRATCH}/${name}.html`, ...options);
  return `${SCRATCH}/${name}.html`;
}

/** A course of one chunk: grass, a pond with one pad, and grass. The player starts in column 4. */
export function pondProject(name: string, pad: number, scenario: object = {}): string {
  const folder = `${SCRATCH}/pond`;
  const write = (file: string, json: object) =>
    writeFileSync(`${folder}/${file}`, JSON.stringify({ format: 2, ...json }));
  mkdirSync(folder, { recursive: true });
  write("project.json", { name });
  write("a.chunk.json", { lanes: [{ kind: "grass" }, { kind: "pond", pads: [pad] }, { kind: "grass" }] });
  write("course.scenario.json", { sequence: ["a"], safe_rows: 1, ...scenario });
  return folder;
}

export interface Sent {
  exports: {
    runs: {
      tester: string;
      note?: string;
      rating?: number;
      run: { rewound?: boolean; hops: [number, string][]; outcome: { ending: string } };
    }[];
  }[];
}

export class Tester {
  readonly page: Page;
  readonly requests: string[] = [];
  readonly #errors: string[] = [];

  private constructor(page: Page) {
    this.page = page;
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.#errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.#errors.push(message.text()));
  }

  static async at(device: BrowserContextOptions): Promise<Tester> {
    return new Tester(await browser.newPage(device));
  }

  /** Any error in the page's console fails the test. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.close();
    if (this.#errors.length > 0) {
      throw new Error(this.#errors.join("\n"));
    }
  }

  async open(file: string): Promise<void> {
    await this.page.goto(pathToFileURL(file).href);
    await this.reach("title");
  }

  async reach(phase: string): Promise<void> {
    await this.page.locator(`body[data-phase=${phase}]`).waitFor({ state: "attached" });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Waits until it does. */
  async sees(id: string, text: string | RegExp): Promise<void> {
    await this.page.locator(`#${id}`, { hasText: text }).waitFor();
  }

  async frames(count: number): Promise<void> {
    for (let frame = 0; frame < count; ++frame) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** With no way to go, it is a tap. */
  async swipe(right: number, down: number): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 400 }] });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: 200 + right, y: 400 + down }],
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** From the menu. The native program must verify every run. */
  async download(): Promise<Sent> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click("#download")]);
    const file = `${SCRATCH}/${download.suggestedFilename()}`;
    await download.saveAs(file);
    lanesmith("replay", file);
    return JSON.parse(readFileSync(file, "utf8")) as Sent;
  }

  async picture(name: string): Promise<void> {
    await this.page.screenshot({ path: `${PICTURES}/${name}.png`, animations: "disabled" });
  }
}
