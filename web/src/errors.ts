/** A search passed its time or memory limit. Bad values throw a RangeError, and wrong types a TypeError. */
export class LimitError extends Error {
  override readonly name = "LimitError";

  constructor(
    message: string,
    readonly limit: "time" | "memory",
  ) {
    super(message);
  }
}
