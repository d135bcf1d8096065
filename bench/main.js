// `npm run bench` takes every measure. `npm run bench -- kernel garbage` takes those that are named.
import { readdirSync } from "node:fs";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { node, output, probe, scratch, seconds, sideBySide } from "./tools.js";

const fight = (name) => `bench/fights/${name}.yaml`;
const wilddie = (...args) => node("dist/wilddie.js", ...args);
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
    const { count, bytes } = probe("collections", subject, trials);
    return `\n  ${file}: ${count} collections and ${whole(bytes)} bytes in ${whole(trials)} fights`;
  });
  return counts.join("");
}

function startup() {
  const hit = () => seconds(() => wilddie("hit", "d8", "--parry", 6));
  const { ratio, ours, theirs } = sideBySide(21, hit, () => seconds(() => node("-e", 0)));
  return `hit takes ${ratio.toFixed(2)}× as long as node -e 0 (${whole(ours * 1_000)} ms against ${whole(theirs * 1_000)} ms)`;
}

const MEASURES = { kernel, workers, rolls, garbage, startup };

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(MEASURES)) console.log(`${name}: ${MEASURES[name]()}`);
