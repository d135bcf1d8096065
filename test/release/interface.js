// What a program may rely on, read from a built command line. `record.js` saves it, and the tests compare with it.

const FIGHT = "scenarios/knight-against-orcs.yaml";

/** By the name of its results file: one of each kind of study and game. */
export const RUNS = {
  fight: "run scenarios/party-against-a-dragon.yaml --trials 40",
  sweep: "run scenarios/is-wild-attack-always-right.yaml --trials 40",
  expect: "run scenarios/what-does-a-wound-cap-change.yaml --trials 40",
  precision: `run ${FIGHT} --precision 0.1`,
  solve: `solve ${FIGHT} --vary sides.foes.orc --from 1 --to 3 --win 0.5 --trials 40`,
  weights: `weights ${FIGHT} --for knight --trials 10`,
  tournament: "tournament scenarios/rosters/fantasy.yaml --among knight,orc,ogre --trials 40",
  d6: "run scenarios/d6-shield-or-two-hander.yaml --trials 40",
  conditions: "run scenarios/conditions-what-is-held-worth.yaml --trials 40",
  odds: "run scenarios/hitting-things.yaml --trials 40",
};

/** With each odds command's own example, these cover every JSON document. */
export const OTHERS = [
  `replay ${FIGHT} --trial 3`,
  `check ${FIGHT}`,
  "report results/d6.json --out reports",
  "import scenarios/statblocks/marsh.txt",
  "rules swade",
  "show Block",
  ...["edges", "hindrances", "abilities", "gear", "characters"].map((kind) => `list ${kind}`),
  "hit d6,d8 --parry 6",
  "roll 2d6 --at-least 7 --trials 40",
  "attack knight --target orc --file starter",
];

/** What a command prints, when `run` is given its words. They are split at spaces, except between single quotes. */
export async function printed(run, command) {
  const words = command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  const { status, stdout, stderr } = await run(words);
  // An expectation is not met by so few trials.
  if (status !== 0 && status !== 1) throw new Error(`wilddie ${command} exited with ${status}:\n${stderr}`);
  return stdout;
}

/** From a command's help: its flags, each with <> if it takes a value, and its arguments. */
export const usageIn = (help) => ({
  flags: [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) =>
    [short ?? [], long].flat().map((flag) => flag + (value ? " <>" : "")),
  ),
  arguments: help.split("\n")[0].match(/<[^>]+>|\[(?!options|command)[^\]]+\]/g) ?? [],
});

/** What lies below these depends on the dice or on the rules, which may be corrected. */
const OPEN_ENDED =
  /(^|\.)(source\.\w+|examples\.wins|sheets\.[^.]+)$|^(edges|hindrances|abilities|gear|characters)\.[^.]+$/;

/** Every field of a document with its type, such as `scenarios[].seed: number`. */
export function fieldsOf(document) {
  const fields = new Set();
  function visit(value, path) {
    const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    if (path) fields.add(`${path}: ${type}`);
    if (OPEN_ENDED.test(path)) return;
    if (type === "array") for (const item of value) visit(item, `${path}[]`);
    if (type === "object") for (const [key, part] of Object.entries(value)) visit(part, path ? `${path}.${key}` : key);
  }
  visit(document, "");
  return [...fields];
}
