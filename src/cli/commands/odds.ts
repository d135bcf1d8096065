import type { Command } from "commander";
import { InputError } from "../../common/input-error.js";
import { FORMAT_VERSION } from "../../study/results/results.js";
import type { Question } from "../../systems/question.js";
import { QUESTIONS } from "../../systems/questions.js";
import { exactOddsInSteps } from "../../tables/exact-odds.js";
import { FieldError, type Given } from "../../tables/input.js";
import { isList } from "../../tables/lists.js";
import { isSimulated, type OddsTable } from "../../tables/odds-table.js";
import { QUIET_MILLISECONDS, TIME_LIMITS } from "../../tables/time-limit.js";
import { EXIT } from "../exit-status.js";
import {
  addArguments,
  addFlags,
  allowNegativeDice,
  type ChartFile,
  type Flags,
  flagOf,
  readGiven,
} from "../flags/odds-flags.js";
import { oddsText } from "../output/odds-text.js";
import type { Progress } from "../output/progress.js";

/** Adds a command for each question. A name of two words, such as "d6 attack", makes a subcommand. */
export function addOddsCommands(program: Command, args: string[]): void {
  for (const question of QUESTIONS) {
    const words = question.name.split(" ");
    const command = words.reduce((parent, word) => subcommand(parent, word, question), program);
    addArguments(command.description(question.summary), question);
    if (question.fields.dice?.kind === "argument") allowNegativeDice(command);
    // Only the question that is asked gets its flags. Declaring them all would take as long as answering it.
    if (args.includes(command.name())) addFlags(command, question);
    command.action(() => answer(question, readGiven(command, question), command.opts<Flags>()));
  }
}

const subcommand = (parent: Command, name: string, { example }: Question): Command =>
  parent.commands.find((command) => command.name() === name) ??
  parent
    .command(name)
    .description(`The questions of the ${name} game`)
    .addHelpText("after", `\nExample:\n  ${example}`);

async function answer(question: Question, typed: Given, flags: Flags): Promise<void> {
  const fromFile =
    flags.file === undefined ? undefined : (await import("./with-characters.js")).withCharacters(typed, flags.file);
  const { given = typed, characters, notes = [] } = fromFile ?? {};
  if (flags.chart) (await import("../files/check-output.js")).checkOutput("--chart", flags.chart.path);
  const exact = await ask(question, given, flags, characters);
  const throwsDice = flags.trials !== undefined || exact.rows.some(isSimulated);
  const idle = (["seed", "workers"] as const).find((name) => flags[name] !== undefined);
  if (idle && !throwsDice) throw new InputError(`--${idle} needs --trials: exact odds throw no dice.`);
  for (const note of notes) process.stderr.write(`Note: ${note}\n`);
  const table = throwsDice ? await simulate(exact, flags, characters) : exact;
  const listed = table.axes.length > 0 || Object.values(given).some((text) => typeof text === "string" && isList(text));
  process.stdout.write(flags.json ? oddsJson(table, listed) : oddsText(table, flags.trials !== undefined));
  if (flags.chart) await writeChart(table, flags.chart);
}

async function ask(question: Question, given: Given, { trials }: Flags, characters?: object): Promise<OddsTable> {
  const steps = exactOddsInSteps(question.name, given, { trials, characters, timeLimit: TIME_LIMITS.watched });
  const start = Date.now();
  let progress: Progress | undefined;
  try {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
      if (Date.now() - start > QUIET_MILLISECONDS)
        progress ??= (await import("../output/progress.js")).showProgress("row");
      progress?.update(...value);
    }
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const named = ({ field, message }: FieldError): string =>
      question.fields[field].kind === "argument" ? message : `${flagOf(field)}: ${message}`;
    throw new InputError([error, ...error.others].map(named).join("\n"));
  } finally {
    progress?.stop();
  }
}

async function simulate(table: OddsTable, { trials, seed, workers }: Flags, characters?: object): Promise<OddsTable> {
  const { simulateOdds } = await import("../../study/odds/simulate-odds.js");
  const { openPool } = await import("../../pool/pool.js");
  const { showProgress } = await import("../output/progress.js");
  const pool = openPool(workers);
  const progress = showProgress();
  process.once("SIGINT", () => {
    progress.stop();
    process.exit(EXIT.interrupted);
  });
  try {
    return await simulateOdds(table, { trials, seed, characters }, pool, progress.update);
  } finally {
    progress.stop();
    await pool.close();
  }
}

async function writeChart(table: OddsTable, { path, format }: ChartFile): Promise<void> {
  const { chartFile } = await import("../../report/chart-file.js");
  const { writeNamed } = await import("../files/write-file.js");
  writeNamed(path, await chartFile(table, format));
  process.stderr.write(`Wrote ${path}\n`);
}

function oddsJson({ title, ask, axes, trials, seed, rows }: OddsTable, listed: boolean): string {
  const document = {
    formatVersion: FORMAT_VERSION,
    ask,
    method: rows.some(isSimulated) ? "simulated" : "exact",
    ...(trials && { trials, seed }),
    ...(listed ? { title, axes, rows } : rows[0]),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
