import { Distribution } from "../../../dice/distribution.js";
import {
  CRITICAL,
  DISARMED,
  gripAfter,
  KEEPS_GRIP,
  LEAST_TO_HIT,
  LOSES_A_HAND,
  type Luck,
  luckOf,
  ORDINARY,
} from "../attack-rules.js";
import { type Blow, blowOf, GLANCING, HIT, SOLID } from "../chart.js";
import type { Code } from "../code.js";
import type { Defence, Offence } from "../exchange.js";
import { type Branch, branchesOf, CLOSING_FACE, chanceOfNet, mixed, oddsOf } from "./roll-odds.js";

type Part = [total: Distribution, chance: number];

/** Every count of 6s and 1s among some plain dice, with its chance and the totals that it gives. */
function handsOf(count: number): { sixes: number; ones: number; part: Part }[] {
  let chances = [[1]];
  for (let thrown = 1; thrown <= count; thrown++) {
    const before = (sixes: number, ones: number): number => chances[sixes]?.[ones] ?? 0;
    chances = Array.from({ length: thrown + 1 }, (_, sixes) =>
      Array.from(
        { length: thrown + 1 - sixes },
        (_, ones) => (before(sixes - 1, ones) + before(sixes, ones - 1) + 4 * before(sixes, ones)) / 6,
      ),
    );
  }
  const middling = chances.map((_, dice) => CLOSING_FACE.times(dice));
  return chances.flatMap((row, sixes) =>
    row.map((chance, ones) => ({
      sixes,
      ones,
      part: [middling[count - sixes - ones].shift(6 * sixes + ones), chance] as Part,
    })),
  );
}

/**
 * For a net of 0 or more, gives the totals that come with this luck. Their chances add up to the chance of having both
 * that net and that luck.
 */
function totalsWith(luck: Luck, { dice, pips }: Code): (net: number) => Distribution {
  if (dice === 0) return () => new Distribution(pips, Float64Array.of(luck === ORDINARY ? 1 : 0));
  const hands = handsOf(dice - 1);
  const [afterSix, afterOne, afterOther] = [
    [1, 0],
    [0, 1],
    [0, 0],
  ].map(([six, one]) =>
    Distribution.mixture(
      hands.map(({ sixes, ones, part: [total, chance] }) => [
        total,
        luckOf(dice, sixes + six, ones + one) === luck ? chance : 0,
      ]),
    ).plus(CLOSING_FACE),
  );
  return (net) =>
    Distribution.mixture([
      [afterSix, chanceOfNet(net - 1) / 6],
      [afterOne, chanceOfNet(net + 1) / 6],
      [afterOther, net === 0 ? 4 / 6 : 0],
    ]).shift(6 * net + pips);
}

const reaching = (totals: Distribution, least: number): Distribution =>
  new Distribution(
    totals.min,
    totals.chances.map((chance, i) => (totals.min + i >= least ? chance : 0)),
  );

export interface Landing {
  readonly blow: Blow;
  readonly isCritical: boolean;
  readonly chance: number;
}

export interface StrikeOdds {
  readonly landings: readonly Landing[];
  readonly disarmed: number;
  readonly losesAHand: number;
}

export function strikeOdds({ skill, twoHanded }: Offence, { dexterity }: Defence, parry: Code): StrikeOdds {
  const [attacks, parries] = [branchesOf(skill), branchesOf(parry)];
  const leaving = (grip: number, net: number): Branch[] =>
    parries.filter((branch) => gripAfter(net, branch.net, twoHanded) === grip);
  const chanceOfGrip = (grip: number): number =>
    attacks.reduce(
      (sum, { net, chance }) => leaving(grip, net).reduce((all, one) => all + chance * one.chance, sum),
      0,
    );
  const landings = ([ORDINARY, CRITICAL] as const).flatMap((luck) => {
    const totalsAt = totalsWith(luck, skill);
    const margins = Distribution.mixture(
      attacks
        .filter(({ net }) => net >= 0)
        .map(({ net }) => [reaching(totalsAt(net), LEAST_TO_HIT).plus(mixed(leaving(KEEPS_GRIP, net)).negated()), 1]),
    );
    return ([GLANCING, HIT, SOLID] as const).map((blow) => ({
      blow,
      isCritical: luck === CRITICAL,
      chance: margins.expect((margin) => (blowOf(margin, dexterity.dice) === blow ? 1 : 0)),
    }));
  });
  return { landings, disarmed: chanceOfGrip(DISARMED), losesAHand: chanceOfGrip(LOSES_A_HAND) };
}

/** The distribution of the hit points lost to one attack, counting a miss as 0. */
export function harmOdds(
  landings: readonly Landing[],
  offence: Offence,
  defence: Defence,
  protection: Code,
): Distribution {
  const resisted = oddsOf(protection).plus(oddsOf(defence.constitution)).negated();
  const harmful = landings.filter(({ blow }) => !(blow === GLANCING && defence.turnsGlancing));
  const parts = harmful.map(
    ({ blow, isCritical, chance }): Part => [
      oddsOf(isCritical ? offence.criticalDamage : offence.damage, blow)
        .plus(resisted)
        .map((lost) => Math.max(0, lost)),
      chance,
    ],
  );
  const harmless = Math.max(
    0,
    parts.reduce((left, [, chance]) => left - chance, 1),
  );
  return Distribution.mixture([...parts, [Distribution.constant(0), harmless]]);
}
