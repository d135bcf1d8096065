import { sum } from "simple-statistics";
import type { Rules } from "../../rules/rules.js";
import type { Parts } from "./parts.js";
import { SKILLS_OF } from "./skills.js";
import { flowed } from "./text.js";

export interface EditionHint {
  edition: Rules["catalog"];
  /** It follows the creature's name, as in "has Athletics". */
  because: string;
}

/** The edition of most of the hints, or of the first if they are even. */
export function likelyEdition(hints: (EditionHint | undefined)[]): Rules["catalog"] | undefined {
  const editions = hints.flatMap((hint) => hint?.edition ?? []);
  const lead = sum(editions.map((edition) => (edition === "swade" ? 1 : -1)));
  return lead > 0 ? "swade" : lead < 0 ? "deluxe" : editions[0];
}

const rated = (skills: string[]): RegExp =>
  new RegExp(String.raw`(?<=^|[^\p{L} ] ?|\d )(?:${skills.join("|")})(?=(?: ?\([^()]*\))?:? \(?d\d)`, "giu");

const SWADE_SKILLS = rated(SKILLS_OF.swade);
const DELUXE_SKILLS = rated(SKILLS_OF.deluxe);
const SWADE_ABILITIES = /\b(?:Resilient|Unstoppable|Swat)(?=:)|\bSize -?\d+ \((?:Tiny|Small|Large|Huge|Gargantuan)\)/gi;

/** The edition that more of a block's words belong to, if either. */
export function editionHint(parts: Parts): EditionHint | undefined {
  const skills = flowed(`${parts.of("Attributes")}, ${parts.of("Skills")}`);
  const abilities = flowed(parts.of("Special Abilities"));
  const swade = [...(skills.match(SWADE_SKILLS) ?? []), ...(abilities.match(SWADE_ABILITIES) ?? [])];
  const deluxe = [...(parts.has("Charisma") ? ["Charisma"] : []), ...(skills.match(DELUXE_SKILLS) ?? [])];
  if (swade.length > deluxe.length) return { edition: "swade", because: `has ${swade[0]}` };
  return deluxe.length > swade.length ? { edition: "deluxe", because: `has ${deluxe[0]}` } : undefined;
}
