import { blow, MISS } from "../../fight/kit.js";
import { face, sum, trait } from "../../fight/stage.js";
import { foeRolls, heroRolls, leftWith, rolls, told } from "./gauges.js";

const caster = (cast, more) => ({
  skills: { spellcasting: "d8" },
  powerPoints: 10,
  powers: [cast],
  actions: [{ cast }],
  ...more,
});

/** Of 10 Power Points, after a bolt that costs 1. */
const afterBolt = (...dice) =>
  leftWith("powerPoints", { distance: 10, hero: caster("bolt"), turns: [heroRolls(...dice)] });

const recharge = (talent, preset) => leftWith("profile", { hero: caster("bolt") })(talent, preset).recharge;
const psion = (cast) => ({ hero: caster(cast, { skills: { psionics: "d8" } }), turns: [heroRolls(trait(5))] });

/** It spends 2 Power Points of 20 in each of six turns, and then has a Joker. */
const surging = (...dice) => ({
  hero: caster("stun", { powerPoints: 20, actions: [{ cast: "stun", if: { round: 0 } }, "wait"] }),
  foe: { actions: ["wait"] },
  turns: [...Array(6).fill(["hero", { hero: [trait(5)], foe: [trait(7)] }]), [["Joker", "2 of Clubs"], { hero: dice }]],
});

export const ARCANE_EDGES = {
  Channeling: [
    ["a raise", afterBolt(trait(9), sum(3)), 10],
    ["no raise", afterBolt(trait(5), sum(2)), 9],
  ],
  Wizard: [["a raise", afterBolt(trait(9), sum(3)), 9, 10]],
  Concentration: [
    ["deflection", told(/for (\d+) rounds/, { hero: caster("deflection"), turns: [heroRolls(trait(5))] }), [10], [6]],
  ],
  "Extra Effort": [
    ["a 3", afterBolt(MISS, sum(2)), 8],
    ["a 2", afterBolt(trait(2), sum(2)), 6],
  ],
  Healer: [
    [
      "the power, on one with a Wound",
      rolls({
        hero: caster("healing", { actions: [{ cast: "healing", on: "ally" }] }),
        ally: {},
        foe: { tactics: { target: "ally" } },
        turns: [foeRolls(blow(10)), heroRolls(trait(7))],
      }),
      [2],
      [1],
    ],
  ],
  "Holy Warrior": [
    [
      "a Soak roll of 2",
      leftWith("powerPoints", { hero: caster("bolt", { spends: ["soak"] }), turns: [foeRolls(blow(10), [trait(2)])] }),
      8,
      10,
    ],
  ],
  "Iron Will": [["resisting stun", rolls({ foe: caster("stun"), turns: [foeRolls([trait(7)], [trait(7)])] }), [2]]],
  Mentalist: [
    ["an opposed power", told(/(\d) Mentalist/, { ...psion("entangle"), swade: psion("puppet") }), [2]],
    ["any other", rolls(psion("deflection")), [0]],
  ],
  "Power Points": [["at the start", leftWith("powerPoints", { hero: caster("bolt") }), 15]],
  "Power Surge": [
    ["a Joker, with 8 left", leftWith("powerPoints", { ...surging(face(3), face(4)), swade: surging() }), 18, 15],
  ],
  "Rapid Recharge": [["an hour", recharge, 10, 2]],
  "Improved Rapid Recharge": [["an hour", recharge, 20, 4]],
  "Soul Drain": [
    [
      "Fatigue for a second bolt, with one Power Point",
      leftWith("fatigue", {
        distance: 10,
        hero: caster("bolt", { powerPoints: 1 }),
        turns: [heroRolls(trait(5), sum(2)), heroRolls(trait(7))],
      }),
      1,
      0,
    ],
  ],
};
