import { z } from "zod";
import { cachedByObject } from "../common/cache.js";
import { LIMITS } from "../common/limits.js";
import { bare, findName, matchName } from "../common/names.js";
import { label } from "../common/shapes.js";
import type { Encounter, Side, System } from "../systems/system.js";
import type { Checker } from "./checker.js";
import { isMap, type Path } from "./path.js";
import { checkHeadCount, checkSideName, readSide, type SideContext } from "./sides.js";

const EXAMPLE = "{ name: gate, sides: { foes: { orc: 3 } } }";

/** The keys of an encounter. */
export const encounterShape = cachedByObject(({ shapes }: System) => ({
  name: label.optional(),
  sides: z.record(z.string(), z.unknown()).optional(),
  ...shapes.encounter?.fight,
}));

/** Drops the keys that were left empty, which would otherwise hide the scenario's own values. */
const filled = (map: object): object =>
  Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined));

function readParty(checker: Checker, { system }: SideContext, given: unknown, path: Path): Partial<Side> {
  const shape = system.shapes.encounter?.party ?? {};
  if (isMap(given) && Object.keys(given).every((key) => findName(key, Object.keys(shape))))
    return filled(checker.checkEach(shape, given, path));
  const keys = Object.keys(shape).join(", ");
  checker.complain(path, `The party is the same in every encounter. Here it takes only these keys: ${keys}.`);
  return {};
}

function readEncounter(
  checker: Checker,
  context: SideContext,
  [party, partySide]: readonly [string, Side],
  given: unknown,
  index: number,
): Encounter {
  const path = ["encounters", index];
  const before = checker.mistakes.length;
  const {
    name = `encounter ${index + 1}`,
    sides: written = {},
    ...field
  } = checker.checkEach(encounterShape(context.system), given, path);
  const entries = Object.entries(written).filter(([, side]) => side !== undefined);
  const isParty = (side: string): boolean => matchName(side, [party]) !== undefined;
  const foes = entries.flatMap(([side, members]) => {
    if (isParty(side)) return [];
    checkSideName(checker, side, [...path, "sides", side]);
    return [[side, readSide(checker, context, members, [...path, "sides", side])] as const];
  });
  const changes = entries
    .filter(([side]) => isParty(side))
    .map(([side, keys]) => [party, readParty(checker, context, keys, [...path, "sides", side])] as const);
  if (foes.length === 0 && checker.mistakes.length === before)
    checker.complain(path, `The encounter "${name}" has no foes. Give it some, as in ${EXAMPLE}.`);
  checkHeadCount(checker, [partySide, ...foes.map(([, side]) => side)], [...path, "sides"]);
  return { name, ...filled(field), sides: Object.fromEntries([...changes, ...foes]) };
}

/** Reads fights in a row. `sides` are the scenario's own, which must be the party alone. */
export function readEncounters(
  checker: Checker,
  context: SideContext,
  sides: ReadonlyMap<string, Side>,
  given: unknown,
): Encounter[] | undefined {
  const refuse = (message: string, path = ["encounters"]): undefined => void checker.complain(path, message);
  if (!context.system.shapes.encounter) return refuse(`The game "${context.system.name}" has no fights in a row.`);
  if (sides.size !== 1) {
    const advice = "Each encounter has its own foes.";
    return refuse(`With encounters, "sides" holds the party alone, and this has ${sides.size} sides. ${advice}`, [
      "sides",
    ]);
  }
  if (!Array.isArray(given) || given.length === 0)
    return refuse(`Expected a list of encounters, such as [${EXAMPLE}].`);
  if (given.length > LIMITS.encounters)
    return refuse(`A scenario is limited to ${LIMITS.encounters} encounters, and this has ${given.length}.`);
  const [party] = sides;
  const encounters = Array.from(given, (one, i) => readEncounter(checker, context, party, one, i));
  for (const [i, { name }] of encounters.entries()) {
    if (encounters.findIndex((other) => bare(other.name) === bare(name)) < i)
      checker.complain(["encounters", i, "name"], `Two encounters are called "${name}". Give each a name of its own.`);
  }
  return encounters;
}
