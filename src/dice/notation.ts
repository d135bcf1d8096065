import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { plainMinus } from "../common/typed-values.js";

/** Identical dice thrown together, of which the `keep` highest or lowest are added up. */
export interface DicePool {
  readonly kind: "dice";
  readonly count: number;
  readonly sides: number;
  /** Always false for a d1, which would explode for ever. */
  readonly explodes: boolean;
  /** Equal to `count` where none are dropped. */
  readonly keep: number;
  readonly end: "highest" | "lowest";
}

export type Expression =
  | DicePool
  | { readonly kind: "constant"; readonly value: number }
  | { readonly kind: "negative"; readonly of: Expression }
  | { readonly kind: "sum" | "max" | "min"; readonly terms: readonly Expression[] };

// Together these keep every total within 32 bits.
const MAX_LENGTH = 1_000;
const MAX_CONSTANT = 1_000_000;

const TOKEN = /\d+|max|min|k[hl]|!!|\S/gu;

/** Reads dice notation such as `2d6!+1` or `max(d8!, d6!)`. */
export function parseDice(text: string): Expression {
  if (text.length > MAX_LENGTH) throw new InputError(`Dice are limited to ${grouped(MAX_LENGTH)} characters.`);
  return new Parser(text).whole();
}

class Parser {
  private readonly tokens: string[];
  private position = 0;
  private depth = 0;
  private dice = 0;

  constructor(private readonly text: string) {
    this.tokens = plainMinus(text).toLowerCase().match(TOKEN) ?? [];
  }

  whole(): Expression {
    const expression = this.sum();
    if (this.position < this.tokens.length) this.expected("+ or -");
    return expression;
  }

  private sum(): Expression {
    const terms = [this.signedTerm()];
    while (this.next === "+" || this.next === "-") terms.push(this.signedTerm());
    return terms.length === 1 ? terms[0] : { kind: "sum", terms };
  }

  private signedTerm(): Expression {
    this.take("+");
    if (!this.take("-")) return this.term();
    const of = this.term();
    return of.kind === "constant" ? { kind: "constant", value: 0 - of.value } : { kind: "negative", of };
  }

  private term(): Expression {
    if (this.next === "(") return this.bracketed(() => this.sum());
    const kind = this.take("max", "min");
    if (kind) return { kind, terms: this.bracketed(() => this.list()) };
    const number = this.number();
    if (this.take("d")) return this.pool(number ?? 1);
    if (number === undefined) this.expected("a number or dice such as 2d6");
    if (number > MAX_CONSTANT) this.refuse(`a number is limited to ${grouped(MAX_CONSTANT)}`);
    return { kind: "constant", value: number };
  }

  private list(): Expression[] {
    const terms = [this.sum()];
    while (this.take(",")) terms.push(this.sum());
    if (terms.length === 1) this.refuse("max and min need two or more values. To keep the best of 2d6, write 2d6kh1");
    return terms;
  }

  private bracketed<Inside>(read: () => Inside): Inside {
    if (!this.take("(")) this.expected('"("');
    if (++this.depth > LIMITS.brackets) this.refuse(`brackets are limited to ${LIMITS.brackets} levels`);
    const inside = read();
    if (!this.take(")")) this.expected('")"');
    this.depth--;
    return inside;
  }

  private pool(count: number): DicePool {
    const sides = this.number() ?? this.expected("the number of sides");
    this.dice += count;
    if (this.dice > LIMITS.dice) this.refuse(`a roll is limited to ${LIMITS.dice} dice`);
    if (sides > LIMITS.sides) this.refuse(`a die is limited to ${grouped(LIMITS.sides)} sides`);
    if (count === 0) this.refuse("at least one die must be thrown");
    if (sides === 0) this.refuse("a die needs at least one side");
    const explodes = this.take("!", "!!", "x") !== undefined && sides > 1;
    const mark = this.take("kh", "kl");
    const keep = mark ? (this.number() ?? 1) : count;
    if (keep < 1 || keep > count) this.refuse(`the number of dice kept must be from 1 to the ${count} thrown`);
    return { kind: "dice", count, sides, explodes, keep, end: mark === "kl" ? "lowest" : "highest" };
  }

  private get next(): string | undefined {
    return this.tokens[this.position];
  }

  private take<const Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((one) => one === this.next);
    if (token) this.position++;
    return token;
  }

  private number(): number | undefined {
    return /^\d/.test(this.next ?? "") ? Number(this.tokens[this.position++]) : undefined;
  }

  private expected(what: string): never {
    const before = this.tokens.slice(0, this.position).join("");
    const found = this.next === undefined ? "nothing" : JSON.stringify(this.next);
    this.refuse(`expected ${what} ${before ? `after "${before}"` : "at the start"}, but found ${found}`);
  }

  private refuse(cause: string): never {
    throw new InputError(`Cannot roll ${JSON.stringify(this.text)}: ${cause}.`);
  }
}
