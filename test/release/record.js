// Saves what a release makes, in a folder named for its version: node test/release/record.js BUILT_CHECKOUT
// A folder that exists is never written again, since its whole use is to stay as that release made it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { fieldsOf, OTHERS, printed, RUNS, usageIn } from "./interface.js";

const release = resolve(process.argv[2]);
const read = (path) => readFileSync(join(release, path), "utf8");
const folder = fileURLToPath(new URL(JSON.parse(read("package.json")).version, import.meta.url));
const run = (words) =>
  spawnSync(process.execPath, [join(release, "dist/wilddie.js"), ...words], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
const wilddie = (command) => printed(run, command);
const save = (name, value) => writeFileSync(join(folder, name), gzipSync(JSON.stringify(value)));

mkdirSync(folder);
mkdirSync(join(folder, "results"));
cpSync(join(release, "scenarios"), join(folder, "scenarios"), { recursive: true });

for (const [name, command] of Object.entries(RUNS)) {
  const file = join(folder, "results", name);
  writeFileSync(`${file}.json`, await wilddie(`${command} --json --csv results/${name}.csv`));
  for (const kind of ["json", "csv"]) writeFileSync(`${file}.${kind}.gz`, gzipSync(readFileSync(`${file}.${kind}`)));
}

const commands = {};
const questions = [];
async function explore(words) {
  const help = await wilddie(`${words} --help`);
  commands[words] = usageIn(help);
  const [listing, examples] = help.split(/\nExamples?:\n/);
  if (help.includes("--chart")) questions.push(/wilddie (.*)/.exec(examples)[1]);
  if (!/^Usage: .*\[command\]/.test(help)) return;
  for (const word of listing.match(/(?<=^ {2})(?!help)[a-z][\w-]*/gm)) await explore(`${words} ${word}`.trim());
}
await explore("");

const fields = {};
for (const command of [...Object.values(RUNS), ...OTHERS, ...questions])
  fields[command] = fieldsOf(JSON.parse(await wilddie(`${command} --json`)));
const library = await import(pathToFileURL(join(release, "dist/index.js")));
const declared = read("dist/types/index.d.ts").match(/(?<=^export (type )?\{)[^}]+|(?<=^export interface )\w+/gm);
save("interface.json.gz", {
  commands,
  fields,
  exports: Object.keys(library),
  types: declared.flatMap((names) => names.replaceAll("type ", "").match(/\w+/g)),
});

const { output } = await build({ input: join(release, "src/web/link.ts"), write: false });
const { writeLink } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
const states = [
  { view: "odds", ask: "attack", inputs: { die: "d8", parry: "4..6", damage: "d8+d6", toughness: "8(2)" } },
  { ask: "trait", inputs: { die: "d12+1", extra: "true", rules: "swade", rule: "wildDie=d4\nwoundCap=2" } },
  { ask: "d6 roll", inputs: { dice: "3D+1" } },
  {
    view: "fights",
    scenario: read("scenarios/how-many-orcs-make-an-even-fight.yaml"),
    ran: "1",
    trial: "7",
    cell: "2",
  },
  {
    view: "fights",
    scenario: "name: Ærø & 50% #1\ninclude: starter\nsides: { héros: [knight], foes: { orc: +2 } }\n",
    paste: read("scenarios/statblocks/marsh.txt"),
  },
];
const links = states.map((state) => ({ link: writeLink(state), state }));
writeFileSync(join(folder, "links.json"), `${JSON.stringify(links, null, 2)}\n`);

rmSync(join(folder, "reports"), { recursive: true });
for (const name of Object.keys(RUNS))
  for (const kind of ["json", "csv"]) rmSync(join(folder, `results/${name}.${kind}`));
