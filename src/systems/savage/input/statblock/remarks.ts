import { grouped, listed } from "../../../../common/format.js";
import { type Creature, isOfOtherEdition, type Roster, shortened } from "./roster.js";

// What an import tells its user, beside the characters.

const MOST_NAMED = 8;

export interface Remarks {
  /** All that was not understood, or is not simulated. */
  unmodelled: string[];
  /** Printed figures that differ from the derived ones. */
  warnings: string[];
  /** What was taken for granted, and how to change it. */
  assumed: string[];
}

function namesOf(creatures: Creature[]): string {
  const names = creatures.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = creatures.length - names.length;
  return listed(more > 0 ? [...names, `${grouped(more)} more`] : names);
}

function onRules(roster: Roster, hasFlags: boolean): string[] {
  const { creatures, rules, areRulesGiven } = roster;
  const witness = creatures.find(({ hint }) => hint?.edition === rules.preset);
  const reason = witness ? `${witness.name} ${witness.hint?.because}` : "nothing shows the edition";
  const others = creatures.filter((one) => isOfOtherEdition(one, roster));
  const { edition, because } = others[0]?.hint ?? {};
  const choice = hasFlags ? `use --rules ${edition}` : `write "rules: ${edition}"`;
  return [
    ...(areRulesGiven ? [] : [`The rules are ${rules.preset}, since ${reason}. To choose others, use --rules.`]),
    ...(edition
      ? [
          `${namesOf(others)} will play under the ${rules.preset} rules, though ${others[0].name} ${because}, as in ${edition}. To play by those, ${choice}.`,
        ]
      : []),
  ];
}

function onExtras({ creatures }: Roster, hasFlags: boolean): string[] {
  const extras = creatures.filter(({ isUnmarked }) => isUnmarked);
  if (extras.length === 0) return [];
  const what = extras.length === 1 ? "is an Extra, since it has" : "are Extras, since they have";
  const flag = hasFlags ? `, or use --wild-card${creatures.length > 1 ? " for all" : ""}` : "";
  return [`${namesOf(extras)} ${what} no Wild Card mark. For a Wild Card, write "wildCard: true"${flag}.`];
}

const ofEach = ({ creatures, skipped }: Roster, textsOf: (one: Creature) => string[]): string[] =>
  creatures.flatMap((one) =>
    textsOf(one).map((text) => (creatures.length + skipped.length > 1 ? `${one.name}: ${text}` : text)),
  );

/** `hasFlags`: the user is at the command line, and can be told of `--rules` and `--wild-card`. */
export const remarksOn = (roster: Roster, hasFlags: boolean): Remarks => ({
  unmodelled: [
    ...roster.skipped.map(({ name, why }) => `${name} was not read: ${why}`),
    ...ofEach(roster, ({ unmodelled }) => unmodelled),
  ],
  warnings: ofEach(roster, ({ warnings }) => warnings),
  assumed: [...ofEach(roster, ({ assumed }) => assumed), ...onRules(roster, hasFlags), ...onExtras(roster, hasFlags)],
});

/** The remarks as lines under headings. What matters most comes last, where a terminal leaves it in sight. */
export function remarksText(roster: Roster, hasFlags: boolean): string {
  const { warnings, assumed } = remarksOn(roster, hasFlags);
  const lost = ofEach(roster, ({ unmodelled, idle }) => unmodelled.slice(idle.length).map(shortened));
  const sections = {
    "Not simulated": lost,
    "Check against the source": warnings,
    "Not read": roster.skipped.map(({ name, why }) => `${name}: ${why}`),
    Assumed: assumed,
  };
  return Object.entries(sections)
    .map(([heading, lines]) => (lines.length > 0 ? `${heading}:\n${lines.map((line) => `  ${line}\n`).join("")}` : ""))
    .join("");
}
