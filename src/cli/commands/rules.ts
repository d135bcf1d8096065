import type { Command } from "commander";
import { requireName } from "../../common/names.js";
import { FORMAT_VERSION } from "../../study/results/results.js";
import { PRESETS, type Preset, type Rule } from "../../systems/savage/rules/rule.js";
import { SECTIONS, writeRule } from "../../systems/savage/rules/rules.js";
import { columns } from "../output/columns.js";
import { examples } from "./run.js";

const SMALL_GAMES = ["d6", "conditions"] as const;

const LEGEND = [
  "* Borrowed: the reference text is silent, so Deluxe's rule stands in.",
  "? Unconfirmed: no public source for that edition bears it out.",
];
const HOW_TO = "Change one with --rule NAME=VALUE, or in a scenario with rules: { preset: swade, woundCap: 4 }.";
const OTHERS = `For another edition or game, add its name to the command: ${[...PRESETS, ...SMALL_GAMES].join(", ")}.`;

const isBorrowed = ({ marks }: Rule<unknown>, preset: Preset): boolean =>
  preset === "reference" && marks.includes("borrowed");

const isUnconfirmed = ({ marks }: Rule<unknown>, preset: Preset): boolean =>
  marks.some((mark) => mark === `${preset}?`);

const rulesIn = (preset: Preset) =>
  Object.entries(SECTIONS).flatMap(([section, rules]) =>
    Object.entries(rules).map(([name, rule]) => ({
      section,
      name,
      value: rule.values[preset],
      meaning: rule.meaning,
      borrowed: isBorrowed(rule, preset),
      unconfirmed: isUnconfirmed(rule, preset),
    })),
  );

function rulesText(preset: Preset): string {
  const rules = rulesIn(preset);
  const sections = Object.keys(SECTIONS).map((title) => {
    const rows = rules
      .filter(({ section }) => section === title)
      .map(({ name, value, meaning, borrowed, unconfirmed }) => {
        const mark = borrowed ? "*" : unconfirmed ? "?" : " ";
        return [`${mark} ${name}`, writeRule(value), meaning];
      });
    return [title, ...columns(rows, [0, 1, 2])].join("\n");
  });
  const legend = LEGEND.filter(([mark]) => sections.some((section) => section.includes(`\n${mark} `)));
  return `${[`Savage Worlds, ${preset} rules`, ...sections, [...legend, HOW_TO, OTHERS].join("\n")].join("\n\n")}\n`;
}

/** A smaller game has no presets. Its system is loaded only when it is asked for. */
async function printGame(game: string, json?: boolean): Promise<void> {
  const system = (await import("../../systems/systems.js")).findSystem(game);
  const rules = system.rules(system.shapes.rules.parse(undefined) as object);
  const rows = rules.map(({ name, value, meaning }) => [name, value, meaning]);
  const howTo = `Change one in a scenario, as in rules: { ${rules[0].name}: ${Number(rules[0].value) + 1} }.`;
  const text = [`The rules of the ${game} game`, columns(rows, [0, 1, 2]).join("\n"), howTo].join("\n\n");
  process.stdout.write(
    `${json ? JSON.stringify({ formatVersion: FORMAT_VERSION, system: game, rules }, null, 2) : text}\n`,
  );
}

export function addRulesCommand(program: Command): void {
  program
    .command("rules")
    .description("Every rule's name, value and meaning")
    .argument(
      "[preset]",
      `${PRESETS.join(", ")} for Savage Worlds, or the game ${SMALL_GAMES.join(" or ")}`,
      "reference",
    )
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie rules swade", "wilddie rules d6"))
    .action(async (typed: string, { json }: { json?: boolean }) => {
      const preset = requireName(typed, [...PRESETS, ...SMALL_GAMES], "preset or game");
      if (preset === "d6" || preset === "conditions") return printGame(preset, json);
      const document = { formatVersion: FORMAT_VERSION, preset, rules: rulesIn(preset) };
      process.stdout.write(json ? `${JSON.stringify(document, null, 2)}\n` : rulesText(preset));
    });
}
