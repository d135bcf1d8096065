import { ABILITIES } from "../../catalog/abilities.js";
import type { Book, Talent } from "../../catalog/entries.js";
import { findTalent, type Named } from "../../catalog/lookup.js";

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
}).map(([tag, words]) => ({ tag, words: new RegExp(`\\b(?:${words})\\b`, "i") }));

const EXCEPTION = /\b(?:unless|except|but|only|save|other than|apart from)\b/i;

const harmsIn = (text: string): string[] => HARMS.filter(({ words }) => words.test(text)).map(({ tag }) => tag);

/** The tags that an ability's wording names for its brackets. */
function tagsOf(talent: Talent, body: string): string[] {
  const [rule, ...exceptions] = body.split(EXCEPTION);
  if (talent === ABILITIES.Invulnerability) return harmsIn(exceptions.at(-1)?.split(".")[0] ?? "");
  if (talent === ABILITIES["Fast Regeneration"]) return harmsIn(exceptions.join(" ") || rule);
  const takesTags = ["Immunity", "Weakness", "Environmental Resistance"].some((name) => talent === ABILITIES[name]);
  return takesTags ? harmsIn(rule.split(".")[0]) : [];
}

/** `isInferred`: its brackets were filled with words from its prose, which a reader should check. */
export function abilityNamed(head: string, body: string, book: Book): (Named & { isInferred?: boolean }) | undefined {
  const find = (name: string): Named | undefined => findTalent(name, book, "abilities");
  const named = find(head) ?? (/\bbreath\b/i.test(head) && /\bcone\b/i.test(body) ? find("Breath") : undefined);
  if (named?.talent === undefined || named.argument !== undefined) return named;
  const { talent } = named;
  if (talent === ABILITIES.Flight) return { ...named, argument: /(?:\bpace\b\D{0,12}|^)(\d{1,3})/i.exec(body)?.[1] };
  const template = /\b(small|large)\b[^.]{0,12}\btemplate/i.exec(body)?.[1];
  if (talent === ABILITIES.Swarm && template) return find(`Swarm (${template})`);
  if (talent === ABILITIES.Breath) return { ...named, argument: (harmsIn(head)[0] ?? harmsIn(body)[0]) || undefined };
  const tags = tagsOf(talent, body);
  return tags.length > 0 ? { ...named, argument: tags.join(" or "), isInferred: true } : named;
}

const figuresIn = (text: string): string[] => text.match(/\d*d\d+|(?<=(?<!\w)[+-])\d+/gi) ?? [];

/** Whether the wording has an exception, a die or a modifier that `known` does not. */
export const saysMore = (body: string, known: string): boolean =>
  /\b(?:unless|except|only|but|while|until)\b/i.test(body) || figuresIn(body).some((one) => !known.includes(one));
