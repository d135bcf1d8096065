import type { OddsEntry } from "../study/odds-entry.js";
import type { Setup } from "../systems/system.js";

/** What every scenario has. */
export interface Heading {
  name: string;
  system: string;
  seed: number;
}

export interface FightScenario extends Heading, Setup {
  trials: number;
}

export interface OddsScenario extends Heading {
  rules: object;
  /** If given, every row is simulated too. */
  trials?: number;
  odds: OddsEntry[];
}

/** A checked scenario, with its shorthand written out and its defaults filled in. Plain JSON that reads back to itself. */
export type Scenario = FightScenario | OddsScenario;
