import { ABILITIES } from "../../catalog/abilities.js";
import type { Book, Talent } from "../../catalog/entries.js";
import { inEdition, type Named } from "../../catalog/lookup.js";
import type { Findings } from "./findings.js";
import { talentNamed } from "./known.js";
import { FATES, modifierOf, OTHER_TIME, paralyses, paralysisIn } from "./poison.js";

// A bestiary often gives in its prose what the catalogue takes in brackets.

/** Each tag, and the words that stand for it. */
const HARMS = Object.entries({
  fire: "fire|fiery|flames?|flaming|burn(?:s|ing)?",
  acid: "acid(?:ic)?",
  "cold iron": "cold iron",
  cold: "cold(?! iron)|frost|ice",
  iron: "(?<!cold )iron",
  silver: "silver(?:ed)?",
  magic: "magic(?:al)?|enchanted",
  holy: "holy|blessed",
  electricity: "electric(?:ity|al)?|lightning",
  sunlight: "sunlight",
  poison: "poisons?",
}).map(([tag, words]) => ({ tag, words: new RegExp(`(?<!\\bno[nt][- ])\\b(?:${words})\\b`, "i") }));

const EXCEPTION = /\b(?:unless|except|but|only|save|other than|apart from)\b/i;

const SOLE_HARM = /[^.,;]{1,40} (?:alone|(?:is|are) the only)\b/i;

const PROOF_BUT_FOR_MAGIC = /\b(?:immune|ignores?|cannot|can't|no damage)\b[^.]{0,40}\bnon[- ]?magic/i;

const harmsIn = (text: string): string[] => HARMS.filter(({ words }) => words.test(text)).map(({ tag }) => tag);

/** The tags that an ability's wording names for its brackets. */
function tagsOf(talent: Talent, body: string): string[] {
  const [rule, ...exceptions] = body.split(EXCEPTION);
  // To be proof against whatever is not magic is to be harmed by magic alone.
  if (talent === ABILITIES.Invulnerability && exceptions.length === 0 && PROOF_BUT_FOR_MAGIC.test(rule))
    return ["magic"];
  if (talent === ABILITIES.Invulnerability)
    return harmsIn(SOLE_HARM.exec(body)?.[0] ?? exceptions.at(-1)?.split(".")[0] ?? "");
  if (talent === ABILITIES["Fast Regeneration"]) return harmsIn(exceptions.join(" ") || rule);
  const takesTags = ["Immunity", "Weakness", "Environmental Resistance"].some((name) => talent === ABILITIES[name]);
  return takesTags ? harmsIn(rule.split(".")[0]) : [];
}

/** `isInferred`: its name or its brackets were taken from its prose, which a reader should check. */
export function abilityNamed(head: string, body: string, book: Book): (Named & { isInferred?: boolean }) | undefined {
  const find = (name: string): Named | undefined => talentNamed(name, book, "abilities");
  const named = find(head) ?? (/\bbreath\b/i.test(head) && /\bcone\b/i.test(body) ? find("Breath") : undefined);
  const paralysis = named?.talent === ABILITIES.Poison ? paralysisIn(named, body, book) : undefined;
  if (paralysis) return { ...paralysis, isInferred: true };
  if (named?.talent === undefined || named.argument !== undefined) return named;
  const { talent } = named;
  if (talent === ABILITIES.Poison || talent === ABILITIES.Paralysis)
    return { ...named, argument: modifierOf(named, body) };
  if (talent === ABILITIES.Flight) return { ...named, argument: /(?:\bpace\b\D{0,12}|^)(\d{1,3})/i.exec(body)?.[1] };
  const template = /\b(small|large)\b[^.]{0,12}\btemplate/i.exec(body)?.[1];
  if (talent === ABILITIES.Swarm && template) return find(`Swarm (${template})`);
  if (talent === ABILITIES.Breath) return { ...named, argument: harmsIn(head).at(0) ?? harmsIn(body).at(0) };
  const tags = tagsOf(talent, body);
  return tags.length > 0 ? { ...named, argument: tags.join(" or "), isInferred: true } : named;
}

/** What the catalogue says of an entry, in the edition that the block is read in. */
export const descriptionOf = ({ talent, argument = "" }: Named, { edition }: Findings): string =>
  `${argument} ${talent ? inEdition(talent, edition).entry.description : ""}`;

/**
 * A known entry is played as it is defined, so its wording is shown if it has an exception, dice, a colon that may
 * hide another entry, or a modifier or fate that `known` lacks. Every poison has an effect of its own.
 */
export function noteWording(name: string, body: string, known: string, findings: Findings): void {
  const numbers: string[] = known.replace(/\b\d*d\d+/g, "").match(/\d+/g) ?? [];
  const differs =
    name === "Poison" ||
    (paralyses(name) && OTHER_TIME.test(body)) ||
    FATES.some((fate) => fate.test(body) && !fate.test(`${name} ${known}`)) ||
    /\b(?:unless|except|only|but|while|until|\d*d\d+)\b|:/i.test(body) ||
    body.match(/(?<=(?<!\w)[+-])\d+/g)?.some((modifier) => !numbers.includes(modifier));
  if (differs) findings.leave(`${name}, as the catalogue has it, in place of`, body);
  else findings.leave(`Wording of ${name}`, body, findings.idle);
}
