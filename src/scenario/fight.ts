import { z } from "zod";
import { cachedByObject } from "../common/cache.js";
import { LIMITS } from "../common/limits.js";
import { matchName } from "../common/names.js";
import { label, setOf } from "../common/shapes.js";
import { needsOrder } from "../common/side-order.js";
import { suggest } from "../common/suggest.js";
import type { Setup, Side, System } from "../systems/system.js";
import { readCharacters } from "./characters.js";
import type { Checker } from "./checker.js";
import { readEncounters } from "./encounters.js";
import { checkHeadCount, checkSideName, NOBODY, readSide, type SideContext } from "./sides.js";

/** The sides of a tournament's duels. */
export const SEATS = ["players", "foes"];

const named = z.record(z.string(), z.unknown());

/** The top-level keys of a fight. */
export const fightShape = cachedByObject(
  ({ shapes }: System): z.ZodRawShape => ({
    rules: shapes.rules,
    ...shapes.fight,
    characters: named,
    sides: named,
    sideOrder: setOf(label).optional(),
    players: label.optional(),
    encounters: z.unknown().optional(),
  }),
);

/** The output of `fightShape`. A required key may be missing if a mistake has been reported. */
export interface FightDraft {
  rules: object;
  characters?: Record<string, unknown>;
  sides?: Record<string, unknown>;
  sideOrder?: string[];
  players?: string;
  encounters?: unknown;
}

export interface FightOptions {
  /** Characters that are known to be valid, and need no checking. */
  alreadyChecked?: readonly unknown[];
  /** True if the fight needs no sides, as in a tournament, which makes its own. */
  sideless?: boolean;
  /** True if one side is enough, as in a rating, which brings its own foes. */
  needsNoFoes?: boolean;
  /** True if some home-made Edges, powers or the like were left out of the draft, for a mistake among them. */
  lacksEntries?: boolean;
}

/** Returns the fight with all shorthand written out. It may be incomplete if the checker has recorded a mistake. */
export function readFight(
  checker: Checker,
  system: System,
  draft: FightDraft,
  { alreadyChecked = [], sideless = false, needsNoFoes = false, lacksEntries = false }: FightOptions = {},
): Setup | undefined {
  const before = checker.mistakes.length;
  const { encounters: given, ...setting } = draft;
  const characters = readCharacters(checker, system, draft.characters ?? {}, setting, alreadyChecked);
  if (!draft.characters || !(draft.sides || sideless)) return undefined;
  const context = { system, characters: Object.keys(draft.characters) };
  const sides = sideless ? new Map<string, Side>() : readSides(checker, context, draft, needsNoFoes);
  if (sideless && given !== undefined)
    checker.complain(["encounters"], "A tournament makes its own fights, and takes no encounters.");
  const encounters = sideless || given === undefined ? undefined : readEncounters(checker, context, sides, given);
  const players = readPlayers(checker, draft.players, sideless ? SEATS.slice(0, 1) : [...sides.keys()]);
  const isWhole = checker.mistakes.length === before;
  const sideOrder = needsOrder([...sides.keys()]) ? [...sides.keys()] : undefined;
  const setup = {
    ...setting,
    characters,
    sides: isWhole ? Object.fromEntries(sides) : {},
    sideOrder,
    players,
    ...(isWhole && encounters && { encounters }),
  };
  return system.resolve(setup, (path, message) => {
    // What was left out for an earlier mistake would draw false complaints.
    if (!lacksEntries && (isWhole || path[0] !== "sides")) checker.complain(path, message);
  });
}

/** Reads the sides in the file's order, unless `sideOrder` gives another, as it may in a scenario saved as JSON. */
function readSides(
  checker: Checker,
  context: SideContext,
  { sides: given = {}, sideOrder = [], encounters }: FightDraft,
  needsNoFoes: boolean,
): Map<string, Side> {
  const written = checker.entries(given, ["sides"]).map(([name]) => name);
  const first = sideOrder.flatMap((typed, i) => {
    const name = matchName(typed, written);
    if (!name) checker.complain(["sideOrder", i], `"${typed}" is not one of the sides.${suggest(typed, written)}`);
    return name ?? [];
  });
  const entries = [...new Set([...first, ...written])].map((name) => [name, given[name]] as const);
  if ((entries.length < (needsNoFoes ? 1 : 2) && encounters === undefined) || entries.length > LIMITS.fighters) {
    checker.complain(["sides"], `A fight needs from 2 to ${LIMITS.fighters} sides, and this has ${entries.length}.`);
  }
  const sides = new Map<string, Side>();
  for (const [name, side] of entries) {
    const path = ["sides", name];
    checkSideName(checker, name, path);
    sides.set(name, readSide(checker, context, side, path));
  }
  checkHeadCount(checker, [...sides.values()]);
  return sides;
}

function readPlayers(checker: Checker, typed: string | undefined, sides: string[]): string {
  if (typed === undefined) return sides[0];
  const choices = [...sides, NOBODY];
  const players = matchName(typed, choices);
  if (!players) checker.complain(["players"], `"${typed}" is not one of the sides.${suggest(typed, choices)}`);
  return players ?? NOBODY;
}
