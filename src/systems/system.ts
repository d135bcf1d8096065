import type { z } from "zod";
import type { Sided } from "../common/side-order.js";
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

/** One of several fights in a row. Each game adds keys, which take the place of the scenario's own. */
export interface Encounter {
  name: string;
  /** The foes. The party may be here too, with no members, for what differs about it in this fight. */
  sides: Record<string, Partial<Side>>;
}

/** The part of a scenario that a game reads, with all shorthand expanded. Plain JSON; each game adds keys. */
export interface Setup extends Sided<Side> {
  rules: object;
  characters: Record<string, object>;
  /** The name of the players' side, or "none". */
  players: string;
  /** With these, `sides` holds the party alone, and `fightsOf` gives each whole fight. */
  encounters?: Encounter[];
}

/** Reports a mistake at a path in the scenario. */
export type Complain = (path: readonly (string | number)[], message: string) => void;

export interface Upgrade {
  readonly label: string;
  /** New values by their paths within the character. */
  readonly changes: Readonly<Record<string, unknown>>;
  /** What it takes, or what else a player must know before taking it. */
  readonly needs?: string;
}

/** Something in a fight that is meant to make a difference: an effect, a weapon or a house rule. */
export interface Part<GameSetup extends Setup = Setup> {
  /** The member or side that has it. Absent for a house rule. */
  readonly owner?: string;
  readonly name: string;
  without(): GameSetup;
  /** Asked only once it has been seen to make no difference. */
  whyIdle(): string | undefined;
}

/** Whose tactics are searched: a side's, or those of one character on it. */
export interface Subject {
  readonly side: string;
  readonly character?: string;
}

export type WrittenTactics = Readonly<Record<string, unknown>>;

/** Gives the tactics to try next, as a scenario would write them, from the best so far. They need not all be possible. */
export type SearchStage = (best: WrittenTactics) => WrittenTactics[];

export interface TacticsSearch {
  /** The subject's tactics as they stand. */
  readonly present: WrittenTactics;
  readonly stages: readonly SearchStage[];
  readonly notes: readonly string[];
}

export type SheetLine = readonly [label: string, text: string];

export interface RuleInForce {
  readonly name: string;
  readonly value: string;
  readonly meaning: string;
  /** Given only for a rule that is overridden. */
  readonly usual?: string;
}

/** A game, as scenarios, studies and reports see it. Cells share parts of their setups, so no method may change one. */
export interface System<GameSetup extends Setup = Setup> {
  readonly name: string;
  /** What the game accepts, beside the keys that every game has. Each shape also accepts its own output. */
  readonly shapes: {
    readonly rules: z.ZodType;
    readonly character: z.ZodType<object>;
    readonly member: z.ZodRawShape;
    readonly side: z.ZodRawShape;
    /** The game's own keys at the top of a scenario. */
    readonly fight: z.ZodRawShape;
    /** In a game that plays fights in a row: an encounter's own keys, and what it may say of the party. */
    readonly encounter?: { readonly fight: z.ZodRawShape; readonly party: z.ZodRawShape };
  };
  /** The top-level keys, other than `characters`, whose entries an included file may add to. */
  readonly shared?: readonly string[];
  /** Built-in rosters as YAML text, by the name that `include` finds them under. */
  readonly rosters?: Readonly<Record<string, string>>;
  /** The character that a pasted text describes, as a scenario would write it. `setting` is the rest of the fight, and `overridden` the keys beside the text. */
  fromStatBlock?(text: string, setting: object, overridden?: readonly string[]): object;
  /** Cuts a pasted text into its stat blocks, each under a name of its own. */
  statBlocksIn?(text: string): Map<string, string>;
  /** A character's worth by the game's own rule of thumb, by which sides with equal totals make a moderate fight. */
  combatRating?(setup: GameSetup, character: string): number;
  /** Roughly how long each of its fighters takes to play, where one in a plain Savage Worlds melee takes 1. It sets the forecast of time left. */
  costPerFighter?(fight: GameSetup): number;
  /**
   * Makes the checks that span several keys, and returns the setup in the form that paths refer to. Resolving that
   * again changes nothing.
   */
  resolve(setup: GameSetup, complain: Complain): GameSetup;
  compile(setup: GameSetup): Fight;
  /** The rules in force, in a few words. */
  describeRules(setup: GameSetup): string;
  rules(choice: GameSetup["rules"]): RuleInForce[];
  /** What a reader of the results must know: assumptions, surprises, and what is not simulated. */
  notes(setup: GameSetup): string[];
  /** Those of the notes that say what was assumed of the fighters, each worded once for all of these setups. */
  assumptions?(setups: readonly GameSetup[]): string[];
  /** The dice from one size to another, both included, for ranges such as d4..d12. */
  dieSteps(from: string, to: string): string[];
  /** How each side fights, in a few words. `isWatched` lets it compile the fight, to see what the fighters really choose. */
  describeTactics(setup: GameSetup, isWatched: boolean): string;
  /** Written tactics as advice to a player, in sentences. */
  tacticsInWords?(tactics: WrittenTactics): string;
  /** The tactics that `tactics` tries. Throws an InputError if the game has none for this subject. */
  searchTactics(setup: GameSetup, subject: Subject): TacticsSearch;
  /** A part of something comes before the whole of it. */
  partsOf(setup: GameSetup): Part<GameSetup>[];
  /** The steps by which a character grows, in a game that has them. */
  readonly ranks?: readonly string[];
  rankOf?(setup: GameSetup, character: string): string | undefined;
  /** The improvements that `weights` prices for a character. With a rank, only those that its next step can buy. */
  upgrades(setup: GameSetup, character: string, rank?: string): Upgrade[];
  /** The figures that a character fights with, for people to read. */
  sheet(setup: GameSetup, character: string): SheetLine[];
}
