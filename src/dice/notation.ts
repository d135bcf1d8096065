import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { possibleBounds, practicalBounds } from "./bounds.js";
import { type Bounds, type DicePool, dropsAny, type Expression, isWithin, keptOf, lengthOf } from "./expression.js";
import { flagFor, readTest, SIGN } from "./face-test.js";
import { Modifiers } from "./modifiers.js";
import { Scanner } from "./scanner.js";

const MAX_LENGTH = 1_000;
const MAX_CONSTANT = 1_000_000;
/** Keeps every total within 32 bits. */
const MAX_TOTAL = 1_000_000_000;
/** Odds and histograms have a place for every number between the least total and the most. */
const MAX_SPREAD = 2_000_000;

const FATE: Bounds = { min: -1, max: 1 };
const WILD_DIE = 6;

/**
 * Reads dice notation such as `2d6!+1` or `{d8!, d6!}kh`. A caller that has written over parts of the text gives the
 * original as `typed`, for refusals to quote.
 */
export function parseDice(text: string, typed = text): Expression {
  if (text.length > MAX_LENGTH) throw new InputError(`Dice are limited to ${grouped(MAX_LENGTH)} characters.`);
  return new Parser(new Scanner(text, typed)).whole();
}

const negated = (of: Expression): Expression =>
  of.kind === "constant" ? { kind: "constant", value: 0 - of.value } : { kind: "negative", of };

class Parser {
  private depth = 0;
  private dice = 0;

  constructor(private readonly scanner: Scanner) {}

  whole(): Expression {
    const { scanner } = this;
    const expression = this.sum();
    const test = scanner.peek(SIGN) && readTest(scanner);
    if (test) scanner.refuse(`to test the total, leave out ${test.sign}${test.number} and give ${flagFor(test)}`);
    if (!scanner.isDone) scanner.expected("+, -, * or /");
    return expression;
  }

  private sum(): Expression {
    const terms = [this.product()];
    for (let sign = this.scanner.take(/^[+-]/); sign; sign = this.scanner.take(/^[+-]/)) {
      terms.push(sign === "+" ? this.product() : negated(this.product()));
    }
    return terms.length === 1 ? terms[0] : this.limited({ kind: "sum", terms });
  }

  private product(): Expression {
    const { scanner } = this;
    let left = this.signed();
    for (let sign = scanner.take(/^[*×/÷]/); sign; sign = scanner.take(/^[*×/÷]/)) {
      const [kind, right] = ["*×".includes(sign) ? "product" : "quotient", this.signed()] as const;
      if (kind === "quotient" && isWithin(0, possibleBounds(right))) {
        scanner.refuse("it could divide by 0. What follows / must be always above 0, or always below");
      }
      left = this.limited({ kind, terms: [left, right] });
    }
    return left;
  }

  /** A sign belongs to the term after it, so -1/2 is -1 halved and rounded down. */
  private signed(): Expression {
    this.scanner.take(/^\+/);
    return this.scanner.take(/^-/) ? negated(this.term()) : this.term();
  }

  private term(): Expression {
    const { scanner } = this;
    if (scanner.take(/^\(/)) return this.enclosed(")", () => this.sum());
    if (scanner.take(/^\{/)) return this.group();
    if (scanner.peek(/^(max|min)/)) return this.extreme();
    if (scanner.peek(/^(sw?|e)\s*\d/)) return this.traitRoll();
    if (scanner.peek(/^@?(agi|sma|spi|str|vig)/)) {
      scanner.refuse("only Savage Worlds damage can name an attribute. Write its die in its place, such as d8!");
    }
    if (scanner.peek(/^floor/)) scanner.refuse("leave out floor, since / always rounds down");
    const number = scanner.number();
    if (scanner.take(/^d/)) return this.pool(number ?? 1);
    if (number === undefined) return scanner.expected("a number or dice such as 2d6");
    if (number > MAX_CONSTANT) scanner.refuse(`a number is limited to ${grouped(MAX_CONSTANT)}`);
    return { kind: "constant", value: number };
  }

  private list(): Expression[] {
    const terms = [this.sum()];
    while (this.scanner.take(/^,/)) terms.push(this.sum());
    return terms;
  }

  private enclosed<Inside>(closing: ")" | "}", read: () => Inside): Inside {
    if (++this.depth > LIMITS.brackets) this.scanner.refuse(`brackets are limited to ${LIMITS.brackets} levels`);
    const inside = read();
    if (!this.scanner.take(closing === ")" ? /^\)/ : /^\}/)) this.scanner.expected(`"${closing}"`);
    this.depth--;
    return inside;
  }

