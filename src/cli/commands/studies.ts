import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.js";
import type { ReadOptions } from "../../scenario/read-scenario.js";
import { examples, METRIC, withRunFlags } from "./run.js";
import type { RunFlags } from "./run-batch.js";

type StudyFlags = RunFlags &
  Partial<Record<"vary" | "from" | "to" | "step" | "win" | "target" | "metric" | "for" | "rank" | "among", string>>;

const playing = (studyOf: (flags: StudyFlags) => ReadOptions["study"]) => async (file: string, flags: StudyFlags) => {
  const study = studyOf(flags);
  await (await import("./run-batch.js")).runBatch([file], flags, study);
};

function solveOf({ vary, from, to, step, win, target, metric }: StudyFlags): ReadOptions["study"] {
  if (win === undefined && (metric === undefined || target === undefined)) {
    throw new InputError("Give --win P, or --metric M with --target P.");
  }
  return { solve: { vary, from, to, step, win, target }, metric };
}

/** Adds the commands that run a study on a scenario's fight, in place of the scenario's own study. */
export function addStudyCommands(program: Command): void {
  const study = (name: string): Command => program.command(name).argument("<file>", "a YAML scenario");
  withRunFlags(
    study("solve")
      .description("Find the count or die that brings a chance nearest a target")
      .requiredOption("--vary <PATH>", "what to change")
      .requiredOption("--from <A>", "the first whole number or die")
      .requiredOption("--to <B>", "the last")
      .option("--step <N>", "try only every Nth")
      .addOption(new Option("--win <P>", "the first side's wanted win chance").conflicts(["metric", "target"]))
      .option("--metric <M>", METRIC)
      .option("--target <P>", "its wanted value"),
  )
    .addHelpText(
      "after",
      examples("wilddie solve scenarios/knight-against-orcs.yaml --vary sides.foes.orc --from 1 --to 8 --win 0.5"),
    )
    .action(playing(solveOf));
  withRunFlags(
    study("weights")
      .description("Rank what each die step, bonus and Edge is worth to a character")
      .requiredOption("--for <NAME>", "the character")
      .option("--rank <RANK>", "list only what one Advance can buy at this Rank, such as seasoned")
      .option("--metric <M>", METRIC),
  )
    .addHelpText(
      "after",
      examples(
        "wilddie weights scenarios/knight-against-orcs.yaml --for knight --trials 20000",
        "wilddie weights scenarios/knight-against-orcs.yaml --for knight --rank seasoned",
      ),
    )
    .action(playing((flags) => ({ weights: { for: flags.for, rank: flags.rank }, metric: flags.metric })));

  withRunFlags(
    study("tactics")
      .description("Find better tactics for a character or a side, and print them as YAML")
      .requiredOption("--for <NAME>", "the character or side"),
  )
    .addHelpText("after", examples("wilddie tactics scenarios/knight-against-orcs.yaml --for knight"))
    .action(playing((flags) => ({ findTactics: { for: flags.for } })));
  withRunFlags(
    study("tournament")
      .description("Duel every character of a file against every other, from both seats")
      .option("--among <NAMES>", "only these, with commas between"),
  )
    .addHelpText("after", examples("wilddie tournament scenarios/party-against-a-dragon.yaml --trials 5000"))
    .action(playing(({ among }) => ({ tournament: among?.split(",").map((name) => name.trim()) ?? "all" })));
}
