import { plural } from "../../common/format.js";
import { gridOf } from "../../scenario/grid.js";
import type { Scenario } from "../../scenario/scenario.js";
import { documentJson } from "../../study/results/document.js";
import { allMembers } from "../../systems/encounters.js";
import type { SheetLine } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import { Failures, readAll } from "../files/read-batch.js";
import { type ReadFlags, readScenarioFile } from "../files/scenario-files.js";
import { columns } from "../output/columns.js";

interface Checked {
  file: string;
  name: string;
  summary: string;
  sheets: Record<string, SheetLine[]>;
  notes: string[];
}

function checked(file: string, scenario: Scenario): Checked {
  const { name } = scenario;
  if ("odds" in scenario) return { file, name, summary: plural(scenario.odds.length, "table"), sheets: {}, notes: [] };
  const system = findSystem(scenario.system);
  const isRoster = scenario.trials === undefined;
  const cases = isRoster ? [] : gridOf(scenario).flatMap((point) => point.cases);
  const fighting = cases.flatMap(({ setup }) => allMembers(setup).map(({ character }) => character));
  const names = Object.keys(scenario.characters).filter((one) => isRoster || fighting.includes(one));
  const size = isRoster
    ? `a roster of ${plural(names.length, "character")}`
    : `${plural(cases.length, "case")} of ${plural(scenario.trials, "trial")}`;
  return {
    file,
    name,
    summary: `${size}; ${system.describeRules(scenario)}`,
    sheets: Object.fromEntries(names.map((one) => [one, system.sheet(scenario, one)])),
    notes: isRoster ? [] : system.notes(cases[0].setup),
  };
}

function textOf({ file, summary, sheets, notes }: Checked): string {
  const lines = Object.entries(sheets).flatMap(([name, sheet]) => [
    "",
    name,
    ...columns(sheet, [0, 1]).map((line) => `  ${line}`),
  ]);
  return [`${file} is sound: ${summary}.`, ...lines, "", ...notes.map((note) => `Note: ${note}`), ""].join("\n");
}

export function check(paths: string[], flags: ReadFlags & { json?: boolean }): void {
  const failures = new Failures();
  const scenarios = readAll(paths, (file) => readScenarioFile(file, flags, { orRoster: true }), failures);
  const files = [...scenarios].map(([file, scenario]) => checked(file, scenario));
  process.stdout.write(flags.json ? documentJson({ files }) : files.map(textOf).join(""));
  failures.throwIfAny(files.length);
}
