import { stage } from "../fight/stage.js";

export { face, sum, trait } from "../fight/stage.js";

export const WAITS = { bennies: [], actions: ["wait"] };
const SWORD = { name: "sword", damage: "Str+d6" };

/** Parry 5 and Toughness 5, with no Bennies. */
export const person = (own = {}) => ({
  wildCard: true,
  skills: { fighting: "d6" },
  weapons: [SWORD],
  bennies: 0,
  tactics: WAITS,
  ...own,
});

export const STRIKES = { bennies: [], actions: ["attack"] };

/** A mage with 20 Power Points, who casts as `order` says in round 0 and then waits, beside a friend and against a foe. */
export function casting(order, { mage, friend, foe, foes = 1, powers, ...scenario } = {}) {
  const step = typeof order === "string" ? { cast: order } : order;
  const table = stage({
    rules: "swade",
    characters: {
      mage: person({
        attributes: { smarts: "d8" },
        skills: { spellcasting: "d12", fighting: "d6" },
        powerPoints: 20,
        powers: [step.cast],
        ...mage,
        tactics: { bennies: [], actions: [{ if: { round: 0 }, ...step }, "wait"], ...mage?.tactics },
      }),
      friend: person(friend),
      foe: person(foe),
    },
    sides: { party: ["mage", "friend"], foes: { foe: foes } },
    ...(powers && { powers }),
    ...scenario,
  });
  const [caster, ally, enemy] = ["mage", "friend", foes > 1 ? "foe 1" : "foe"].map(table.fighter);
  table.battle.isMidRound = true;
  return {
    ...table,
    mage: caster,
    friend: ally,
    foe: enemy,
    cast: (rolls, others = {}) => table.turn("mage", { mage: rolls, ...others }),
    spent: () => table.score("mage", "powerPointsSpent"),
  };
}

export const textOf = (events) => events.map(({ text }) => text).join(" ");

/** The sum of the modifiers that a power gave to the first roll of this kind. */
export const modifierFrom = (events, kind, label) =>
  events
    .find((event) => event.kind === kind)
    .roll.modifiers.filter(({ name }) => name.toLowerCase().startsWith(label))
    .reduce((total, { value }) => total + value, 0);
