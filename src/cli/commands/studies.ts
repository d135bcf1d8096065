import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.js";
import type { ReadOptions } from "../../scenario/read-scenario.js";
import { pathFlag } from "../flags/flag-values.js";
import { examples, METRIC, withRunFlags } from "./run.js";
import type { RunFlags } from "./run-batch.js";

type StudyFlags = RunFlags &
  Partial<Record<"vary" | "from" | "to" | "step" | "win" | "target" | "metric" | "for" | "rank" | "among", string>> &
  Partial<Record<"foes" | "most" | "encounter", string>> & { limit?: string[] };

const LIMIT = "a bound such as 'deaths<10%', in quotes; may be repeated";

const addLimit = (limit: string, earlier: string[] = []): string[] => [...earlier, limit];

const namesIn = (list?: string): string[] | undefined => list?.split(",").map((name) => name.trim());

const playing =
  (studyOf: (flags: StudyFlags) => ReadOptions["study"] | Promise<ReadOptions["study"]>) =>
  async (file: string, flags: StudyFlags) => {
    const study = await studyOf(flags);
    await (await import("./run-batch.js")).runBatch([file], flags, study);
  };

function solveOf({ vary, from, to, step, win, target, metric, limit }: StudyFlags): ReadOptions["study"] {
  if ((metric === undefined) !== (target === undefined) || (win ?? target ?? limit) === undefined) {
    throw new InputError("Give --win P, or --metric M with --target P, or a --limit.");
  }
  return { solve: { vary, from, to, step, win, target, limits: limit }, metric };
}

/** A bestiary's file is found from the working folder, and not from the scenario's. */
async function bestiaryAt(name: string): Promise<string> {
  if (name !== "-") return /^starter$/i.test(name) ? name : resolve(name);
  const { readText } = await import("../files/read-file.js");
  return `${readText(name, { what: "the bestiary" })}\n`;
}

async function rateOf({ foes, among, win, limit, most, encounter }: StudyFlags): Promise<ReadOptions["study"]> {
  return {
    rate: { foes: foes && (await bestiaryAt(foes)), among: namesIn(among), win, limits: limit, most, encounter },
  };
}

/** Adds the commands that run a study on a scenario's fight, in place of the scenario's own study. */
export function addStudyCommands(program: Command): void {
  const study = (name: string): Command => program.command(name).argument("<file>", "a YAML scenario");
  withRunFlags(
    study("solve")
      .description("Find the count or die that brings a chance nearest a target, or the hardest fight within limits")
      .requiredOption("--vary <PATH>", "what to change")
      .requiredOption("--from <A>", "the first whole number or die")
      .requiredOption("--to <B>", "the last")
      .option("--step <N>", "try only every Nth")
      .addOption(new Option("--win <P>", "the first side's wanted win chance").conflicts(["metric", "target"]))
      .option("--metric <M>", METRIC)
      .option("--target <P>", "its wanted value")
      .option("--limit <BOUND>", LIMIT, addLimit),
  )
    .addHelpText(
      "after",
      examples(
        "wilddie solve scenarios/knight-against-orcs.yaml --vary sides.foes.orc --from 1 --to 8 --win 0.5",
        "wilddie solve scenarios/knight-against-orcs.yaml --vary sides.foes.orc --from 1 --to 8 --limit 'deaths<10%'",
      ),
    )
    .action(playing(solveOf));

  withRunFlags(
    study("rate")
      .description("Find how many of each monster make a fair fight for a file's players")
      .option(
        "--foes <BESTIARY>",
        "starter, a file of YAML or stat blocks, or - to paste (default: the file's other characters)",
        pathFlag,
      )
      .option("--among <NAMES>", "only these monsters, with commas between")
      .option("--win <P>", "the party's least chance of winning (default: 85%, unless a limit is on wins)")
      .option("--limit <BOUND>", LIMIT, addLimit)
      .option("--most <N>", "the largest number to try (default: 50)")
      .option("--encounter <NAME>", "of fights in a row, play them all with the monsters in this one"),
  )
    .addHelpText(
      "after",
      examples(
        "wilddie rate scenarios/knight-against-orcs.yaml --foes scenarios/statblocks/marsh.txt",
        "wilddie rate scenarios/knight-against-orcs.yaml --foes starter --among goblin,ogre --limit 'deaths<10%'",
      ),
    )
    .action(playing(rateOf));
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
    .action(playing(({ among }) => ({ tournament: namesIn(among) ?? "all" })));
}
