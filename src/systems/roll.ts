import { listed, percent } from "../common/format.js";
import { bandText, parseBands } from "../dice/bands.js";
import { practicalBounds } from "../dice/bounds.js";
import { chanceWithin, contest } from "../dice/compare.js";
import { type Bounds, isWithin } from "../dice/expression.js";
import { rollerOf, throwsIn } from "../dice/roller.js";
import type { Question } from "./question.js";
import { dice } from "./shared/dice-field.js";
import { type InputOf, optional, wholeField } from "./shared/fields.js";
import { atLeastField, averageText, estimatedTotals, type Totals, totalsOf } from "./shared/totals.js";
import { chance, mean, trialsOf } from "./shared/trials.js";
import type { Metric, Simulation } from "./simulation.js";
import { asParts, type Splitter } from "./splits.js";

/** A run of totals. The first band has no `from`, and the last no `to`. */
interface Band {
  from: number | null;
  to: number | null;
  p: number;
}

export interface RollAnswer extends Totals {
  atMost?: number;
  win?: number;
  tie?: number;
  lose?: number;
  bands?: Band[];
}

const fields = {
  dice,
  against: optional({
    ...dice,
    kind: "option",
    placeholder: "DICE",
    help: "also give the chances of beating these dice, of tying and of losing",
  }),
  atLeast: atLeastField,
  atMost: optional(wholeField("also give the chance of this total or less", -1e9, 1e9)),
  bands: optional<Bounds[]>({
    help: "also give the chance of each band of totals: 7/10 is 6 or less, 7 to 9, and 10 or more",
    kind: "option",
    placeholder: "N/N",
    noList: "A table has one set of bands. Write / between the totals at which they begin, as in 7/10.",
    parse: parseBands,
  }),
};

type Input = InputOf<typeof fields>;

/** A chance that was asked for, and whether a trial counts towards it. */
interface Event {
  metric: Metric;
  happens(total: number, rival: number): boolean;
}

const event = (path: string, label: string, happens: Event["happens"]): Event => ({
  metric: chance(path, label),
  happens,
});

const CONTEST = [
  event("win", "Wins", (total, rival) => total > rival),
  event("tie", "Ties", (total, rival) => total === rival),
  event("lose", "Loses", (total, rival) => total < rival),
];

const eventsOf = ({ atLeast, atMost, against, bands = [] }: Input): Event[] => [
  ...(atLeast === undefined ? [] : [event("atLeast", "Reaches the total", (total) => total >= atLeast)]),
  ...(atMost === undefined ? [] : [event("atMost", "Stays within the total", (total) => total <= atMost)]),
  ...(against ? CONTEST : []),
  ...bands.map((band, i) => event(`bands.${i}.p`, bandText(band), (total) => isWithin(total, band))),
];

const metrics = (input: Input): Metric[] => [...eventsOf(input).map(({ metric }) => metric), mean("mean", "Average")];

const splits: Splitter = (paths) =>
  [
    { title: "Against the other roll", parts: asParts(paths.includes("win") ? ["win", "tie", "lose"] : []) },
    { title: "Bands of the total", parts: asParts(paths.filter((path) => path.startsWith("bands."))) },
  ].filter(({ parts }) => parts.length > 0);

const bandOf = ({ min, max }: Bounds, p: number): Band => ({
  from: Number.isFinite(min) ? min : null,
  to: Number.isFinite(max) ? max : null,
  p,
});

/** The long list of totals stays last. */
const joined = ({ distribution, ...totals }: Totals, more: Partial<RollAnswer>): RollAnswer => ({
  ...totals,
  ...more,
  distribution,
});

function describe({ dice, atLeast, atMost, against, bands = [] }: Input, answer: RollAnswer): string[] {
  const often = (p = 0): string => `${percent(p)} of the time`;
  const inBands = bands.map((band, i) => `${bandText(band)} (${percent(answer.bands?.[i].p ?? 0)})`);
  const clauses = [
    atLeast !== undefined && `comes to ${atLeast} or more ${often(answer.atLeast)}`,
    atMost !== undefined && `comes to ${atMost} or less ${often(answer.atMost)}`,
    against &&
      `beats ${against.text} ${often(answer.win)}, ties ${percent(answer.tie ?? 0)} and loses ${percent(answer.lose ?? 0)}`,
    bands.length > 0 && `falls into these bands: ${listed(inBands)}`,
    averageText(answer),
  ];
  return [`${dice.text} ${clauses.filter(Boolean).join(". It ")}.`];
}

function simulate(input: Input): Simulation {
  const [own, other] = [input.dice.expression, input.against?.expression];
  const [roll, rollRival] = [rollerOf(own), other && rollerOf(other)];
  const events = eventsOf(input);
  const trials = trialsOf(
    metrics(input),
    (dice, outcome) => {
      const total = roll(dice);
      const rival = rollRival ? rollRival(dice) : 0;
      for (let i = 0; i < events.length; i++) if (events[i].happens(total, rival)) outcome[i] = 1;
      outcome[events.length] = total;
    },
    practicalBounds(own),
  );
  return { ...trials, work: () => throwsIn(own) + (other ? throwsIn(other) : 0) };
}

export const roll: Question<Input, RollAnswer> = {
  name: "roll",
  summary: "The odds of any dice",
  example: "wilddie roll '2d6!+1' --at-least 12",
  fields,
  answer: ({ dice, atLeast, atMost, against, bands }) =>
    joined(totalsOf(dice.odds, dice.possible, atLeast), {
      ...(atMost !== undefined && { atMost: chanceWithin(dice, { min: -Infinity, max: atMost }) }),
      ...(against && contest(dice, against)),
      ...(bands && { bands: bands.map((band) => bandOf(band, chanceWithin(dice, band))) }),
    }),
  estimate({ atMost, against, bands }, sample) {
    const { figures } = sample;
    return joined(estimatedTotals(sample), {
      ...(atMost !== undefined && { atMost: figures.atMost }),
      ...(against && { win: figures.win, tie: figures.tie, lose: figures.lose }),
      ...(bands && { bands: bands.map((band, i) => bandOf(band, figures[`bands.${i}.p`])) }),
    });
  },
  describe,
  metrics,
  splits,
  simulate,
};
