import type { z } from "zod";
import type { Fight } from "./simulation.js";

export interface Member {
  character: string;
  name: string;
  /** May be 0, so that a sweep can start without this member. */
  count: number;
}

export interface Side {
  members: Member[];
}

/** The part of a scenario that a game reads, with all shorthand expanded. Plain JSON; each game adds keys. */
export interface Setup {
  rules: object;
  characters: Record<string, object>;
  sides: Record<string, Side>;
  /** The name of the players' side, or "none". */
  players: string;
}

/** Reports a mistake at a path in the scenario. */
export type Complain = (path: readonly (string | number)[], message: string) => void;

/** A game, as scenarios, studies and reports see it. */
export interface System<GameSetup extends Setup = Setup> {
  readonly name: string;
  readonly title: string;
  /** What the game accepts, beside the keys that every game has. Each shape also accepts its own output. */
  readonly shapes: {
    readonly rules: z.ZodType;
    readonly character: z.ZodType;
    readonly member: z.ZodRawShape;
    readonly side: z.ZodRawShape;
    /** Top-level keys. */
    readonly fight: z.ZodRawShape;
  };
  /** Checks what no shape can check alone, and returns the form that paths apply to. Idempotent. */
  resolve(setup: GameSetup, complain: Complain): GameSetup;
  compile(setup: GameSetup): Fight;
  /** The rules in force, in a few words. */
  describeRules(setup: GameSetup): string;
  /** What a reader of the results must know: assumptions, surprises, and what is not simulated. */
  notes(setup: GameSetup): string[];
}
