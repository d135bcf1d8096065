import { capitalised } from "../common/format.js";
import { findName } from "../common/names.js";
import { type Html, html } from "../report/page/html.js";
import type { Field, Question } from "../systems/question.js";
import { wordsOf } from "../tables/words.js";

export type Inputs = Record<string, string>;

const DICE = ["unskilled", "d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2", "d4..d12"];

/** These fields need a file of characters, so the form leaves them out. */
const CHARACTER_FIELDS = ["attacker", "weapon", "target"];

/** The inputs that a question's form starts with. Other questions start with those of their example. */
const OPENINGS: Record<string, Inputs> = {
  attack: { die: "d8", parry: "6", damage: "d8+d6", toughness: "8(2)" },
  roll: { dice: "2d6!, d12!, 3d4" },
};

export function openingOf({ name, example, fields }: Question): Inputs {
  if (name in OPENINGS) return OPENINGS[name];
  const [positional, ...flags] = example.slice(`wilddie ${name}`.length).replaceAll("'", "").split(" --");
  const positions = Object.keys(fields).filter((key) => fields[key].kind === "argument");
  return Object.fromEntries([
    ...positional
      .split(" ")
      .slice(1)
      .map((text, i) => [positions[i], text]),
    ...flags.map((flag) => {
      const [key, ...words] = flag.split(" ");
      return [findName(key, Object.keys(fields)), words.join(" ") || "true"];
    }),
  ]);
}

function choicesOf(name: string, { placeholder = "" }: Field<unknown>): string[] {
  return name === "die" ? DICE : placeholder.includes("|") ? ["", ...placeholder.split("|")] : [];
}

function controlOf(name: string, field: Field<unknown>, value = ""): Html {
  const shared = html`id="in-${name}" name="${name}" aria-describedby="about-${name}"`;
  const choices = choicesOf(name, field);
  // A link may hold a value that the usual tick box or menu lacks. The control is then widened, so as not to lose it.
  if (field.kind === "switch" && ["", "true"].includes(value))
    return html`<input type="checkbox" ${shared} value="true"${value && html` checked`}>`;
  if (field.kind === "repeated")
    return html`<textarea ${shared} rows="2" placeholder="${field.placeholder}">${value}</textarea>`;
  if (choices.length === 0)
    return html`<input ${shared} value="${value}" placeholder="${field.default}" autocapitalize="off" spellcheck="false">`;
  const options = [...new Set([...choices, value])].filter((choice) => choice !== field.default || choice === value);
  return html`<select ${shared}>${options.map(
    (choice) =>
      html`<option value="${choice}"${choice === value && html` selected`}>${choice.replace("..", " to ") || (field.default ?? "none")}</option>`,
  )}</select>`;
}

const labelOf = (name: string): string =>
  ({ mod: "Modifier", tn: "Target number", ap: "AP" })[name] ?? capitalised(wordsOf(name));

/** Rewrites a command's help to call its flags by the form's labels. */
export const inFormWords = (text: string): string =>
  text
    .replace(/; with --file.*/, "")
    .replace(/(?<= )'(\S+)'/g, "$1")
    .replace(/--([a-z][a-z-]*)/g, (_, flag: string) => `“${capitalised(flag.replaceAll("-", " "))}”`);

/**
 * Builds a question's form. The main fields and the starting inputs are visible, and the rest are folded under their
 * headings.
 */
export function formOf(question: Question, inputs: Inputs): Html {
  const opening = openingOf(question);
  const fields = Object.entries(question.fields).filter(
    ([name]) => !("attacker" in question.fields && CHARACTER_FIELDS.includes(name)),
  );
  const groupOf = ([name, { heading = "", kind }]: (typeof fields)[number]): string =>
    name in opening || name === "rules"
      ? ""
      : heading || (kind === "repeated" || /reroll|effort/i.test(name) ? "More" : "");
  const groups = [...new Set(["", ...fields.map(groupOf)])].map((group) => {
    const members = fields.filter((entry) => groupOf(entry) === group);
    const grid = html`<div class="fields">${members.map(
      ([name, field]) =>
        html`<div><label for="in-${name}">${labelOf(name)}</label>${controlOf(name, field, inputs[name])}<small id="about-${name}">${inFormWords(field.help)}</small></div>`,
    )}</div>`;
    const isUsed = members.some(([name]) => name in inputs);
    return group
      ? html`<details${isUsed && html` open`}><summary>${group === "Rules" ? "House rules" : group}</summary>${grid}</details>`
      : grid;
  });
  return html`${groups[0]}<div class="folds">${groups.slice(1)}</div>`;
}
