import { InputError } from "../common/input-error.js";
import { plainMinus } from "../common/typed-values.js";

/** Reads a text from left to right, whatever its case and spaces. Every refusal quotes the whole of it. */
export class Scanner {
  position = 0;
  private readonly text: string;

  /** Messages quote `typed`, in which everything is at the same place as in `text`. */
  constructor(
    text: string,
    private readonly typed = text,
  ) {
    this.text = plainMinus(text).replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  }

  get isDone(): boolean {
    return this.rest === "";
  }

  /** The text that `pattern` matches next. The pattern must begin with ^. */
  peek(pattern: RegExp): string | undefined {
    return pattern.exec(this.rest)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found !== undefined) this.position = this.text.length - this.rest.length + found.length;
    return found;
  }

  get isAtSpace(): boolean {
    return /\s/.test(this.text.charAt(this.position));
  }

  number(): number | undefined {
    const digits = this.take(/^\d+/);
    return digits === undefined ? undefined : Number(digits);
  }

  /** The whole text, with what was read since `start` written another way. */
  rewritten(start: number, replacement: string): string {
    return (this.typed.slice(0, start) + replacement + this.typed.slice(this.position)).trim();
  }

  expected(what: string): never {
    const before = this.typed.slice(0, this.position).trim();
    const next = /^\s*(\d+|@?[a-z]+|\S)/iu.exec(this.typed.slice(this.position))?.[1];
    const found = next === undefined ? "nothing" : JSON.stringify(next);
    this.refuse(`expected ${what} ${before ? `after "${before}"` : "at the start"}, but found ${found}`);
  }

  refuse(cause: string): never {
    throw new InputError(`Cannot roll ${JSON.stringify(this.typed)}: ${cause}.`);
  }

  private get rest(): string {
    return this.text.slice(this.position).trimStart();
  }
}
