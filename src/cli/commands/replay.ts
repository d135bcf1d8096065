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
  variant?: string;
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
  const { cellOfVariant, replay } = await import("../../study/fights/replay.js");
  const { AS_IT_STANDS, cellLabel } = await import("../../report/text/metric-words.js");
  const scenario = readScenarioFile(file, flags);
  const fight = replay(scenario, flags.trial, cellOfVariant(scenario, flags.cell, flags.variant));
  const cell = cellLabel(fight) === AS_IT_STANDS ? "" : ` (${cellLabel(fight)})`;
  process.stdout.write(flags.json ? documentJson(fight) : logOf(fight, cell));
}

export function addReplayCommand(program: Command): void {
  withChanges(program.command("replay"))
    .description("Show one fight of a run, card by card and roll by roll")
    .argument("<file>", "a YAML scenario")
    .requiredOption("--trial <N>", "the trial, counted from 0", wholeFlag(0, LIMITS.trials))
    .option("--cell <N>", "the row of a study's table, counted from 0", wholeFlag(0, LIMITS.cells), 0)
    .option("--variant <NAME>", "this variant of it")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie replay scenarios/duel.yaml --trial 12"))
    .action(show);
}
