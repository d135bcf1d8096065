import type { Command } from "commander";
import { LIMITS } from "../../common/limits.js";
import { logParts } from "../../report/text/log-parts.js";
import type { Replay } from "../../study/fights/replay.js";
import { documentJson } from "../../study/results/document.js";
import type { ReadFlags } from "../files/scenario-files.js";
import { wholeFlag } from "../flags/flag-values.js";
import { examples, withChanges } from "./run.js";

interface ReplayFlags extends ReadFlags {
  trial: number;
  cell: number;
  json?: boolean;
}

function logOf({ name, trial, seed, rulesInWords, tacticsInWords, events }: Replay, cell: string): string {
  const lines = logParts(events).flatMap(([heading, part]) => ["", heading, ...part.map(({ text }) => `  ${text}`)]);
  return [
    `${name}: trial ${trial}${cell}, seed ${seed}. Rules: ${rulesInWords}. Tactics: ${tacticsInWords}.`,
    ...lines,
    "",
  ].join("\n");
}

async function show(file: string, flags: ReplayFlags): Promise<void> {
  const { readScenarioFile } = await import("../files/scenario-files.js");
  const { replay } = await import("../../study/fights/replay.js");
  const { cellLabel } = await import("../../report/text/metric-words.js");
  const fight = replay(readScenarioFile(file, flags), flags.trial, flags.cell);
  const cell = cellLabel(fight) === "base" ? "" : ` of cell ${fight.cell} (${cellLabel(fight)})`;
  process.stdout.write(flags.json ? documentJson(fight) : logOf(fight, cell));
}

export function addReplayCommand(program: Command): void {
  withChanges(program.command("replay"))
    .description("Show one fight of a run, card by card and roll by roll")
    .argument("<file>", "a YAML scenario")
    .requiredOption("--trial <N>", "the trial, counted from 0", wholeFlag(0, LIMITS.trials))
    .option("--cell <N>", "the cell of a study, counted from 0", wholeFlag(0, LIMITS.cells), 0)
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie replay scenarios/duel.yaml --trial 12"))
    .action(show);
}
