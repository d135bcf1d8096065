import type { Command } from "commander";
import { InputError } from "../common/input-error.js";
import { isList } from "../study/lists.js";
import { askOdds, FieldError, type Given } from "../study/odds.js";
import { FORMAT_VERSION, type OddsTable } from "../study/results.js";
import type { Question } from "../systems/question.js";
import { QUESTIONS } from "../systems/questions.js";
import { addFlags, type Flags, flagOf, readFlags, readGiven } from "./odds-flags.js";
import { oddsText } from "./odds-text.js";

/** One command a question. A name of two words, such as "d6 attack", makes a command within a command. */
export function addOddsCommands(program: Command): void {
  for (const question of QUESTIONS) {
    const command = question.name.split(" ").reduce((parent, word) => subcommand(parent, word, question), program);
    addFlags(command.description(question.summary), question);
    command.action(() => answer(question, readGiven(command, question), readFlags(command)));
  }
}

const subcommand = (parent: Command, name: string, { example }: Question): Command =>
  parent.commands.find((command) => command.name() === name) ??
  parent.command(name).description(`Questions about ${name}`).addHelpText("after", `\nExample:\n  ${example}`);

async function answer(question: Question, given: Given, flags: Flags): Promise<void> {
  const exact = ask(question, given, flags);
  const table = exact; //WIRE
  const listed = table.axes.length > 0 || Object.values(given).some((text) => typeof text === "string" && isList(text));
  process.stdout.write(flags.json ? oddsJson(table, listed, flags.seed) : oddsText(table, flags.seed));
}

function ask(question: Question, given: Given, { trials }: Flags): OddsTable {
  try {
    return askOdds(question.name, given, { simulated: trials !== undefined });
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const named = ({ field, message }: FieldError): string =>
      question.fields[field].kind === "argument" ? message : `${flagOf(field)}: ${message}`;
    throw new InputError([error, ...error.others].map(named).join("\n"));
  }
}

function oddsJson({ title, ask, axes, trials, rows }: OddsTable, listed: boolean, seed: number): string {
  const document = {
    formatVersion: FORMAT_VERSION,
    ask,
    method: rows.some((row) => row.method === "simulated") ? "simulated" : "exact",
    ...(trials && { trials, seed }),
    ...(listed ? { title, axes, rows } : rows[0]),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