  private extreme(): Expression {
    const { scanner } = this;
    const kind = scanner.take(/^(max|min)/) === "max" ? "max" : "min";
    if (!scanner.take(/^\(/)) scanner.expected('"("');
    const terms = this.enclosed(")", () => this.list());
    if (terms.length === 1)
      scanner.refuse("max and min need two or more values. To keep the best of 2d6, write 2d6kh1");
    return { kind, terms };
  }

  private group(): Expression {
    const { scanner } = this;
    const diceBefore = this.dice;
    const terms = this.enclosed("}", () => this.list());
    if (terms.length === 1 && this.dice - diceBefore > 1 && scanner.peek(/^(k|d|cs|[<>=])/)) {
      scanner.refuse(
        "with no comma in the braces, Roll20 looks at each die and Foundry at their total. For each die, leave out the braces, as in 4d6kh3. For totals, list them, as in {2d6,2d6}kh1",
      );
    }
    const { drop, counting } = new Modifiers(scanner, terms.length).ofGroup();
    if (counting) return { kind: "group", terms, drop, counting };
    if (!dropsAny(drop)) return this.limited({ kind: "sum", terms });
    const isOneEnd = keptOf(terms.length, drop) === 1 && Math.min(drop.lowest, drop.highest) === 0;
    return isOneEnd ? { kind: drop.lowest > 0 ? "max" : "min", terms } : this.limited({ kind: "group", terms, drop });
  }

  /** s8 and sw8 are a Wild Card's roll, and e8 is an Extra's. */
  private traitRoll(): Expression {
    const acing = (sides: number): DicePool => {
      const faces = this.counted(1, { min: 1, max: sides });
      const explosion = sides > 1 && { explodesOn: { min: sides, max: sides } };
      return { kind: "dice", count: 1, faces, drop: { lowest: 0, highest: 0 }, ...explosion };
    };
    const isExtra = this.scanner.take(/^(sw?|e)/) === "e";
    const die = acing(this.sides());
    return isExtra ? die : { kind: "max", terms: [die, acing(WILD_DIE)] };
  }

  private pool(count: number): Expression {
    const { scanner } = this;
    const faces = scanner.take(/^f/) ? FATE : { min: 1, max: scanner.take(/^%/) ? 100 : this.sides() };
    return this.limited(new Modifiers(scanner, count).ofPool(this.counted(count, faces)));
  }

  private sides(): number {
    return this.scanner.number() ?? this.scanner.expected("the number of sides");
  }

  /** Adds these dice to those of the whole roll, and holds them to the limits. */
  private counted(count: number, faces: Bounds): Bounds {
    const { scanner } = this;
    this.dice += count;
    if (this.dice > LIMITS.dice) scanner.refuse(`a roll is limited to ${LIMITS.dice} dice`);
    if (faces.max > LIMITS.sides) scanner.refuse(`a die is limited to ${grouped(LIMITS.sides)} sides`);
    if (count === 0) scanner.refuse("at least one die must be thrown");
    if (faces.max === 0) scanner.refuse("a die needs at least one side");
    return faces;
  }

  private limited(expression: Expression): Expression {
    const bounds = practicalBounds(expression);
    if (Math.max(-bounds.min, bounds.max) > MAX_TOTAL)
      this.scanner.refuse(`a total is limited to ${grouped(MAX_TOTAL)}`);
    if (lengthOf(bounds) > MAX_SPREAD) {
      this.scanner.refuse(`the lowest and highest totals are limited to ${grouped(MAX_SPREAD)} apart`);
    }
    return expression;
  }
}
