import { requireName } from "../../common/names.js";
import { parseWhole } from "../../common/typed-values.js";
import type { Dice } from "../../dice/stream.js";
import { d6 } from "./checks.js";

/** What a confused character may do in a round. */
export const BEHAVIOURS = {
  attacksAnyone: "Deadliest attack, on anyone",
  attacksFoe: "Deadliest attack, on its worst foe",
  attacksNearest: "Deadliest attack, on the nearest",
  panics: "Panicked",
  throws: "Throws what it holds",
  attacksWeakly: "Weakest attack, on the nearest",
  drops: "Drops what it holds",
  stares: "Stares",
  walks: "Walks at random",
  runs: "Runs at random",
  hallucinates: "Fights phantoms",
  falls: "Falls prone",
  sits: "Sits down",
  unspecified: "Unspecified",
  lucid: "In control",
} as const;
export type Behaviour = keyof typeof BEHAVIOURS;

/** The rows of the table that call for another roll, or that last longer than one round. */
const SPECIAL = ["lengthens", "screams", "lucidD6", "lucidMinute"] as const;
export type Row = Behaviour | (typeof SPECIAL)[number];

const BOOK_TABLE: readonly Row[] = [
  "lengthens",
  "attacksAnyone",
  "attacksFoe",
  "attacksNearest",
  "panics",
  "screams",
  "throws",
  "attacksWeakly",
  "drops",
  "stares",
  "walks",
  "runs",
  "hallucinates",
  "falls",
  "sits",
  "unspecified",
  "unspecified",
  "lucid",
  "lucidD6",
  "lucidMinute",
];

export const ROUNDS_A_MINUTE = 10;

/** A scenario's own behaviours, by the number of the table row that each replaces. */
export type OwnRows = Record<string, Behaviour>;

export const parseRowNumber = (typed: unknown): string => String(parseWhole(typed, 1, BOOK_TABLE.length));

export const parseBehaviour = (typed: unknown): Behaviour =>
  requireName(String(typed).trim(), Object.keys(BEHAVIOURS) as Behaviour[], "behaviour");

export const tableWith = (own: OwnRows = {}): Row[] => BOOK_TABLE.map((row, i) => own[i + 1] ?? row);

const PANIC_INDEX = BOOK_TABLE.indexOf("panics");

/**
 * Whether the row at this index is rolled again. In one round, confusion is lengthened only once. A screamer ignores
 * row 5 by its number, so a scenario's own rows always leave it something to do.
 */
export const isIgnored = (table: readonly Row[], index: number, lengthened: boolean, screaming: boolean): boolean =>
  (table[index] === "lengthens" && lengthened) || (index === PANIC_INDEX && screaming);

/** Plays a spell of confusion with random dice. Lucid rounds count towards its length. */
export class Confusion {
  roundsLeft = 0;
  private lucidLeft = 0;

  constructor(private readonly table: readonly Row[]) {}

  start(rounds: number): void {
    this.roundsLeft = rounds;
    this.lucidLeft = 0;
  }

  /** Plays one round, and returns what the character does in it. */
  next(dice: Dice): Behaviour {
    const row = this.lucidLeft > 0 ? "lucid" : this.roll(dice);
    this.roundsLeft--;
    this.lucidLeft = Math.max(0, this.lucidLeft - 1);
    return row;
  }

  private roll(dice: Dice): Behaviour {
    let lengthened = false;
    let screaming = false;
    for (;;) {
      const index = dice.below(this.table.length);
      if (isIgnored(this.table, index, lengthened, screaming)) continue;
      const row = this.table[index];
      if (row === "lengthens") {
        lengthened = true;
        this.roundsLeft += d6(dice);
      } else if (row === "screams") screaming = true;
      else if (row === "lucidD6" || row === "lucidMinute") {
        this.lucidLeft = row === "lucidD6" ? d6(dice) : ROUNDS_A_MINUTE;
        return "lucid";
      } else return row;
    }
  }
}
