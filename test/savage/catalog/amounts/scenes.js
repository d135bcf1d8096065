// Scenes that several talents are measured in.
import { blow, DAGGER, INJURY, MISS, SWORD } from "../../fight/kit.js";
import { trait } from "../../fight/stage.js";
import { foeRolls, heroRolls } from "./gauges.js";

export const GUN = { name: "gun", damage: "2d6", range: "12/24/48", shots: 60, semiAuto: true };
export const SPELL = {
  skills: { spellcasting: "d8" },
  weapons: [{ name: "spell", damage: "2d6", skill: "spellcasting" }],
};
export const EXTRA = { wildCard: false };
export const UNARMED = { weapons: [] };
export const TWO_BLADES = { weapons: [SWORD, { ...DAGGER, offHand: true }] };
/** Nothing hits it, and its shield denies the bonus for two weapons. */
export const WALL = { parry: 20, weapons: [SWORD, { name: "shield", parry: 1 }] };

export const tagged = (...tags) => ({ weapons: [{ ...SWORD, tags }] });
export const wounded = (wounds) => ({ hero: { as: { wounds } } });
export const aimedAt = (at) => ({ actions: [{ do: "attack", at }] });
export const shooter = (more, gun) => ({ weapons: [{ ...GUN, ...gun }], skills: { shooting: "d8" }, ...more });

/** The hero shoots at short range, where a 4 hits. */
export const shot = ({ hero, gun, ...more } = {}) => ({ distance: 10, hero: shooter(hero, gun), ...more });

/** The foe's hits put a state on the hero. */
export const inflicting = (effect, tags = []) => ({ ...tagged(...tags), effects: [{ change: "inflict", ...effect }] });

// In each of these the hero makes one Trait roll.
export const UNSHAKE = { turns: [foeRolls(blow(9)), heroRolls(MISS)] };
export const UNSTUN = {
  rules: { distractedPenalty: 0 },
  foe: inflicting({ state: "stunned" }),
  turns: [foeRolls(blow(2)), heroRolls(MISS)],
};
export const SOAK = { hero: { spends: ["soak"] }, turns: [foeRolls(blow(10), [MISS])] };
export const FEAR = { foe: { fear: 0 }, opening: { hero: [trait(7)] } };
export const DIVE = {
  distance: 10,
  foe: shooter({}, { template: "small", evadable: true }),
  turns: [foeRolls([trait(5)], [trait(7)])],
};
export const INTIMIDATED = {
  foe: { skills: { intimidation: "d8" }, actions: ["intimidate"] },
  turns: [foeRolls([trait(5)], [MISS])],
};
export const POISONED = { foe: inflicting({ state: "prone", of: ["poison"] }), turns: [foeRolls(blow(2))] };

/** The hero is Incapacitated, and a round later rolls against Bleeding Out. */
export const dying = (incapacitation, ...bleeding) => ({
  ...wounded(3),
  ally: {},
  foe: { tactics: { target: "hero" } },
  turns: [foeRolls(blow(10), [incapacitation, ...INJURY]), [[], { hero: bleeding }]],
});

export const AMBUSHED = {
  heroes: { surprised: true },
  hero: { skills: { notice: "d8" } },
  turns: [[[], { hero: [trait(7)] }]],
};
export const THROW = { distance: 3, hero: { weapons: ["dagger"], actions: ["throw"] } };
export const CLAWS = { weapons: [{ ...SWORD, natural: true }] };

/** The hero is an Extra, and its ally has the talent. */
export const COMMANDED = { owner: "ally", hero: EXTRA, foe: { tactics: { target: "hero" } } };

export const TAUNTED = { foe: { skills: { taunt: "d8" }, actions: ["taunt"] }, turns: [foeRolls([trait(5)], [MISS])] };

/** The hero Taunts or Intimidates the foe. `dice` are those of its turn. */
export const jeering = (action, dice = { hero: [trait(7)] }, more = {}) => ({
  hero: { skills: { taunt: "d8", intimidation: "d8" }, actions: [action], tactics: { target: "foe" } },
  turns: [["hero", dice]],
  ...more,
});

/** The hero Supports, with four allies to choose from. */
export const supporting = (skill, dice, more) => ({
  rules: { helping: "support" },
  hero: { skills: { [skill]: "d8" }, actions: [{ do: "support", skill }] },
  ally: { as: { count: 4 } },
  turns: [heroRolls(...dice)],
  ...more,
});
