import { plural } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { findName, requireName } from "../../../common/names.js";
import type { Effect } from "../model/effect.js";
import type { CastingOrder, Layer, Power, PowerFigures, PowerModifier } from "../model/power.js";
import { isHostile, OWN_STATE } from "../model/power.js";
import { isRay } from "../model/setup.js";
import { parseDamage, writeDamage } from "../rules/damage.js";
/** The effects that a power leaves on its target. */
export interface Enchantment {
  /** The name of its named state. Equal enchantments are one state. */
  readonly state: string;
  readonly label: string;
  /** Of two enchantments of one kind, a fighter has only the later. */
  readonly kind: string;
  /** For a modifier's, the kind of the enchantment that it lasts and ends with. */
  readonly partOf?: string;
  readonly effects: readonly Effect[];
  /** Undefined for the usual duration of a power. */
  readonly lasts: string | undefined;
  readonly shakeOff: readonly string[];
}

/** What a casting does at one degree of success. */
export type Result = PowerFigures & { readonly enchantments: readonly Enchantment[] };

/** A power with its choice and its modifiers worked in. */
export interface Casting {
  readonly power: Power;
  /** As a replay names it. */
  readonly name: string;
  readonly cost: number;
  readonly short: number;
  readonly rangeTimes: number;
  readonly plain: Result;
  readonly raised: Result;
  /** Whether the power says what a raise does to its damage. If not, a raise adds the usual die. */
  readonly hasRaisedDamage: boolean;
}

type NamedModifier = readonly [name: string, modifier: PowerModifier];

/** Two modifiers that both give one of these contradict each other. */
const RIVALLED = ["template", "range", "rangeTimes", "ap", "missiles"] as const;

const LACKS: Record<NonNullable<PowerModifier["needs"]>, [(figures: PowerFigures) => boolean, string]> = {
  damage: [({ damage }) => damage !== undefined, "a power that does damage"],
  template: [({ template }) => template !== undefined, "a template"],
  cone: [({ template }) => template === "cone", "a cone"],
  inches: [({ range, template }) => range !== "self" && range !== "touch" && !isRay(template), "a range in inches"],
  foe: [isHostile, "a power for a foe"],
  ally: [(figures) => !isHostile(figures), "a power for an ally"],
};

const suitsPower = ({ needs }: PowerModifier, figures: PowerFigures): boolean =>
  needs === undefined || LACKS[needs][0](figures);

function withModifier(figures: PowerFigures, modifier: PowerModifier): PowerFigures {
  const { cost = 0, resistBy = 0, tags = [], moreDamage, ...rest } = modifier;
  const damage = rest.damage ?? figures.damage;
  return {
    ...figures,
    ...rest,
    cost: (figures.cost ?? 0) + cost,
    resistBy: (figures.resistBy ?? 0) + resistBy,
    tags: [...(figures.tags ?? []), ...tags],
    damage: damage && moreDamage ? writeDamage(parseDamage(`${damage}+${moreDamage}`)) : damage,
  };
}

function enchantmentOf(
  label: string,
  kind: string,
  given: readonly Effect[],
  { lasts, shakeOff = [] }: PowerFigures,
): Enchantment {
  const state = JSON.stringify([label, given]);
  const effects = given.map((effect) => ({ name: label, ...effect, ...(effect.state === OWN_STATE && { state }) }));
  return { state, label, kind, effects, lasts: lasts ?? (shakeOff.length > 0 ? "fight" : undefined), shakeOff };
}

function resultOf(
  [label, kind]: readonly [label: string, kind: string],
  layers: readonly Layer[],
  modifiers: readonly NamedModifier[],
  raise: boolean,
): Result {
  const atDegree = <One extends Layer>(layer: One): One => ({ ...layer, ...(raise && layer.raise) });
  const figures = modifiers
    .map(([, modifier]) => atDegree(modifier))
    .reduce(withModifier, Object.assign({}, ...layers.map(atDegree)));
  const own = figures.effects ? [enchantmentOf(label, kind, figures.effects, figures)] : [];
  const isKept = own.length > 0 && own[0].shakeOff.length === 0;
  const others = modifiers.flatMap(([name, { also }]) => {
    if (!also) return [];
    const other = enchantmentOf(name, name, also, { lasts: isKept ? own[0].lasts : "1 turn" });
    return isKept ? { ...other, partOf: kind } : other;
  });
  return { ...figures, enchantments: [...own, ...others] };
}

