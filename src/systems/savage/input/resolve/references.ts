import { grouped } from "../../../../common/format.js";
import { nearName, suggest } from "../../../../common/suggest.js";
import type { Complain } from "../../../system.js";
import type { WrittenSetup } from "../../catalog/entries.js";
import { CATALOG, findTalent } from "../../catalog/lookup.js";
import { alternativesIn, parseRequirement, RANKS, WEAPON_SKILL } from "../../catalog/requirement.js";
import type { Effect } from "../../model/effect.js";
import { ALOFT, BENNY, BERSERK, INFLICTIONS, isInfliction } from "../../model/effect.js";
import { STATES } from "../../model/flags.js";
import { OWN_STATE, POWER_POINTS } from "../../model/power.js";
import type { FighterWhen, When } from "../../model/when.js";
import { splitNegated } from "../../model/when.js";
import { ATTRIBUTES, SKILLS } from "../../rules/traits.js";

/** A fighter looks through all its counters to find one. */
const MOST_COUNTERS = 1_000;

type Path = (string | number)[];

/** A state or a counter, and where the scenario names it. */
type Mention = readonly [name: string, path: Path];

/** Every value under this key, at any depth. */
function allUnder<Value>(wanted: string, root: object): [Value, Path][] {
  const found: [Value, Path][] = [];
  const path: Path = [];
  function search(node: object): void {
    for (const key in node) {
      const inner: unknown = node[key as keyof object];
      path.push(Array.isArray(node) ? Number(key) : key);
      if (key === wanted) found.push([inner as Value, [...path]]);
      if (typeof inner === "object" && inner !== null) search(inner);
      path.pop();
    }
  }
  search(root);
  return found;
}

/** Complains of each state that is not defined, and each counter that nothing fills. Either would quietly do nothing. */
export function checkReferences(setup: WrittenSetup, complain: Complain): void {
  // A character or an Edge may itself be called "effects".
  const effects = allUnder<Effect[]>("effects", setup).flatMap(([list, path]) =>
    Array.isArray(list) ? list.map((effect, i): [Effect, Path] => [effect, [...path, i]]) : [],
  );
  const conditions = [
    ...effects.map(([{ when }, path]): [When | undefined, Path] => [when, [...path, "when"]]),
    ...allUnder<When | undefined>("if", setup),
  ].flatMap(([when, path]): [FighterWhen | undefined, Path][] => [
    [when, path],
    [when?.target, [...path, "target"]],
  ]);

  const states: Mention[] = [
    ...effects.flatMap(([{ state }, path]): Mention[] =>
      state && !isInfliction(state) && !(state === OWN_STATE && path.includes("powers"))
        ? [[state, [...path, "state"]]]
        : [],
    ),
    ...conditions.flatMap(([when, path]) =>
      splitNegated(when?.states)
        .flat()
        .map((name): Mention => [name, [...path, "states"]]),
    ),
  ];
  const defined = [BERSERK, ALOFT, ...Object.keys(setup.states ?? {})];
  for (const [name, path] of states.filter(([one]) => !defined.includes(one))) {
    const known = path.at(-1) === "state" ? [...INFLICTIONS, ...defined] : defined;
    complain(
      path,
      Object.hasOwn(STATES, name) && path.at(-1) === "states"
        ? `"${name}" is one of the rules' own states. Ask about it with "${name}: true".`
        : `"${name}" is not a known state.${suggest(name, known)} A state of your own goes under "states" at the top of the file.`,
    );
  }

  const counters: Mention[] = [
    ...effects.flatMap(([{ spend }, path]): Mention[] =>
      spend && spend !== BENNY && spend !== POWER_POINTS ? [[spend, [...path, "spend"]]] : [],
    ),
    ...conditions.flatMap(([when, path]) =>
      Object.keys(when?.counters ?? {}).map((name): Mention => [name, [...path, "counters"]]),
    ),
  ];
  const filled = [...new Set(effects.flatMap(([{ counter, by = 0 }]) => (counter && by > 0 ? counter : [])))];
  if (filled.length > MOST_COUNTERS) {
    complain(
      [],
      `A scenario is limited to ${grouped(MOST_COUNTERS)} counters, and this has ${grouped(filled.length)}.`,
    );
    return;
  }
  for (const [name, path] of counters.filter(([one]) => !filled.includes(one))) {
    complain(path, `Nothing adds to the counter "${name}".${suggest(name, filled)} Fill it with a change of "count".`);
  }
}

/** Complains of each requirement that no character could ever meet, since its Edge would quietly never be offered. */
export function checkRequirements(setup: WrittenSetup, complain: Complain): void {
  const skills = Object.values(setup.characters).flatMap((character) => Object.keys(character.skills));
  const traits = [...ATTRIBUTES, ...SKILLS.keys(), WEAPON_SKILL, ...skills];
  const isKnown = (name: string): boolean => findTalent(name, setup) !== undefined;
  for (const [name, { requires = [] }] of Object.entries(setup.edges ?? {})) {
    const object = (message: string): void => complain(["edges", name, "requires"], message);
    for (const requirement of requires.map(parseRequirement)) {
      if (
        requirement.kind === "Edge" &&
        !isKnown(requirement.name) &&
        !alternativesIn(requirement.name).every(isKnown)
      ) {
        const known = [...RANKS, ...Object.keys({ ...CATALOG.edges, ...setup.edges })];
        const hint =
          suggest(requirement.name, known) || ' Write a Rank, "Wild Card", a die such as "Fighting d8", or an Edge.';
        object(`"${requirement.name}" is not a known requirement.${hint}`);
      }
      for (const trait of requirement.kind === "die" ? requirement.traits : []) {
        const near = nearName(trait, traits);
        if (near !== undefined && !traits.includes(trait))
          object(`"${trait}" is not a known Trait. Did you mean "${near}"?`);
      }
    }
  }
}
