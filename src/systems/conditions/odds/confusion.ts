import { percent, plural, toHundredths } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { type Chances, certain, chain } from "../../../dice/chances.js";
import { sharesOf } from "../../../dice/shares.js";
import { waitingOdds } from "../../../dice/waiting.js";
import type { Field, Question } from "../../question.js";
import { type InputOf, wholeField } from "../../shared/fields.js";
import { mean, trialsOf } from "../../shared/trials.js";
import type { Metric } from "../../simulation.js";
import {
  BEHAVIOURS,
  type Behaviour,
  Confusion,
  isIgnored,
  type OwnRows,
  parseBehaviour,
  parseRowNumber,
  ROUNDS_A_MINUTE,
  type Row,
  tableWith,
} from "../confusion.js";
import { RULES } from "../rules.js";
import type { SpanAnswer } from "./spans.js";

const NAMES = Object.keys(BEHAVIOURS) as Behaviour[];
const FACES = [1, 2, 3, 4, 5, 6];

const confusionTable: Field<OwnRows> = {
  help: `replace a row of the table, repeatably, with one of: ${NAMES.join(", ")}`,
  kind: "repeated",
  placeholder: "ROW=BEHAVIOUR",
  default: "",
  parse: (text) =>
    Object.fromEntries(
      text
        .split("\n")
        .filter(Boolean)
        .map((line) => {
          const parts = line.split("=");
          if (parts.length !== 2)
            throw new InputError(`Expected a row and its behaviour, such as 16=stares, not "${line}".`);
          return [parseRowNumber(parts[0]), parseBehaviour(parts[1])];
        }),
    ),
};

const fields = { rounds: wholeField("the rounds that it starts with", 1, 100), confusionTable };

type Input = InputOf<typeof fields>;

interface Answer extends SpanAnswer {
  mean: number;
  rounds: Record<string, number>;
  shares: Record<string, number>;
}

/**
 * One result of a round's rolls on the table: the behaviour, how many rounds it lasts, and how many rounds it adds to
 * the confusion.
 */
interface RoundResult {
  behaviour: Behaviour;
  rounds: number;
  added: number;
  chance: number;
}

function roundResultsOf(table: readonly Row[], added = 0, screaming = false): RoundResult[] {
  // A second scream changes nothing, so that row is left out as well.
  const rows = table.filter(
    (row, i) => !isIgnored(table, i, added > 0, screaming) && !(screaming && row === "screams"),
  );
  const shared = (results: RoundResult[], ways: number): RoundResult[] =>
    results.map((one) => ({ ...one, chance: one.chance / ways }));
  const result = (behaviour: Behaviour, rounds = 1): RoundResult => ({ behaviour, rounds, added, chance: 1 });
  const endings = rows.flatMap((row) => {
    if (row === "lengthens")
      return shared(
        FACES.flatMap((face) => roundResultsOf(table, face, screaming)),
        6,
      );
    if (row === "screams") return roundResultsOf(table, added, true);
    if (row === "lucidD6")
      return shared(
        FACES.map((face) => result("lucid", face)),
        6,
      );
    return row === "lucidMinute" ? result("lucid", ROUNDS_A_MINUTE) : result(row);
  });
  return shared(endings, rows.length);
}

/** A state packs two numbers: the rounds that are left times this, plus how many of those rounds are lucid. */
const LUCID_STATES = ROUNDS_A_MINUTE;

function answer({ rounds, confusionTable }: Input): Answer {
  const results = roundResultsOf(tableWith(confusionTable));
  const lots = results.map(({ chance }, i) => [i, chance] as const);
  const leading = (to: (result: RoundResult) => number): Chances => chain(lots, (i) => to(results[i]));
  const length = waitingOdds(
    {
      start: rounds * LUCID_STATES,
      steps: "rounds",
      next: (state) =>
        state % LUCID_STATES > 0
          ? certain(state - LUCID_STATES - 1)
          : leading((result) => state + (result.added - 1) * LUCID_STATES + result.rounds - 1),
      isOver: (state) => state < LUCID_STATES,
    },
    (_, played) => played,
  );
  const rolled = waitingOdds(
    {
      start: rounds,
      steps: "rounds",
      next: (left) => leading((result) => left + result.added - result.rounds),
      isOver: (left) => left <= 0,
    },
    (_, rolls) => rolls,
  ).mean;
  const spent: Record<string, number> = Object.fromEntries(NAMES.map((name) => [name, 0]));
  for (const { behaviour, chance } of results) spent[behaviour] += chance * rolled;
  spent.lucid += Math.max(0, length.mean - rolled);
  const total = Object.values(spent).reduce((sum, part) => sum + part);
  const shares = Object.fromEntries(NAMES.map((name) => [name, spent[name] / total]));
  return { mean: length.mean, rounds: spent, shares, unit: "rounds", distribution: sharesOf(length) };
}

const METRICS: Metric[] = [
  ...NAMES.map((name) => mean(`rounds.${name}`, BEHAVIOURS[name])),
  mean("mean", "Rounds in all"),
];

export const confusion: Question<Input, Answer> = {
  name: "conditions confusion",
  summary: "How long a character is Confused, and what it does meanwhile",
  example: "wilddie conditions confusion --rounds 5",
  fields,
  answer,
  describe: ({ rounds }, { mean, shares }) => [
    `Confusion of ${plural(rounds, "round")} lasts ${toHundredths(mean)} on average, and the character is in control for ${percent(shares.lucid)} of them.`,
    `The rest: ${NAMES.filter((name) => name !== "lucid" && shares[name] > 0)
      .map((name) => `${BEHAVIOURS[name].toLowerCase()} ${percent(shares[name])}`)
      .join("; ")}.`,
    "Lucid rounds count towards the length, and row 1 counts once in each round's rerolls.",
    ...(shares.unspecified > 0 ? ["Rows 16 and 17 are blank in the text. Fill them with --confusion-table."] : []),
  ],
  metrics: () => [METRICS[METRICS.length - 1], ...METRICS.slice(0, -1)],
  splits: () => [
    { title: "Share of its rounds", parts: NAMES.map((name) => ({ label: BEHAVIOURS[name], of: `shares.${name}` })) },
  ],
  rules: ({ confusionTable }) => RULES.describe({ confusionTable }),
  simulate(input) {
    const spell = new Confusion(tableWith(input.confusionTable));
    const { distribution } = answer(input);
    return trialsOf(
      METRICS,
      (dice, outcome) => {
        for (spell.start(input.rounds); spell.roundsLeft > 0; outcome[NAMES.length]++)
          outcome[NAMES.indexOf(spell.next(dice))]++;
      },
      { min: input.rounds, max: distribution[distribution.length - 1].value },
    );
  },
};
