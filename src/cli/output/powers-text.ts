import { signed } from "../../common/format.js";
import { cataloguedAs } from "../../systems/savage/catalog/grimoire.js";
import { type PowerSummary, summaryOf } from "../../systems/savage/describe/power-summary.js";
import type { Rules } from "../../systems/savage/rules/rules.js";
import { yamlOf } from "./yaml-text.js";

type Edition = Rules["catalog"];

export type ListedPower = Partial<PowerSummary> & { deluxe?: PowerSummary | "none" };

/** With no edition, it is the Adventure Edition's, with Deluxe's under `deluxe`. */
export function listedPower(name: string, edition: Edition | undefined): ListedPower {
  if (edition) return summaryOf(name, edition);
  const [swade, deluxe] = (["swade", "deluxe"] as const).map((one) =>
    cataloguedAs(name, one)
      .map((base) => summaryOf(base, one))
      .at(0),
  );
  return { ...(swade ?? { description: "The Adventure Edition has no such power." }), deluxe: deluxe ?? "none" };
}

const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Choices and modifiers come with `base`. They are comments, so that a copy does not replace them. */
function bodyOf({ choices = {}, modifiers = {}, deluxe, ...figures }: ListedPower): string {
  const lists = {
    Choices: Object.entries(choices).map(([name, { cost }]) => (cost === figures.cost ? name : `${name} (${cost} PP)`)),
    Modifiers: Object.entries(modifiers).map(([name, { cost }]) => `${name} (${cost === 0 ? 0 : signed(cost)} PP)`),
  };
  const comments = Object.entries(lists).map(([what, all]) => (all.length > 0 ? `# ${what}: ${all.join(", ")}\n` : ""));
  const inDeluxe = typeof deluxe === "object" ? `deluxe:\n${indented(bodyOf(deluxe))}` : deluxe && "deluxe: none\n";
  return yamlOf(figures) + comments.join("") + (inDeluxe ?? "");
}

export const powersYaml = (powers: Record<string, ListedPower>): string =>
  `powers:\n${Object.entries(powers)
    .map(([name, power]) => indented(`${name}:\n${indented(bodyOf(power))}`))
    .join("")}`;
