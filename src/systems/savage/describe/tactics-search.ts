import { listed } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { fightsOf } from "../../encounters.js";
import type { Subject, TacticsSearch } from "../../system.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { equipped } from "../catalog/equip.js";
import { arsenalOf } from "../compile/gear.js";
import type { Entry } from "../compile/roster.js";
import { rosterOf } from "../compile/roster.js";
import type { Gear } from "../model/gear.js";
import { isShield } from "../model/shield.js";
import type { BennyUse, Style, Tactics } from "../model/tactics.js";
import { BY_STYLE, hasUsualBennies, STYLES, TARGETING } from "../model/tactics.js";

// The tactics that `wilddie tactics` tries, written as a scenario would write them.

/** An entry of a priority list. */
type Line = string | Readonly<Record<string, unknown>>;
interface Draft {
  readonly style?: Style;
  readonly actions?: readonly Line[];
  readonly [key: string]: unknown;
}

const MOST_NAMED_TARGETS = 6;

const MELEE: readonly Line[] = [
  "wild-attack",
  "desperate-attack",
  "rapid-attack",
  { do: "wild-attack", at: "head" },
  { do: "wild-attack", split: true },
];
const RANGED: readonly Line[] = [
  "double-tap",
  "burst",
  "both-barrels",
  "suppress",
  { do: "attack", rof: 1 },
  ...["advance", "back-away", "stay"].map((move) => ({ do: "attack", move })),
  ...["crouching", "prone"].map((posture) => ({ do: "attack", posture })),
];
const ANY: readonly Line[] = [
  "attack",
  { do: "attack", split: true },
  { do: "attack", at: "head" },
  { do: "attack", at: "tiny" },
];

/** Tried ahead of the best list so far, which still has every other turn. */
const OPENINGS: readonly Line[] = [
  { do: "sweep", if: { engaged: ">= 2" } },
  { do: "sweep", and: ["wild-attack"], if: { engaged: ">= 2" } },
  { do: "wild-attack", if: { engaged: "<= 1" } },
  { do: "wild-attack", if: { target: { shaken: true } } },
  { do: "attack", if: { engaged: ">= 2" } },
  { do: "defend", if: { engaged: ">= 2", allies: ">= 1" } },
  { do: "defend", if: { wounds: ">= 2", allies: ">= 1" } },
  { do: "defend", if: { range: "8..12" } },
  { do: "hold", if: { range: "8..14" } },
  { do: "aim", if: { engaged: 0 } },
  { do: "grapple", if: { target: { wildCard: true, bound: false } } },
  "throw",
  "support",
  ...["taunt", "intimidate", "trick"].flatMap((test) => [
    { do: test, if: { target: { wildCard: true } } },
    { do: [test, "attack"] },
  ]),
];

const BENNIES: readonly (readonly BennyUse[])[] = [
  ["soak"],
  ["soak", "unshake"],
  ["soak", "reroll-soak", "unshake"],
  ["soak", "unshake", "reroll"],
  ["soak", "unshake", "reroll-damage"],
  ["soak", "unshake", "extra-effort"],
  ["unshake", "reroll", "reroll-damage"],
];

const asMap = (entry: Line): Record<string, unknown> => (typeof entry === "string" ? { do: entry } : entry);

/** The entry with a weapon named, once and as a multi-action. */
function waysWith(entry: Line, weapon: string | undefined): Line[] {
  const step = weapon === undefined ? entry : { ...asMap(entry), with: weapon };
  const isRepeated = entry === "attack" || entry === "wild-attack" || entry === "double-tap";
  return [step, ...(isRepeated ? [2, 3].map((times) => ({ do: Array<Line>(times).fill(step) })) : [])];
}

/** One entry for each way to attack, with each weapon where there is a choice of them. */
function attacksFor(entries: readonly Entry[], namesWeapons: boolean): Line[] {
  const arms = entries.flatMap(({ sheet }) =>
    arsenalOf(sheet).filter(({ unarmed, weapon }) => !unarmed && !isShield(weapon)),
  );
  const suiting = (gear: readonly Gear[]): Line[] => [
    ...ANY,
    ...(gear.length === 0 || gear.some(({ melee }) => melee) ? MELEE : []),
    ...(gear.some(({ melee }) => !melee) ? RANGED : []),
  ];
  if (!namesWeapons || arms.length < 2) return suiting(arms).flatMap((entry) => waysWith(entry, undefined));
  return arms.flatMap((gear) => suiting([gear]).flatMap((entry) => waysWith(entry, gear.name)));
}

/** Leaves out what is only the default. */
function shortened(tactics: Tactics): Draft {
  const { target, bennies, actions, ...rest } = tactics;
  return {
    ...rest,
    ...(target !== BY_STYLE && { target }),
    ...(!hasUsualBennies(tactics) && { bennies }),
    ...(actions.length > 0 && { actions: actions.map((plan) => ({ ...plan })) }),
  };
}

export function searchTactics(setup: WrittenSetup, { side, character }: Subject): TacticsSearch {
  const isFoe = !Object.hasOwn(setup.sides, side);
  if (isFoe && character === undefined)
    throw new InputError(`With encounters, tactics are found for the party or for one character. Name one of ${side}.`);
  const roster = fightsOf(setup).flatMap((fight) => rosterOf(equipped(fight)));
  const isFirst = ({ member }: Entry, i: number, all: Entry[]): boolean =>
    all.findIndex((other) => other.member.name === member.name) === i;
  const entries = roster
    .filter((entry) => entry.side === side && (character ?? entry.member.character) === entry.member.character)
    .filter(isFirst);
  const foes = roster
    .filter((entry) => entry.side !== side)
    .filter(isFirst)
    .map(({ member }) => member.name);
  const written = character === undefined ? setup.sides[side].tactics : setup.characters[character].tactics;
  const present = written ? shortened(written) : {};
  const hasPool = fightsOf(setup).some(({ sides }) => Object.hasOwn(sides, side) && (sides[side].bennies ?? 0) > 0);
  const spends = hasPool || entries.some(({ memberSetup }) => memberSetup.bennies > 0);
  const survive = entries.some(({ sheet }) => sheet.character.wildCard) ? ["survive"] : [];
  const varying =
    (changes: readonly Draft[]) =>
    (best: Draft): Draft[] =>
      changes.map((change) => ({ ...best, ...change }));
  const obstinate = entries.filter(
    ({ member }) => Object.keys(shortened(setup.characters[member.character].tactics)).length > 0,
  );
  return {
    present,
    stages: [
      () => [
        ...STYLES.map((style) => ({ style })),
        ...attacksFor(entries, character !== undefined).map((entry) => ({ style: "ruthless", actions: [entry] })),
      ],
      varying(
        [...TARGETING, ...(foes.length > 1 ? foes.slice(0, MOST_NAMED_TARGETS) : [])].map((target) => ({ target })),
      ),
      varying([
        ...(spends ? BENNIES.map((uses) => ({ bennies: [...uses, ...survive] })) : []),
        ...(hasPool ? [{ pool: true }] : []),
        ...[true, false].map((escapes) => ({ escape: escapes })),
      ]),
      (best: Draft) => OPENINGS.map((entry) => ({ ...best, actions: [entry, ...(best.actions ?? [])] })),
    ],
    notes:
      character === undefined && obstinate.length > 0
        ? [
            `What is written in the tactics of ${listed(obstinate.map(({ member }) => member.name))} comes before a side's tactics, so the search left it as it is.`,
          ]
        : [],
  };
}
