import { TooMuchWork } from "../../../../dice/exact.js";
import type { Clause } from "../../effects/clause.js";
import type { Bout } from "./bout.js";

/** The changes whose effect on one roll or hit depends on what came before it, in a way that a Standing does not hold. */
const REROLLS = ["reroll", "bennyReroll", "damageReroll"];
const OF_A_HIT = [
  "damage",
  "damageDice",
  "damageFactor",
  "strengthDie",
  "ap",
  "armor",
  "toughness",
  "damageTaken",
  "immune",
];

/** Refuses what only the kernel can play. `extent` is how far the question goes: to the hits, their harm, or many attacks. */
export function requireExact({ attacker, target, attack, dice }: Bout, extent: "hits" | "harm" | "many"): void {
  const isRepeated = extent === "many" || (extent === "harm" && dice > 1);
  const own = attacker.profile.clauses.filter(
    (clause) => (clause.gear ?? attack.gear) === attack.gear && clause.condition.suits(attack),
  );
  const rerolls =
    (subjects: string[], paid: boolean) =>
    ({ change, of }: Clause): boolean =>
      REROLLS.includes(change) &&
      (change === "reroll" || paid) &&
      (of.length === 0 || of.some((one) => subjects.includes(one)));
  const lingers = ({ change, times, effect }: Clause): boolean =>
    (times > 0 && (OF_A_HIT.includes(change) ? isRepeated : extent === "many" && effect.per === "fight")) ||
    (isRepeated && ["rage", "regenerate", "inflict"].includes(change));
  const shakes = ({ effect }: Clause): boolean => ["shaken", "reeling", "fatigued"].includes(effect.state ?? "");
  const knotty = [
    ...own.filter(rerolls(["attack", "action", attack.check.trait], attacker.profile.bennies > 0)),
    ...(extent === "hits"
      ? []
      : [
          ...own.filter(shakes),
          ...target.profile.clauses.filter(rerolls(["soak", "vigor", "spirit", "unshake"], false)),
        ]),
    ...own.filter(
      (clause) =>
        lingers(clause) && !["rage", "regenerate"].includes(clause.change) && clause.holds(attacker, target, attack),
    ),
    ...target.profile.clauses.filter((clause) => lingers(clause) && clause.change !== "inflict"),
  ];
  if (knotty.length > 0) throw new TooMuchWork(`There are no exact odds for this with ${knotty[0].name}.`);
}
