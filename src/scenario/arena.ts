import { matchName } from "../common/names.js";
import { needsOrder, sideNames, sidesOf } from "../common/side-order.js";
import { suggest } from "../common/suggest.js";
import { fightsOf } from "../systems/encounters.js";
import type { Member, Setup, System } from "../systems/system.js";
import { wordsOf } from "../tables/words.js";
import { NOBODY } from "./sides.js";
import { CellError } from "./varied.js";

/** The scenario's fight with its foes taken out, and the place where monsters go instead. */
export interface Arena {
  readonly party: string;
  /** The name of the monsters' side. */
  readonly foes: string;
  /** Those whom the monsters replace. */
  readonly replaced: readonly Member[];
  /** What a reader must know of how the fight was set up. */
  readonly notes: readonly string[];
  /** The fight with these members on the monsters' side. */
  filled(setup: Setup, members: Member[]): Setup;
  readonly setup: Setup;
}

/** The players' side, or with no players the first. */
export const playersOf = (setup: Pick<Setup, "players" | "sides" | "sideOrder">): string =>
  setup.players === NOBODY ? sideNames(setup)[0] : setup.players;

function encounterAt({ encounters }: Setup, typed: string): number {
  const names = encounters?.map(({ name }) => name) ?? [];
  const name = matchName(typed, names);
  if (name !== undefined) return names.indexOf(name);
  const fault = encounters
    ? `"${typed}" is not one of the encounters.${suggest(typed, names)}`
    : "This file has no encounters.";
  throw new CellError(["rate", "encounter"], fault);
}

/** The first of several fights in a row, as a fight by itself. */
function firstFight(setup: Setup): Setup {
  const { rest: _, ...fight } = fightsOf(setup)[0] as Setup & { rest?: string };
  return fight;
}

function eveningNote({ encounters }: Setup, place: number | undefined): string[] {
  if (!encounters) return [];
  const { name } = encounters[place ?? 0];
  return [
    place === undefined
      ? `The party meets each monster fresh, in one fight on the ground of ${name}. To play all the fights, name one with --encounter.`
      : `The monsters are the foes of ${name}, and the other fights are as written. A win is a win in all of them.`,
  ];
}

export function arenaOf(whole: Setup, system: System, encounter: string | undefined): Arena {
  const place = encounter === undefined ? undefined : encounterAt(whole, encounter);
  const setup = place === undefined ? firstFight(whole) : whole;
  const fight = fightsOf(setup)[place ?? 0];
  const party = playersOf(fight);
  const others = sidesOf(fight).filter(([name]) => name !== party);
  const [foes, side] = others[0] ?? [matchName("foes", [party]) ? "monsters" : "foes", {}];
  // Cover and surprise belong to the scene, and tactics and Bennies to those who are replaced.
  const scene = Object.entries(side).filter(
    ([key, value]) => value !== undefined && Object.hasOwn(system.shapes.encounter?.party ?? {}, key),
  );
  const replaced = others.flatMap(([, { members }]) => members);
  const names = [...new Set(replaced.map(({ name }) => name))];
  const kept = scene.map(([key, value]) => `${wordsOf(key)}${value === true ? "" : `: ${value}`}`);
  const withFoes = <Written>(sides: Record<string, Written>, members: Member[]): Record<string, Written> => {
    const own = Object.entries(sides).filter(([name]) => name === party);
    const theirs = [foes, { ...Object.fromEntries(scene), members }];
    return Object.fromEntries(sideNames(fight)[0] === party ? [...own, theirs] : [theirs, ...own]);
  };
  const order = sideNames(fight)[0] === party ? [party, foes] : [foes, party];
  return {
    party,
    foes,
    replaced,
    setup,
    notes: [
      ...eveningNote(whole, place),
      ...(names.length > 0
        ? [
            `Each monster takes the place of the file's own foes (${names.join(", ")})${kept.length > 0 ? `, and keeps their side's circumstances (${kept.join(", ")})` : ""}.`,
          ]
        : []),
    ],
    filled: (given, members) =>
      given.encounters
        ? {
            ...given,
            encounters: given.encounters.map((one, i) =>
              i === place ? { ...one, sides: withFoes(one.sides, members) } : one,
            ),
          }
        : { ...given, sides: withFoes(given.sides, members), sideOrder: needsOrder(order) ? order : undefined },
  };
}
