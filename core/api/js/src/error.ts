export type ErrorCode =
  /** A number out of range, an unknown id or a value of the wrong type. Nothing was changed. */
  | "bad_argument"
  /** The pack, the replay or the saved run cannot be read, or cannot be played. */
  | "bad_content"
  /** Memory ran out, or the WebAssembly module could not be fetched. */
  | "failed"
  | "disposed"
  | "not_initialized";

/** What every call throws. The message gives the place and the cause. */
export class LanesmithError extends Error {
  override readonly name = "LanesmithError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
