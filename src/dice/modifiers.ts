import { throwOf } from "./die.js";
import { type Bounds, type DicePool, dropsAny, isWithin, keptOf, lengthOf, type Selection } from "./expression.js";
import { type FaceTest, flagFor, inclusiveText, isStrict, passing, readTest, SIGN, strictText } from "./face-test.js";
import type { Scanner } from "./scanner.js";

/** Reads what follows a pool's dice or a group's braces. The order in which they are written makes no difference. */
export class Modifiers {
  private readonly seen = new Set<string>();
  private readonly drop = { lowest: 0, highest: 0 };
  private success?: Bounds;
  private failure?: Bounds;
  private reroll: DicePool["reroll"];
  private explosion?: { on: Bounds; isOneDie: boolean };

  constructor(
    private readonly scanner: Scanner,
    private readonly count: number,
  ) {}

  ofGroup(): Selection {
    while (this.selects());
    return this.selection();
  }

  ofPool(faces: Bounds): DicePool {
    while (this.rerolls(faces) || this.explodes(faces) || this.selects());
    const { scanner, count, reroll, explosion } = this;
    const pool: DicePool = { kind: "dice", count, faces, ...this.selection(), ...(reroll && { reroll }) };
    if (throwOf(pool).final.length === 0) scanner.refuse("every face is rerolled, so it would never end");
    // A d1 never explodes.
    if (!explosion || lengthOf(faces) === 1) return pool;
    const exploding = { ...pool, explodesOn: explosion.on };
    const { final, depth } = throwOf(exploding);
    if (final.length === 0) scanner.refuse("every face explodes, so it would never end");
    if (depth === 0) scanner.refuse("every face that explodes is rerolled first");
    if (!pool.counting || explosion.isOneDie) return exploding;
    if (dropsAny(pool.drop)) {
      scanner.refuse(
        "a keep chooses among whole chains, but after ! or x a count is of single throws. Write !! to keep and count whole chains, or leave out the keep",
      );
    }
    return { ...exploding, countsThrows: true };
  }

  private selection(): Selection {
    const { drop, success, failure } = this;
    if (failure && !success)
      this.scanner.refuse("failures are taken off successes, so write both, as in 5d10cs>=6df=1");
    return { drop, ...(success && { counting: { success, ...(failure && { failure }) } }) };
  }

  private selects(): boolean {
    return this.counts() || this.keeps() || this.drops() || this.refusesBareTest();
  }

  private once(what: string): void {
    if (this.seen.has(what)) this.scanner.refuse(`the same dice can have only one ${what}`);
    this.seen.add(what);
  }

  private test(): FaceTest {
    return readTest(this.scanner) ?? this.scanner.expected("a face or a test such as >=5");
  }

  /** After a mark that Roll20 shares with other tools, > and < could mean two things. */
  private unambiguous(test: FaceTest, start: number, mark: string): Bounds {
    if (!isStrict(test)) return passing(test);
    const [including, excluding] = [inclusiveText(test), strictText(test)].map((text) =>
      this.scanner.rewritten(start, mark + text),
    );
    this.scanner.refuse(
      `${test.sign}${test.number} includes the ${test.number} in Roll20, but not in other tools. To include it, write ${including}. To leave it out, write ${excluding}`,
    );
  }

  /** Those of a die's faces that pass. */
  private among(faces: Bounds, { min, max }: Bounds, what: string): Bounds {
    const on = { min: Math.max(min, faces.min), max: Math.min(max, faces.max) };
    if (!isWithin(on.min, on)) this.scanner.refuse(`the die shows ${faces.min} to ${faces.max}, so no face ${what}`);
    return on;
  }

  private rerolls(faces: Bounds): boolean {
    const { scanner } = this;
    const start = scanner.position;
    const mark = scanner.take(/^r[ro]?/);
    if (!mark) return false;
    if (mark === "r") this.refuseBareReroll(start, readTest(scanner) ?? { sign: "=", number: faces.min });
    this.once("reroll. For several faces, write a test such as <=2");
    const test = this.test();
    const on = mark === "ro" ? this.unambiguous(test, start, mark) : passing(test);
    this.reroll = { on: this.among(faces, on, "is rerolled"), once: mark === "ro" };
    return true;
  }

