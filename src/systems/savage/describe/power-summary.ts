import type { WrittenCharacter } from "../catalog/entries.js";
import { powersOf } from "../catalog/grimoire.js";
import { castingIfPossible, castingOf } from "../effects/casting.js";
import type { Power } from "../model/power.js";
import { isRay } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";

type Costs = Record<string, { cost: number }>;

/** What a player needs to know of a power of the catalogue. */
export interface PowerSummary {
  base: string;
  description?: string;
  /** Absent where each choice has its own. */
  cost?: number;
  /** Absent for a cone, which starts at the caster. */
  range?: string;
  more?: number;
  omits?: string;
  /** What a casting costs with each. */
  choices?: Costs;
  /** What each adds to the cost. */
  modifiers?: Costs;
}

const NOBODY = { weapons: [] } as unknown as WrittenCharacter;

const orNone = (entries: [string, { cost: number }][]): Costs | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

export function summaryOf(base: string, edition: Rules["catalog"]): PowerSummary {
  const [power] = powersOf({ base }, NOBODY, {}, edition);
  const { description, cost, range = "smarts", template, more, omits, choices = {}, modifiers = {} } = power;
  const suiting = Object.entries(modifiers).filter(([name]) => castingIfPossible(power, { modifiers: [name] }));
  return {
    base,
    description,
    cost,
    range: isRay(template) ? undefined : range,
    more,
    omits,
    choices: orNone(Object.keys(choices).map((choice) => [choice, { cost: castingOf(power, { choice }).cost }])),
    modifiers: orNone(suiting.map(([name, modifier]) => [name, { cost: modifier.cost ?? 0 }])),
  };
}

/** As a sheet has it: "frost fan (burst, 2 PP)". */
export function powerText(power: Power): string {
  const { name, base, cost = 0, choices = {} } = power;
  const ofChoices = Object.values(choices).map((choice) => choice.cost ?? cost);
  const costs = ofChoices.length > 0 ? ofChoices : [cost];
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const kind = name.toLowerCase() === base.toLowerCase() ? "" : `${base}, `;
  return `${name} (${kind}${least === most ? least : `${least} to ${most}`} PP)`;
}
