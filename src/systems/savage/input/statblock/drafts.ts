import { cachedByObject } from "../../../../common/cache.js";
import { plural } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import type { Book, Talent } from "../../catalog/entries.js";
import type { Rules } from "../../rules/rules.js";
import { ARCANE_SKILLS, SKILLS } from "../../rules/traits.js";
import { readAbilities, readStrays } from "./abilities.js";
import { type Block, blocksIn } from "./blocks.js";
import { editionHint, likelyEdition } from "./edition.js";
import { readFigures } from "./figures.js";
import { Findings } from "./findings.js";
import { readGear } from "./gear.js";
import { talentNamed } from "./known.js";
import { type Parts, partsOf } from "./parts.js";
import { readRatings } from "./ratings.js";
import type { Draft, DraftCharacter, Skipped } from "./roster.js";
import { readTalents } from "./talents.js";
import { itemsOf } from "./text.js";
import { readTitle } from "./title.js";

// The first step of an import: from text to drafts.

const LONGEST_BLOCK = 20_000;
const UNMODELLED = ["Charisma", "Sanity", "Strain", "Super Powers", "Cybertech", "Languages", "Treasure"] as const;

export interface ReadingOptions {
  /** The home-made entries that a block may name. */
  book?: Book;
  /** It decides which powers there are. Without it, a block's powers are looked for in the edition that it seems to be of. */
  edition?: Rules["catalog"];
}

const changesFigures = cachedByObject((talent: Talent) => /"(pace|size|die|powerPoints)"/.test(JSON.stringify(talent)));

function changesPrinted(name: string, book: Book): boolean {
  const talent = talentNamed(name, book)?.talent;
  return talent !== undefined && changesFigures(talent);
}

const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

/** Without an arcane skill nothing can be cast, so the powers are only reported. */
function arcanaOf(skills: Record<string, string>, findings: Findings): Pick<DraftCharacter, "powers" | "powerPoints"> {
  const { powers, names, points } = findings.arcana;
  if (ARCANE_SKILLS.some((skill) => skills[skill])) return { powerPoints: points, powers: orNone(powers) };
  findings.leave("Powers, since it has no arcane skill to cast them with", names.join(", "));
  findings.leave("Power Points", String(points ?? ""));
  return {};
}

/** Weapons come before Edges, since an Edge may name one. */
function readLists(parts: Parts, findings: Findings): void {
  readGear(parts.of("Gear"), findings);
  readAbilities(parts.of("Special Abilities"), findings);
  for (const text of parts.strays) readStrays(text, findings);
  readTalents(parts.of("Edges"), "edges", findings);
  readTalents(parts.of("Hindrances"), "hindrances", findings);
  findings.arcana.read(parts.of("Powers"));
  findings.arcana.readPoints(parts.of("Power Points"));
  for (const label of UNMODELLED) findings.leave(label, itemsOf(parts.of(label), /•/g).join("; "));
}

/** A block that is too long is not sorted into parts. */
function draftOf(block: Block, parts: Parts | undefined, findings: Findings): Draft {
  if (!parts)
    throw new InputError(`A stat block is limited to ${plural(LONGEST_BLOCK, "character")}, with its description.`);
  const { name, wildCard, description } = readTitle(block.preamble);
  const { attributes, skills } = readRatings(parts, findings);
  const { armor, size, ...figures } = readFigures(parts, findings);
  readLists(parts, findings);
  const { book, worn, hide, notes, talents } = findings;
  // Whether a hide adds to worn armour depends on the rules, so with no printed total the two stay apart.
  if (armor === undefined && worn > 0 && hide > 0) talents.abilities.push(`Armor +${hide}`);
  if (armor !== undefined && armor < Math.max(worn, hide))
    findings.assumed.push(
      `Its armour is the ${armor} printed with Toughness, though it lists ${Math.max(worn, hide)}.`,
    );
  const character: DraftCharacter = {
    wildCard: wildCard ?? parts.wildCard ?? findings.wildCard,
    attributes,
    skills,
    ...figures,
    size: findings.size ?? size,
    armor: armor ?? (worn || hide || undefined),
    heavyArmor: findings.heavyArmor,
    fear: findings.fear,
    weapons: findings.weapons,
    ...arcanaOf(skills, findings),
    edges: [...new Set(talents.edges)],
    hindrances: orNone(talents.hindrances),
    abilities: orNone(talents.abilities),
    printed: Object.values(talents).some((list) => list.some((one) => changesPrinted(one, book))) || undefined,
    unmodelled: orNone(findings.unmodelled),
  };
  const unused = Object.keys(skills).filter((skill) => !SKILLS.has(skill));
  findings.leave("Skills", unused.join(", "), notes);
  findings.leave("Description", description, notes);
  findings.leave("Above its name", block.frontMatter, notes);
  findings.leave("Under another heading", parts.sequels.join("\n"), notes);
  findings.leave("Taken for a page's footer", parts.footers.join("; "), notes);
  const idle = findings.idle.filter((one) => !(character.powers && /^(Arcane Background|New Powers)/.test(one)));
  return { name, character, notes, idle, assumed: findings.assumed };
}

/** A draft of each creature in a text, or why it could not be read. Throws an InputError if the text has none. */
export function draftsIn(pasted: string, { book = {}, edition }: ReadingOptions = {}): (Draft | Skipped)[] {
  const blocks = blocksIn(pasted);
  if (blocks.length === 0) {
    throw new InputError(
      'This is no stat block: it lacks "Attributes:" with dice, as in "Attributes: Agility d6, Smarts d4, …", followed by Skills, Parry and Toughness.',
    );
  }
  const parts = blocks.map((block) => (block.text.length > LONGEST_BLOCK ? undefined : partsOf(block)));
  const hints = parts.map((one) => one && editionHint(one));
  const usual = likelyEdition(hints) ?? "deluxe";
  return blocks.map((block, i) => {
    try {
      const findings = new Findings(book, edition ?? hints[i]?.edition ?? usual);
      return { ...draftOf(block, parts[i], findings), hint: hints[i] };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name: readTitle(block.preamble).name, why: error.message };
    }
  });
}
