import { capitalised, percent, plural, signed, toHundredths } from "../../../common/format.js";
import { waitingOdds } from "../../../dice/waiting.js";
import { choiceField, type InputOf, optional, switchField, wholeField } from "../../shared/fields.js";
import type { Rules } from "../rules/rules.js";
import { woundPenaltyOf, woundsHealed } from "../rules/wounds.js";
import { argument, attributeField, refuseIf, requireRule } from "./inputs.js";
import { modField } from "./mod.js";
import { chance, mean, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { CRITICAL_FAILURE, checkOf, type Grade, gradeOdds, modified, type TraitRoll } from "./trait-roll.js";
import { quantile, who } from "./words.js";

const fields = {
  die: argument(attributeField("the Vigor die")),
  wounds: optional(wholeField("a Wild Card's Wounds", 1, 10)),
  incapacitated: switchField("an Incapacitated Wild Card"),
  extra: switchField("an Incapacitated Extra"),
  care: choiceField("medical care; 1941 is that of 1941 or later", ["none", "basic", "1941", "modern"], "basic"),
  roughTravel: switchField("on a rough journey"),
  harshClimate: switchField("in intense cold, heat or rain"),
  mod: modField("any other modifier to the Vigor rolls"),
  within: optional(wholeField("also give the chance to be well within this many days", 1, 100_000)),
};

type Input = InputOf<typeof fields>;

// A state is the steps of healing still needed, and a result is the rolls made. Below either is a flag for a turn
// for the worse: an Extra has died, or a Wild Card who was on its feet has become Incapacitated.
const pack = (count: number, worse: boolean): number => 2 * count + (worse ? 1 : 0);
const countOf = (packed: number): number => packed >> 1;
const isWorse = (packed: number): boolean => (packed & 1) === 1;

function surroundings({ care, roughTravel, harshClimate }: Input, rules: Rules): number {
  const medicine = ["1941", "modern"].indexOf(care);
  requireRule(roughTravel, "--rough-travel", rules, "naturalHealingHardship");
  requireRule(harshClimate, "--harsh-climate", rules, "naturalHealingHardship");
  requireRule(care === "none", "--care none", rules, "naturalHealingHardship");
  requireRule(medicine >= 0, `--care ${care}`, rules, "naturalHealingMedicine");
  const hardships = [roughTravel, harshClimate, care === "none"].filter(Boolean).length;
  return hardships * rules.naturalHealingHardship + (rules.naturalHealingMedicine[medicine] ?? 0);
}

function stepsNeeded({ wounds, incapacitated, extra }: Input, { wildCardWounds }: Rules): number {
  const given = [wounds, incapacitated, extra].filter(Boolean).length;
  refuseIf(given !== 1, "Describe the patient with just one of --wounds N, --incapacitated and --extra.");
  refuseIf(
    (wounds ?? 0) > wildCardWounds,
    `A Wild Card stands with ${wildCardWounds} Wounds at most. Use --incapacitated.`,
  );
  return wounds ?? (extra ? 1 : wildCardWounds + 1);
}

export const naturalHealing = savageQuestion({
  name: "natural-healing",
  summary: "The days that Wounds take to heal by themselves",
  example: "wilddie natural-healing d6 --wounds 3 --within 30",
  fields,
  model(input, rules) {
    const { extra, within } = input;
    const start = pack(stepsNeeded(input, rules), false);
    const conditions = surroundings(input, rules);
    const check: TraitRoll = { ...modified(checkOf(input, rules), conditions), isDire: (_, naturalOne) => naturalOne };
    const down = rules.wildCardWounds + 1;
    const penalty = (state: number): number =>
      extra ? 0 : woundPenaltyOf(countOf(state), rules.wildCardWounds, rules.woundPenaltyCap);
    const after = (state: number, grade: Grade): number => {
      const needed = countOf(state);
      if (grade > 0) return pack(needed - woundsHealed(grade, needed), isWorse(state));
      if (extra) return grade < 0 ? pack(0, true) : state;
      if (grade !== CRITICAL_FAILURE || needed === down) return state;
      return pack(needed + 1, isWorse(state) || needed + 1 === down);
    };
    const isOver = (state: number): boolean => countOf(state) === 0;
    const daysIn = (result: number): number => countOf(result) * rules.naturalHealingDays;
    const isWellBy = (result: number, day: number): boolean => daysIn(result) <= day && !(extra && isWorse(result));
    return {
      figures: {
        ...(within !== undefined && { within: chance("Well in time", (result) => isWellBy(result, within)) }),
        mean: mean("Days, on average", daysIn),
        ...(extra ? { dead: chance("Dies", isWorse) } : { relapse: chance("Becomes Incapacitated", isWorse) }),
      },
      unit: "days",
      odds() {
        const next = (state: number) => gradeOdds(modified(check, penalty(state))).map((grade) => after(state, grade));
        return waitingOdds({ start, steps: "rolls", next, isOver }, (state, rolls) => pack(rolls, isWorse(state)));
      },
      player() {
        const patient = new RollPlayer(check);
        return throwing((dice) => {
          let state = start;
          let rolls = 0;
          for (; !isOver(state); rolls++) state = after(state, patient.attempt(dice, 0, penalty(state)));
          return pack(rolls, isWorse(state));
        });
      },
      words(figures, days) {
        const [median, most] = [0.5, 0.9].map((share) => quantile(days, share));
        const hurt = input.wounds ? `heals ${plural(input.wounds, "Wound")}` : "goes from Incapacitated to unhurt";
        const inTime = within
          ? ` It is well within ${plural(within, "day")} ${percent(figures.within)} of the time.`
          : "";
        return [
          `${capitalised(who(input, "Vigor"))} ${extra ? "recovers or dies" : hurt} in ${toHundredths(figures.mean)} days on average: half of the time in ${median} or fewer, and nine times in ten in ${most} or fewer.${inTime}`,
          extra
            ? `It dies, by failing with a natural 1, ${percent(figures.dead)} of the time.`
            : `Critical failures leave it newly Incapacitated along the way ${percent(figures.relapse)} of the time. It then rolls on as before: death from that is not modelled.`,
          `Vigor is rolled every ${plural(rules.naturalHealingDays, "day")}${conditions ? `, at ${signed(conditions)} for care and conditions` : ""}.`,
        ];
      },
    };
  },
});