function choiceOf({ name, choices = {} }: Power, typed: string | undefined): string | undefined {
  const known = Object.keys(choices);
  if (typed !== undefined && known.length === 0) throw new InputError(`${name} has no choices.`);
  return typed === undefined ? known[0] : requireName(typed, known, `choice for ${name}`);
}

function modifiersOf({ name, modifiers = {} }: Power, typed: readonly string[]): NamedModifier[] {
  const known = Object.keys(modifiers);
  if (typed.length > 0 && known.length === 0) throw new InputError(`${name} takes no modifiers in these rules.`);
  const names = [...new Set(typed.map((one) => requireName(one, known, `modifier of ${name}`)))];
  for (const key of RIVALLED) {
    const [one, other] = names.filter((each) => modifiers[each][key] !== undefined);
    if (other) throw new InputError(`The modifiers "${one}" and "${other}" cannot be joined.`);
  }
  return names.map((each) => [each, modifiers[each]]);
}

/** Throws, with the reason, if the power cannot be cast in this way. */
export function castingOf(power: Power, order: CastingOrder = {}): Casting {
  const choice = choiceOf(power, order.choice);
  const modifiers = modifiersOf(power, order.modifiers ?? []);
  const layers = [power, ...(choice && power.choices ? [power.choices[choice]] : [])];
  const label = choice ? `${power.base} (${choice})` : power.base;
  const names = [label, power.separateChoices ? label : power.base] as const;
  const [plain, raised] = [false, true].map((raise) => resultOf(names, layers, modifiers, raise));
  for (const [name, modifier] of modifiers) {
    const others = resultOf(
      names,
      layers,
      modifiers.filter(([other]) => other !== name),
      false,
    );
    if (modifier.needs && !suitsPower(modifier, others))
      throw new InputError(`The modifier "${name}" needs ${LACKS[modifier.needs][1]}.`);
  }
  const { targets, short = 0 } = order;
  if (targets !== undefined && (plain.more === undefined || plain.template))
    throw new InputError(`${power.name} cannot be given more targets.`);
  const least = Math.min(1, resultOf(names, layers, [], false).cost ?? 0);
  const cost = Math.max(least, (plain.cost ?? 0) + ((targets ?? 1) - 1) * (plain.more ?? 0));
  if (short > cost) throw new InputError(`It costs ${plural(cost, "Power Point")}, so it cannot be ${short} short.`);
  const details = [...(choice ? [choice] : []), ...modifiers.map(([name]) => name)];
  return {
    power,
    name: details.length > 0 ? `${power.name} (${details.join(", ")})` : power.name,
    cost,
    short,
    rangeTimes: modifiers.reduce((times, [, { rangeTimes = 1 }]) => times * rangeTimes, 1),
    plain: { ...plain, targets: targets ?? plain.targets },
    raised,
    hasRaisedDamage: [...layers, ...modifiers.map(([, modifier]) => modifier)].some(({ raise }) => raise?.damage),
  };
}

/** Null if the power cannot be cast in this way. */
export function castingIfPossible(power: Power, order: CastingOrder): Casting | null {
  try {
    return castingOf(power, order);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

const MOST_USUAL_TARGETS = 4;

/** The ways to cast a power that a default caster weighs: each choice, with each modifier alone and with more damage. */
export function usualOrdersOf(power: Power): CastingOrder[] {
  const usual = (entries: Record<string, { rare?: boolean }> = {}): string[] =>
    Object.keys(entries).filter((name) => !entries[name].rare);
  const choices = power.choices ? usual(power.choices) : [undefined];
  const names = usual(power.modifiers);
  const paired = names.includes("damage") ? names.filter((name) => name !== "damage") : [];
  const ways: CastingOrder[] = [
    {},
    ...names.map((name) => ({ modifiers: [name] })),
    ...paired.map((name) => ({ modifiers: ["damage", name] })),
    ...Array.from({ length: MOST_USUAL_TARGETS - 1 }, (_, more) => ({ targets: 2 + more })),
  ];
  return choices
    .flatMap((choice) => ways.map((way) => ({ cast: power.name, choice, ...way })))
    .filter((order) => castingIfPossible(power, order) !== null);
}

/** The one of these powers that tactics mean: by its own name, or else by that of its entry. */
export const powerNamed = (typed: string, powers: readonly Power[]): Power | undefined =>
  powers.find(({ name }) => findName(typed, [name])) ?? powers.find(({ base }) => findName(typed, [base]));

export const isEnchantment = (state: string): boolean => state.startsWith('["');
