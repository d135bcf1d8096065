import { plural } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import type { Book, WrittenCharacter, WrittenPower, WrittenSetup } from "../../catalog/entries.js";
import { editionOf } from "../../catalog/equip.js";
import { findTalent } from "../../catalog/lookup.js";
import type { Rules } from "../../rules/rules.js";
import { ARCANE_SKILLS, ATTRIBUTES, isAttribute, SKILLS } from "../../rules/traits.js";
import { trait } from "../schema/traits.js";
import { Draft } from "./draft.js";
import { headingsOf, type Label, sectionsOf, UNMODELLED_LABELS, withAbilitiesRejoined } from "./sections.js";
import { flowed, itemsOf, Phrases, tidied } from "./text.js";
import { freeName, nameStartIn, readTitle } from "./title.js";

export interface Creature {
  /** Empty where the text gives none. */
  name: string;
  /** As a scenario would write it. */
  character: Partial<Omit<WrittenCharacter, "attributes" | "fear" | "powers">> & {
    powers?: (string | WrittenPower)[];
    attributes: Record<string, string>;
    fear?: number;
  };
  /** All that was not understood, or is not simulated. */
  unmodelled: string[];
  /** Those of `unmodelled` that are known, and have no bearing on a fight. */
  idle: string[];
}

const LONGEST_BLOCK = 20_000;
const MOST_CREATURES = 500;

const RATING = /(?<![\d+])d ?(4|6|8|10|12)(?!\d)(?: ?([+-]) ?(\d{1,2})(?!\d))?(?: ?\(a\))?/gi;

/** Each die with the words before it, whether or not there are commas. */
function ratingsOf(section: string, what: string, draft: Draft): [name: string, die: string][] {
  const text = flowed(section);
  const dice = [...text.matchAll(RATING)];
  const ends = [0, ...dice.map(({ index, 0: match }) => index + match.length)];
  draft.leave(what, itemsOf(text.slice(ends[dice.length]), /[,;]/g).join(", "));
  return dice.map(({ index, 1: sides, 2: sign = "", 3: bonus = "" }, i) => {
    const words = itemsOf(text.slice(ends[i], index), /[,;]/g);
    draft.leave(what, words.slice(0, -1).join(", "));
    return [words.at(-1) ?? "", `d${sides}${sign}${bonus}`];
  });
}

function attributesOf(section: string, draft: Draft): Record<string, string> {
  const found = new Map(
    ratingsOf(section, "Attributes", draft).map(([typed, die]) => {
      const name =
        findName(typed, ATTRIBUTES) ??
        ATTRIBUTES.find((one) => typed.length >= 3 && one.startsWith(typed.toLowerCase()));
      if (!name) draft.leave("Attributes", `${typed} ${die}`);
      return [name, die];
    }),
  );
  const missing = ATTRIBUTES.filter((name) => !found.has(name));
  if (missing.length === ATTRIBUTES.length)
    throw new InputError('"Attributes" is not followed by dice, as in "Agility d6, Smarts d4".');
  draft.leave("Missing, and taken as d6", missing.join(", "));
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, found.get(name) ?? "d6"]));
}

function skillsOf(section: string, draft: Draft): Record<string, string> {
  const skills = ratingsOf(section, "Skills", draft).flatMap(([typed, die]) => {
    const name = trait.safeParse(typed).data;
    if (name !== undefined && !isAttribute(name)) return [[name, die]];
    draft.leave("Skill", `${typed} ${die}`);
    return [];
  });
  return Object.fromEntries(skills);
}

/** The first figure counts, and any other is reported. */
function figuresOf(
  sections: Map<Label, string>,
  draft: Draft,
): Pick<WrittenCharacter, "parry" | "toughness" | "bennies"> & { pace?: number; size?: number; armor?: number } {
  const read = (label: Label, pattern = /^[\s•]*([+-]?\d{1,2})\b/): number[] => {
    const text = new Phrases(flowed(sections.get(label) ?? ""));
    const figures = text.take(pattern)?.slice(1).filter(Boolean).map(Number) ?? [];
    draft.leave(figures.length > 0 ? `${label} is taken as ${figures[0]}, without` : label, text.rest);
    return figures;
  };
  const [total, armor] = read("Toughness", /^[\s•]*(\d{1,3})\b(?: ?\(\+?(\d{1,2})\))?/);
  const [[pace], [parry], [size], [bennies]] = (["Pace", "Parry", "Size", "Bennies"] as const).map((label) =>
    read(label),
  );
  draft.leave(
    "Missing, and worked out from the dice",
    [parry ?? "Parry", total ?? "Toughness"].filter((one) => typeof one === "string").join(", "),
  );
  return { pace, parry, toughness: armor === undefined ? total : `${total} (${armor})`, size, bennies, armor };
}

const changesPrinted = (name: string, book: Book): boolean =>
  /"(pace|size|die|powerPoints)"/.test(JSON.stringify(findTalent(name, book)?.talent ?? ""));

const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

