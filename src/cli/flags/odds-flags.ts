import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import type { Field, Question } from "../../systems/question.js";
import { type Given, isRequired } from "../../tables/input.js";
import { wordsOf } from "../../tables/words.js";
import { wholeFlag } from "./flag-values.js";

const CHART_FORMATS = ["html", "svg", "json"] as const;

export interface ChartFile {
  path: string;
  format: (typeof CHART_FORMATS)[number];
}

/** The flags that every odds command has. */
export interface Flags {
  json?: boolean;
  /** A file of characters. Only questions that can name characters have this flag. */
  file?: string;
  chart?: ChartFile;
  trials?: number;
  seed?: number;
  workers?: number;
}

const dashed = (field: string): string => wordsOf(field).replaceAll(" ", "-");

export const flagOf = (field: string): string => `--${dashed(field)}`;

export function addArguments(command: Command, { fields }: Question): void {
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === "argument")
      command.argument(isRequired(field) ? `<${dashed(name)}>` : `[${dashed(name)}]`, helpOf(field));
  }
}

const NEGATIVE_DICE = /^-\s*([\d({]|d[\d%f]|(sw?|e)\d|max|min)/i;

/** Commander would take dice that begin with a minus, such as -1+d6, for a flag that it does not know. */
export function allowNegativeDice(command: Command): void {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parse(args);
    const isDice = operands.length === 0 && NEGATIVE_DICE.test(unknown[0] ?? "");
    if (!isDice) return { operands, unknown };
    const rest = parse(unknown.slice(1));
    return { operands: [unknown[0], ...rest.operands], unknown: rest.unknown };
  };
}

export function addFlags(command: Command, { fields }: Question): void {
  for (const [name, field] of Object.entries(fields))
    if (field.kind !== "argument") command.addOption(optionOf(name, field));
  if ("attacker" in fields) {
    command
      .optionsGroup("Characters from --file:")
      .option("--file <FILE>", "a scenario or roster, or starter; its rules apply unless --rules is given");
  }
  command
    .optionsGroup("Output and simulation:")
    .option("--json", "print one JSON document")
    .option("--chart <FILE>", "also write a chart: .html, .svg, or .json for the Vega-Lite spec", chartFileOf)
    .option("--trials <N>", "simulate it N times, beside any exact figures", wholeFlag(1, LIMITS.trials))
    .option("--seed <N>", "the seed of the trials (default: 1)", wholeFlag(0, LIMITS.seed))
    .option("--workers <N>", "the threads that play them (default: one a core)", wholeFlag(1, LIMITS.workers))
    .addHelpText("after", "\nA list (d6,d8) or a range (d4..d12, 4..10) in place of a value makes a table.");
}

export function readGiven(command: Command, { fields }: Question): Given {
  const positions = Object.keys(fields).filter((name) => fields[name].kind === "argument");
  const given: Given = {};
  for (const name of Object.keys(fields)) {
    const typed = positions.includes(name) ? command.args[positions.indexOf(name)] : command.getOptionValue(name);
    if (typed !== undefined) given[name] = typed;
  }
  return given;
}

function helpOf({ help, kind, default: fallback }: Field<unknown>): string {
  return fallback && kind !== "switch" ? `${help} (default: ${fallback})` : help;
}

function optionOf(name: string, field: Field<unknown>): Option {
  const value = field.kind === "switch" ? "" : ` <${field.placeholder ?? "VALUE"}>`;
  const option = new Option(flagOf(name) + value, helpOf(field)).makeOptionMandatory(isRequired(field));
  if (field.heading) option.helpGroup(`${field.heading}:`);
  if (field.kind === "repeated") return option.argParser((text, earlier: string[] = []) => [...earlier, text]);
  if (field.kind === "switch") return option;
  return option.argParser((text, earlier) => {
    if (earlier === undefined) return text;
    throw new InputError(`${flagOf(name)} is given twice. Give it once, with commas between values to compare.`);
  });
}

function chartFileOf(path: string): ChartFile {
  const format = CHART_FORMATS.find((ending) => extname(path).toLowerCase() === `.${ending}`);
  if (!format) throw new InvalidArgumentError("The file's name must end in .html, .svg or .json.");
  return { path, format };
}
