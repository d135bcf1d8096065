import { STATES } from "../../../src/systems/savage/model/flags.js";
import { PRESETS } from "../../../src/systems/savage/rules/rule.js";
import { face, stage, sum, trait } from "./stage.js";

export const SWORD = { name: "sword", damage: "Str+d6" };
export const DAGGER = { name: "dagger", damage: "Str+d4" };

/** A Wild Card with a d8 in everything can roll any total from 3 to 23. It has Parry 6 and Toughness 6. */
const character = ({ attributes, skills, tactics, actions, spends = [], ...rest }) => ({
  wildCard: true,
  attributes: { agility: "d8", smarts: "d8", spirit: "d8", strength: "d8", vigor: "d8", ...attributes },
  skills: { fighting: "d8", athletics: "d8", ...skills },
  weapons: [SWORD],
  tactics: { bennies: spends, actions, ...tactics },
  ...rest,
});

/** `hero` and any `ally` against `foe` and any `minion`. Under `as`, each has what belongs to a member of a side. */
export function scenarioOf({ hero = {}, ally, foe = {}, minion, heroes, foes, ...field } = {}) {
  const characters = {};
  const side = (cast, rest) => ({
    ...rest,
    members: Object.entries(cast).flatMap(([name, given]) => {
      if (!given) return [];
      const { as, ...written } = given;
      characters[name] = character(written);
      return [{ character: name, ...as }];
    }),
  });
  return { ...field, characters, sides: { heroes: side({ hero, ally }, heroes), foes: side({ foe, minion }, foes) } };
}

export const melee = (options) => stage(scenarioOf(options));

/** Without a recorder, the kernel takes the shortcuts of a bulk run. */
export function unrecorded(options) {
  const fight = melee(options);
  fight.battle.recorder = null;
  return fight;
}

/** Rows of [name, setup, expected] become one for each preset. A list of three is reference, swade and deluxe. */
export const inPresets = (rows) =>
  rows.flatMap(([name, setup, expected]) =>
    (Array.isArray(expected) ? expected : [expected]).flatMap((value, i) =>
      value === null
        ? []
        : [[`${name} (${PRESETS[i]})`, { ...setup, rules: { preset: PRESETS[i], ...setup.rules } }, value]],
    ),
  );

function least(holds, lowest = 3) {
  for (let total = lowest; total < 24; total++) if (holds(total)) return total;
  return Number.POSITIVE_INFINITY;
}

/** Whether a step asks for more dice than it was given, as a hit does for its damage. */
function rollsOn(step) {
  try {
    step();
    return false;
  } catch (error) {
    if (/needs a "rolled", not undefined/.test(error.message)) return true;
    throw error;
  }
}

/** The least that the hero's dice must show to hit, after whatever `before` does and its `earlier` rolls of the turn. */
export const leastHit = ({ before, earlier = [], ...options }) =>
  least((total) => {
    const fight = unrecorded(options);
    before?.(fight);
    return rollsOn(() => fight.turn("hero", { hero: [...earlier, trait(total)] }));
  });

/** The least that the hero's damage dice must show to Shake the foe, after a `hit` that has no raise. */
export const leastShake = ({ before, hit = 7, lowest, ...options }) =>
  least((total) => {
    const fight = unrecorded(options);
    before?.(fight);
    fight.turn("hero", { hero: [trait(hit), sum(total)] });
    return has(fight, "foe", "shaken");
  }, lowest);

export const has = (fight, name, state) => fight.fighter(name).is(STATES[state]);

export const statesOf = (fight, name) => Object.keys(STATES).filter((state) => has(fight, name, state));

/** What was added to each roll of these events. */
export const modifiersOf = (events) => events.flatMap(({ roll }) => (roll ? [roll.total - roll.dice] : []));

/** A total that misses Parry 6 even at +2. */
export const MISS = trait(3);

/** A hit on Parry 6 with no raise, and its damage. */
export const blow = (damage) => [trait(7), sum(damage)];

/** A 2 on the Injury Table, which changes nothing. */
export const INJURY = [face(1), face(1), face(1)];
