// What usually puts each hero down.

import { sum } from "simple-statistics";
import { greatest } from "../../common/lists.js";
import type { Downfall } from "../../study/results/results.js";
import { roughPercent } from "./chances.js";
import type { Hero, Risks } from "./risks.js";

/** Fewer falls than this say little about what is usual. */
const FEWEST_FALLS = 20;

export function causeInWords({ by, attack }: Downfall): string {
  if (by === null) return attack;
  return by === "itself" ? `its own ${attack}` : `${by}${by.endsWith("s") ? "'" : "'s"} ${attack}`;
}

/** One hero's ways of going down, the commonest first. */
export interface Falls {
  hero: Hero;
  causes: Downfall[];
  downs: number;
  deaths: number;
}

export const fallsOf = ({ heroes, cell }: Risks): Falls[] =>
  heroes.flatMap((hero) => {
    const causes = (cell.causes ?? []).filter(({ member }) => member === hero.name);
    const [downs, deaths] = (["downs", "deaths"] as const).map((key) => sum(causes.map((one) => one[key])));
    return downs >= FEWEST_FALLS ? { hero, causes, downs, deaths } : [];
  });

const MOST_NAMED = 3;

/** "mage: dragon's claws (71%), dragon's breath (29%)" */
export function fallsSentence({ hero, causes, downs }: Falls): string {
  const shares = causes.slice(0, MOST_NAMED).map((one) => `${causeInWords(one)} (${roughPercent(one.downs / downs)})`);
  return `${hero.name}: ${causes.length > 1 ? shares.join(", ") : `always ${causeInWords(causes[0])}`}`;
}

/** The attack behind most deaths or, if few die, behind most falls. */
export function killerFinding({ cell }: Risks): string {
  const ofHeroes = (cell.causes ?? []).filter(({ member }) => !cell.allies?.includes(member));
  if (ofHeroes.length === 0) return "What puts the allies down";
  const key = sum(ofHeroes.map(({ deaths }) => deaths)) >= FEWEST_FALLS ? "deaths" : "downs";
  const counts = new Map<string, number>();
  for (const cause of ofHeroes) counts.set(causeInWords(cause), (counts.get(causeInWords(cause)) ?? 0) + cause[key]);
  const total = sum([...counts.values()]);
  const [name, count] = greatest([...counts], ([, count]) => count);
  return key === "deaths"
    ? `What kills ${cell.allies ? "heroes " : ""}most: ${name}, in ${roughPercent(count / total)} of deaths`
    : `What puts heroes down most: ${name}, in ${roughPercent(count / total)} of falls`;
}

/** The heroes whom only one thing ever puts down, in a sentence each. */
export const soleCauses = (risks: Risks): string[] =>
  fallsOf(risks).flatMap(({ hero, causes }) =>
    causes.length === 1 ? `Only one thing ever puts ${hero.name} down: ${causeInWords(causes[0])}.` : [],
  );
