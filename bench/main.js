// `npm run bench` takes every measure. `npm run bench -- kernel garbage` takes those that are named.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { importing } from "./import.js";
import { live, redraw, sizes } from "./pages.js";
import { pools } from "./pools.js";
import { rate } from "./rate.js";
import { advice, casters, tactics, valuing, weighing } from "./sense.js";
import { node, output, probe, scratch, seconds, sideBySide, wilddie } from "./tools.js";

const fight = (name) => `bench/fights/${name}.yaml`;
const perSecond = (subject) => probe("speed", subject).perSecond;
const whole = (number) => Math.round(number).toLocaleString("en-US");

function kernel() {
  output("cc", "-O3", "-march=native", "-o", scratch("duel"), "bench/duel.c");
  const inC = () => JSON.parse(output(scratch("duel"))).duelsPerSecond;
  const { ratio, ours, theirs } = sideBySide(5, () => perSecond(fight("yardstick")), inC);
  return `${ratio.toFixed(2)}× the C program (${whole(ours)} against ${whole(theirs)} duels a second)`;
}

function workers() {
  const trials = Math.round(perSecond(fight("yardstick")) * 24);
  const timed = (count) => () =>
    seconds(() => wilddie("run", fight("yardstick"), "--json", "--trials", trials, "--workers", count));
  const { ratio, ours, theirs } = sideBySide(3, timed(1), timed(2));
  return `two are ${ratio.toFixed(2)}× as fast as one (${theirs.toFixed(1)} s against ${ours.toFixed(1)} s)`;
}

function rolls() {
  const times = 20_000;
  const withRoller = () =>
    times / seconds(() => Array.from({ length: times }, () => new DiceRoll("{1d8!!,1d6!!}kh1").total));
  withRoller();
  const { ratio, ours, theirs } = sideBySide(3, () => perSecond("trait"), withRoller);
  return `${whole(ratio)}× rpg-dice-roller (${whole(ours)} against ${whole(theirs)} Wild Card rolls a second)`;
}

function garbage() {
  const counts = readdirSync("bench/fights").map((file) => {
    const subject = `bench/fights/${file}`;
    const trials = Math.min(1e6, Math.round(perSecond(subject) * 5));
    const { count, bytes } = probe("collections", subject, "{}", trials);
    return `\n  ${file}: ${count} collections and ${whole(bytes)} bytes in ${whole(trials)} fights`;
  });
  return counts.join("");
}

function startup() {
  const hit = () => seconds(() => wilddie("hit", "d8", "--parry", 6));
  const { ratio, ours, theirs } = sideBySide(21, hit, () => seconds(() => node("-e", 0)));
  return `hit takes ${ratio.toFixed(2)}× as long as node -e 0 (${whole(ours * 1_000)} ms against ${whole(theirs * 1_000)} ms)`;
}

function edges() {
  const [plain, gifted] = ["yardstick", "three-edges"].map((name) => {
    const turns = probe("turns", fight(name));
    return () => perSecond(fight(name)) * turns;
  });
  return `a turn with three Edges a side costs ${sideBySide(3, plain, gifted).ratio.toFixed(2)}× a plain one`;
}

function others() {
  const against = (name) =>
    sideBySide(
      3,
      () => perSecond(fight(name)),
      () => perSecond(fight("yardstick")),
    );
  const lines = ["party", "d6", "conditions"].map((name) => [name, against(name)]);
  return lines
    .map(
      ([name, { ratio, ours }]) => `\n  ${name}: ${ratio.toFixed(2)}× the yardstick (${whole(ours)} fights a second)`,
    )
    .join("");
}

function crowds() {
  const roundsPerSecond = (count, distance) => () => {
    const changes = { "sides.red.soldier": count, "sides.blue.soldier": count, distance };
    const { perSecond, rounds } = probe("speed", fight("battle"), JSON.stringify(changes));
    return perSecond * rounds;
  };
  const [close, open] = [0, 12].map(
    (distance) => sideBySide(3, roundsPerSecond(20, distance), roundsPerSecond(200, distance)).ratio,
  );
  return `a round of 200 a side costs ${close.toFixed(1)}× one of 20 a side, and ${open.toFixed(1)}× on open ground`;
}

function memory() {
  const peak = (trials) => () =>
    Number(
      node(
        "--import",
        "./bench/peak.js",
        "dist/wilddie.js",
        "run",
        fight("battle"),
        "--json",
        "--workers",
        1,
        "--trials",
        trials,
      )
        .split("\n")
        .at(-1),
    );
  const { ratio, ours, theirs } = sideBySide(3, peak(20_000), peak(2_000));
  return `ten times the trials of 200 a side take ${ratio.toFixed(2)}× the memory (${whole(ours / 1_024)} MB against ${whole(theirs / 1_024)} MB)`;
}

function sweep() {
  const text = readFileSync(fight("yardstick"), "utf8");
  // The round limit is never met, so each cell is compiled afresh and plays the same duel.
  writeFileSync(scratch("sweep.yaml"), `${text}sweep: { maxRounds: { from: 100, to: 1099 } }`);
  const timed = (file, trials) => () => seconds(() => wilddie("run", file, "--json", "--trials", trials));
  const { ratio, ours, theirs } = sideBySide(3, timed(scratch("sweep.yaml"), 1e4), timed(fight("yardstick"), 1e7));
  return `1,000 cells of 10,000 duels take ${ratio.toFixed(2)}× as long as one of 10 million (${ours.toFixed(1)} s against ${theirs.toFixed(1)} s)`;
}

function pairing() {
  const run = wilddie("run", fight("yardstick"), "--json", "--set", "variants={ more: { characters.hero.armor: 3 } }");
  const [base, more] = JSON.parse(run).scenarios[0].cells.map(({ sides }) => sides.heroes);
  const variance = ({ low, high }) => (high - low) ** 2;
  return `the variance of +1 armour is ${(variance(more.delta) / (variance(base.win) + variance(more.win))).toFixed(3)} of the unpaired one`;
}

const MEASURES = {
  kernel,
  workers,
  rolls,
  garbage,
  startup,
  pools,
  edges,
  others,
  crowds,
  memory,
  sweep,
  pairing,
  weighing,
  casters,
  valuing,
  advice,
  tactics,
  rate,
  import: importing,
  sizes,
  redraw,
  live,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(MEASURES)) console.log(`${name}: ${await MEASURES[name]()}`);
