// Results made by hand, with figures that are easy to check.
export const HOSTILE = `</script><b>"a.b[0]`;

export const estimate = (value, margin = 0.01) => ({ value, low: Math.max(0, value - margin), high: value + margin });

const bins = (shares, first = 0) => shares.map((p, i) => ({ value: first + i, count: Math.round(p * 10_000), p }));

const chance = (label, ...path) => ({ path, label, kind: "chance" });

export const scenarioWith = (fields) => ({
  name: "A sample",
  system: "savage",
  rules: { preset: "reference" },
  rulesInWords: "reference",
  seed: 7,
  source: { name: "A sample" },
  notes: [],
  metrics: [],
  sampleFight: null,
  odds: [],
  cells: [],
  ...fields,
});

export function fight({ side = "heroes", member = "knight", wins = [0.6, 0.4], draw = 0, timeout = 0 } = {}) {
  const halving = Array.from({ length: 20 }, (_, i) => 0.5 ** Math.min(i + 1, 19));
  const cell = {
    params: {},
    variant: null,
    trials: 10_000,
    examples: { typical: 0, shortest: 1, longest: 2, wins: { [side]: 0 } },
    draw: estimate(draw),
    timeout: estimate(timeout),
    rounds: { mean: estimate(2), histogram: bins(halving, 1) },
    sides: { [side]: { win: estimate(wins[0]) }, foes: { win: estimate(wins[1]) } },
    fighters: {
      [side]: { [member]: { down: estimate(0.4), wounds: bins([0.3, 0.1, 0.1, 0.1, 0.4]) } },
      foes: { orc: { down: estimate(0.75), wounds: bins([0.25, 0.75]) } },
    },
  };
  return scenarioWith({
    name: `${member} against orcs`,
    source: { sides: { [side]: { [member]: 1 }, foes: { orc: 3 } } },
    notes: [`${member} fights on foot.`],
    metrics: [
      { path: ["rounds", "mean"], label: "Rounds", kind: "mean" },
      chance("Wins", "sides", side, "win"),
      chance("Out of the fight", "fighters", side, member, "down"),
    ],
    sampleFight: { trial: 0, events: [{ round: 1, kind: "attack", text: `${member} misses orc.` }] },
    cells: [cell],
  });
}

/** A plain die with a modifier, against a number to reach. Lists make axes. */
export function hitTable({ die = [8], parry = [6], mod = [0], ...fields } = {}) {
  const reach = (sides, needed) => Math.min(1, Math.max(0, (sides - needed + 1) / sides));
  const row = (sides, target, bonus) => ({
    params: { die: `d${sides}`, parry: target, mod: bonus },
    summary: [`A d${sides} hits Parry ${target} some of the time.`, "It does not ace."],
    rules: "plain dice",
    hit: reach(sides, target - bonus),
    raise: reach(sides, target - bonus + 4),
  });
  return {
    title: "Hitting things",
    ask: "hit",
    axes: Object.entries({ die, parry, mod }).flatMap(([axis, values]) => (values.length > 1 ? [axis] : [])),
    metrics: [chance("Hit", "hit"), chance("Raise", "raise")],
    rows: die.flatMap((sides) => parry.flatMap((target) => mod.map((bonus) => row(sides, target, bonus)))),
    ...fields,
  };
}

/** Takes the chances of 1, 2, 3 and so on, by the name of the dice. */
export function rollTable(chancesByDice, fields) {
  const rows = Object.entries(chancesByDice).map(([dice, chances]) => ({
    params: { dice },
    summary: [`${dice} was rolled.`],
    mean: chances.reduce((sum, p, i) => sum + p * (i + 1), 0),
    distribution: chances.map((p, i) => ({ value: i + 1, p })),
  }));
  const metrics = [{ path: ["mean"], label: "Mean", kind: "mean" }];
  return { title: "Rolls", ask: "roll", axes: rows.length > 1 ? ["dice"] : [], metrics, rows, ...fields };
}

export const flat = (sides) => Array(sides).fill(1 / sides);

export const simulated = (table) => ({
  ...table,
  trials: 1000,
  rows: table.rows.map((row) => ({ ...row, simulated: { hit: estimate(row.hit + 0.005, 0.03) } })),
});

const DICE = [4, 6, 8, 10, 12];
const PARRIES = [4, 5, 6, 7, 8, 9, 10];

/** One table for each way of drawing odds. */
export const everyChart = (name = "d6") => [
  hitTable({ die: DICE, parry: PARRIES }),
  simulated(hitTable()),
  simulated(hitTable({ die: DICE })),
  hitTable({ mod: [0, 2] }),
  hitTable({ die: DICE, parry: PARRIES, mod: [0, 2], chart: "at-least" }),
  hitTable({ die: DICE, parry: Array.from({ length: 20 }, (_, i) => i + 1), mod: [0, 2] }),
  rollTable({ [name]: flat(6), coins: Array.from({ length: 40 }, (_, i) => 0.5 ** (i + 1)) }),
  rollTable(Object.fromEntries([2, 3, 4, 6, 8, 10, 12, 20].map((sides) => [`d${sides}`, flat(sides)]))),
];

/** A roll whose exact answer was too much work. */
export const inexactRoll = () => ({
  ...rollTable({}),
  trials: 10_000,
  rows: [
    {
      params: { dice: "d2" },
      method: "simulated",
      summary: ["That is too much work."],
      simulated: { mean: estimate(1.5), distribution: bins(flat(2), 1) },
    },
  ],
});