  private refuseBareReroll(start: number, test: FaceTest): never {
    const [once, always] = ["ro", "rr"].map((mark) => this.scanner.rewritten(start, mark + inclusiveText(test)));
    const strictly = isStrict(test) ? `. If a ${test.number} is to stand, make the test ${strictText(test)}` : "";
    this.scanner.refuse(
      `r means different things in different tools. To reroll once, write ${once}. To reroll until it is gone, write ${always}${strictly}`,
    );
  }

  private explodes(faces: Bounds): boolean {
    const { scanner } = this;
    const start = scanner.position;
    // In x=8 the sign belongs to the test.
    const mark = scanner.take(/^(!!?|x(=(?!\s*\d))?)/);
    if (!mark) return false;
    if (scanner.peek(/^[op]/)) scanner.refuse("dice that explode only once, or that penetrate, are not modelled");
    if (faces.min < 1) scanner.refuse("Fate dice cannot explode");
    if (mark.startsWith("x") && dropsAny(this.drop)) {
      scanner.refuse("dice explode before any are dropped, unlike in Foundry. If that is meant, write the x first");
    }
    this.once("explosion. For several faces, write a test such as >=9");
    const test = readTest(scanner) ?? { sign: "=", number: faces.max };
    if (!test.sign && (mark === "x" || test.number < faces.max)) this.refuseBareFace(start, mark, test.number);
    const on = mark.startsWith("!") ? this.unambiguous(test, start, mark) : passing(test);
    this.explosion = { on: this.among(faces, on, "explodes"), isOneDie: mark.length === 2 };
    return true;
  }

  private refuseBareFace(start: number, mark: string, face: number): never {
    const written = (text: string): string => this.scanner.rewritten(start, `${text}${face}`);
    const other =
      mark === "x"
        ? `To multiply, write ${written("*")}`
        : `To explode on ${face} or more, write ${written(`${mark}>=`)}`;
    this.scanner.refuse(
      `${mark}${face} means different things in different tools. ${other}. To explode on ${face} alone, write ${written(`${mark}=`)}`,
    );
  }

  private keeps(): boolean {
    const mark = this.scanner.take(/^k[hl]?/);
    if (!mark) return false;
    for (const end of ["lowest", "highest"]) this.onlyChoice(end);
    const kept = this.scanner.number() ?? 1;
    if (kept < 1 || kept > this.count)
      this.scanner.refuse(`the number kept must be from 1 to the ${this.count} thrown`);
    this.drop[mark === "kl" ? "highest" : "lowest"] = this.count - kept;
    return true;
  }

  private drops(): boolean {
    const { scanner, count, drop } = this;
    // After a space, d4 is more likely a die that has lost its plus sign.
    const mark = scanner.take(scanner.isAtSpace ? /^d[hl]/ : /^d([hl]|(?=\d))/);
    if (!mark) return false;
    const end = mark === "dh" ? "highest" : "lowest";
    this.onlyChoice(end);
    drop[end] = scanner.number() ?? 1;
    if (keptOf(count, drop) < 1) scanner.refuse(`the number dropped must be less than the ${count} thrown`);
    return true;
  }

  /** Tools disagree on what a second keep chooses among. */
  private onlyChoice(end: string): void {
    if (this.seen.has(end)) this.scanner.refuse("write one keep, or a drop from each end, as in 5d6dl1dh1");
    this.seen.add(end);
  }

  private counts(): boolean {
    const start = this.scanner.position;
    const mark = this.scanner.take(/^(cs|df|f(?![a-z]))/);
    if (!mark) return false;
    this.once(mark === "cs" ? "test of success" : "test of failure");
    const test = this.test();
    this[mark === "cs" ? "success" : "failure"] = mark === "f" ? this.unambiguous(test, start, mark) : passing(test);
    return true;
  }

  private refusesBareTest(): false {
    const { scanner } = this;
    if (this.success || !scanner.peek(SIGN)) return false;
    const start = scanner.position;
    const test = this.test();
    const counted = (text: string): string => scanner.rewritten(start, `cs${text}`);
    const strictly = isStrict(test) ? `, or ${counted(strictText(test))} if a ${test.number} is no success` : "";
    return scanner.refuse(
      `${test.sign}${test.number} means different things in different tools. To count successes, write ${counted(inclusiveText(test))}${strictly}. To test the total, leave it out and give ${flagFor(test)}`,
    );
  }
}
