import { sum } from "simple-statistics";
import { capitalised, grouped, listed, plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import { pathText } from "../../scenario/path.js";
import type { ScenarioResults } from "../../study/results/results.js";
import type { Member, Setup } from "../../systems/system.js";
import { counted } from "./chances.js";

const MOST_NAMED = 12;
const MOST_LINES = 24;

/** "(4): 2 champions, ranger and mage". A count that is swept is given as its range. */
function membersInWords(members: readonly Member[], sweptCounts: (name: string) => number[]): string {
  const ranges = members
    .map(({ name, count }) => ({ name, counts: sweptCounts(name).length > 0 ? sweptCounts(name) : [count] }))
    .map(({ name, counts }) => ({ name, least: Math.min(...counts), most: Math.max(...counts) }))
    .filter(({ most }) => most > 0);
  const [least, most] = (["least", "most"] as const).map((end) => sum(ranges.map((one) => one[end])));
  const names = ranges.map(({ name, least, most }) =>
    least < most ? `${least} to ${counted(most, name)}` : most === 1 ? name : counted(most, name),
  );
  const rest = names.splice(MOST_NAMED);
  const shown = rest.length > 0 ? [...names, plural(rest.length, "other kind")] : names;
  return `(${least < most ? `${grouped(least)} to ` : ""}${grouped(most)}): ${listed(shown)}`;
}

/** A line for each side, or for `only` one, with its head count. Empty where the sides change in more than their numbers. */
export function lineUpOf({ source, cells, tournament }: ScenarioResults, only?: string): string[] {
  if (cells.length === 0 || tournament) return [];
  const setup = source as Setup;
  const unused = new Set(Object.keys(cells[0].params).filter((path) => /^(sides|encounters)\b/.test(path)));
  const lineOf = (heading: string, at: string[], members: readonly Member[]): string =>
    `${heading} ${membersInWords(members, (name) => {
      const path = pathText([...at, name]);
      const counts = cells.flatMap(({ params }) => (typeof params[path] === "number" ? params[path] : []));
      if (counts.length > 0) unused.delete(path);
      return counts;
    })}`;
  if (only !== undefined) return [lineOf(capitalised(only), ["sides", only], setup.sides[only].members)];
  const lines = [
    ...sidesOf(setup).map(([side, { members }]) => lineOf(capitalised(side), ["sides", side], members)),
    ...(setup.encounters ?? []).flatMap(({ name, sides }) =>
      Object.entries(sides).flatMap(([side, { members }]) =>
        members?.length ? lineOf(`At ${name}`, ["encounters", name, "sides", side], members) : [],
      ),
    ),
  ];
  const changesWho = (path: string): boolean =>
    /members|count|\.character/.test(path) || /(^|\.)(sides(\.[^.]+)?|encounters(\.[^.]+)?)$/.test(path);
  // "Hero (1): hero" tells nobody anything.
  if (lines.every((line) => /^(.+) \(1\): \1$/i.test(line))) return [];
  return [...unused].some(changesWho) || lines.length > MOST_LINES ? [] : lines;
}
