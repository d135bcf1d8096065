import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { bestiaries, layouts, printed } from "../test/savage/statblocks/printing.js";
import { scratch, seconds, sideBySide, wilddie } from "./tools.js";

const BLOCKS = 3_000;
const FLOOD = 400_000;
const FILLERS = [
  "(",
  ")(",
  " ",
  "a",
  "1",
  "d6 ",
  "• ",
  ": ",
  "-\n",
  ", ",
  "*",
  "| ",
  "<b ",
  "[",
  "A\n",
  "Edges: ",
  "Str+",
];

/** Invented creatures, no two alike, in every layout that the tests print. */
function bestiary(count) {
  const drawn = fc.sample(fc.tuple(bestiaries, layouts), { numRuns: count, seed: 1 });
  return drawn.map(([[creature], layout]) => printed([creature], layout)).join("\n\n");
}

function timer(name, text, ...flags) {
  writeFileSync(scratch(name), text);
  return () => seconds(() => wilddie("import", scratch(name), ...flags));
}

/** Blocks that are nearly as long as one may be, each drowned in the filler, and then one that is far too long. */
function flooded(filler, length) {
  const block = `${bestiary(1)}\n`;
  const flood = (size) => filler.repeat(size / filler.length);
  const parts = ["Gear", "Skills", "Edges", "Powers", "Special Abilities"];
  return parts.map((label) => `${block}${label}: ${flood(length / 25)}\n\n`).join("") + block + flood(length);
}

export function importing() {
  const [whole, tenth] = [BLOCKS, BLOCKS / 10].map((count) => timer(`bestiary-${count}.txt`, bestiary(count)));
  const { length } = JSON.parse(wilddie("import", scratch(`bestiary-${BLOCKS}.txt`), "--json")).characters;
  if (length !== BLOCKS) throw new Error(`${length} blocks were read.`);
  const { ratio, ours } = sideBySide(3, whole, tenth);
  const growths = FILLERS.map((filler) => {
    const [long, short] = [FLOOD, FLOOD / 4].map((size) => timer(`flood-${size}.txt`, flooded(filler, size), "--json"));
    return { filler, ...sideBySide(1, long, short) };
  });
  const [worst] = growths.sort((one, other) => other.ratio - one.ratio);
  return `3,000 stat blocks take ${ours.toFixed(1)} s, and ${ratio.toFixed(1)}× as long as 300. Four times the junk takes at most ${worst.ratio.toFixed(1)}× as long (${JSON.stringify(worst.filler)}, ${worst.ours.toFixed(1)} s)`;
}
