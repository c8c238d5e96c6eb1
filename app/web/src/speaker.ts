const VOLUME = 0.7;

/** Plays the exported sounds. A browser allows that only after a key or a touch. */
export class Speaker {
  muted = false;

  readonly #files: Map<string, ArrayBuffer>;
  readonly #clips = new Map<string, AudioBuffer>();
  #context: AudioContext | undefined;

  constructor(files: Map<string, ArrayBuffer>) {
    this.#files = files;
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => void (this.#context ??= this.#open()).resume(), { capture: true });
    }
  }

  play(file: string, loudness: number): void {
    const buffer = this.#clips.get(file);
    if (this.#context?.state === "running" && buffer && !this.muted) {
      const voice = new AudioBufferSourceNode(this.#context, { buffer });
      voice
        .connect(new GainNode(this.#context, { gain: VOLUME * loudness }))
        .connect(this.#context.destination);
      voice.start();
    }
  }

  #open(): AudioContext {
    const context = new AudioContext();
    for (const [file, bytes] of this.#files) {
      if (file.startsWith("sounds/")) {
        void context.decodeAudioData(bytes).then((clip) => this.#clips.set(file, clip));
      }
    }
    return context;
  }
}