/** Without an arcane skill nothing can be cast, so the powers are only reported. */
function arcanaOf(skills: Record<string, string>, draft: Draft): Pick<Creature["character"], "powers" | "powerPoints"> {
  const { powers, names, points } = draft.arcana;
  if (ARCANE_SKILLS.some((skill) => skills[skill])) return { powerPoints: points, powers: orNone(powers) };
  draft.leave("Powers, since it has no arcane skill to cast them with", names.join(", "));
  draft.leave("Power Points", String(points ?? ""));
  return {};
}

function creatureOf(preamble: string, sections: Map<Label, string>, book: Book, edition: Rules["catalog"]): Creature {
  const draft = new Draft(book, edition);
  const section = (...labels: Label[]): string => labels.flatMap((label) => sections.get(label) ?? []).join(" •");
  const { name, wildCard, description } = readTitle(preamble);
  const attributes = attributesOf(section("Attributes"), draft);
  const skills = skillsOf(section("Skills"), draft);
  const { armor, size, ...figures } = figuresOf(sections, draft);
  draft.readGear(section("Gear", "Equipment", "Weapons"));
  draft.readAbilities(section("Special Abilities", "Abilities"));
  draft.readTalents(section("Edges"), "Edge");
  draft.readTalents(section("Hindrances"), "Hindrance");
  draft.arcana.read(section("Powers", "Spells"));
  draft.arcana.readPoints(section("Power Points"));
  for (const label of UNMODELLED_LABELS) {
    draft.leave(label, itemsOf(section(label), /•/g).join("; "));
  }
  // Whether a hide adds to worn armour depends on the rules, so with no printed total the two stay apart.
  const isLayered = armor === undefined && draft.worn > 0 && draft.hide > 0;
  if (isLayered) draft.talents.abilities.push(`Armor +${draft.hide}`);
  const { edges, hindrances, abilities } = draft.talents;
  const character = {
    wildCard,
    attributes,
    skills,
    ...figures,
    size: draft.size ?? size,
    armor: armor ?? (draft.worn || draft.hide || undefined),
    fear: draft.fear,
    weapons: draft.weapons,
    ...arcanaOf(skills, draft),
    edges: [...new Set(edges)],
    hindrances: orNone(hindrances),
    abilities: orNone(abilities),
    printed: [...edges, ...hindrances, ...abilities].some((one) => changesPrinted(one, book)) || undefined,
    unmodelled: orNone(draft.unmodelled)?.slice(0, 100),
  };
  draft.leave(
    "Skills",
    Object.keys(skills)
      .filter((skill) => !SKILLS.has(skill))
      .join(", "),
  );
  draft.leave("Description", description);
  const idle = draft.idle.filter((one) => !(character.powers && /^(Arcane Background|New Powers)/.test(one)));
  return { name, character: JSON.parse(JSON.stringify(character)), unmodelled: [...idle, ...draft.unmodelled], idle };
}

/** Where each creature's text begins. */
function startsOf(text: string, creatures: ReturnType<typeof headingsOf>): number[] {
  const firsts = [0, ...creatures.map(([{ start }]) => start), text.length];
  if (creatures.length > MOST_CREATURES || firsts.some((start, i) => start - firsts[i - 1] > LONGEST_BLOCK)) {
    throw new InputError(
      `A text is limited to ${MOST_CREATURES} stat blocks, of ${plural(LONGEST_BLOCK, "character")} each.`,
    );
  }
  return creatures.map(([{ start }], i) => {
    const last = creatures[i - 1]?.at(-1)?.end;
    return last === undefined ? 0 : last + nameStartIn(text.slice(last, start));
  });
}

/** Each creature's own text, under its name. None is read yet, so a fault in one does not touch the others. */
export function statBlocksIn(pasted: string): Map<string, string> {
  const text = tidied(pasted);
  const creatures = headingsOf(text);
  const starts = creatures.length > 0 ? startsOf(text, creatures) : [];
  const blocks = new Map<string, string>();
  for (const [i, [{ start }]] of creatures.entries())
    blocks.set(
      freeName(readTitle(text.slice(starts[i], start)).name, blocks),
      text.slice(starts[i], starts[i + 1]).trim(),
    );
  return blocks;
}

/** Every creature in a pasted text. `book` holds the home-made entries that it may name, and `edition` decides which powers there are. */
export function readStatBlocks(pasted: string, book: Book = {}, edition: Rules["catalog"] = "deluxe"): Creature[] {
  const text = tidied(pasted);
  const creatures = headingsOf(text);
  if (creatures.length === 0) {
    throw new InputError(
      'This is no stat block: it lacks "Attributes:" with dice, as in "Attributes: Agility d6, Smarts d4, …", followed by Skills, Parry and Toughness.',
    );
  }
  const starts = startsOf(text, creatures);
  return creatures.map((headings, i) =>
    creatureOf(
      text.slice(starts[i], headings[0].start),
      withAbilitiesRejoined(sectionsOf(text, headings, starts[i + 1] ?? text.length)),
      book,
      edition,
    ),
  );
}

export function fromStatBlock(text: string, setting: Book & Pick<WrittenSetup, "rules">): object {
  const creatures = readStatBlocks(text, setting, editionOf(setting));
  if (creatures.length > 1)
    throw new InputError(`This holds ${creatures.length} stat blocks. Give each a character of its own.`);
  return creatures[0].character;
}
