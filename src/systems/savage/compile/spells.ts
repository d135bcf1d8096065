import { InputError } from "../../../common/input-error.js";
import { suggest } from "../../../common/suggest.js";
import type { Casting, Enchantment, Result } from "../effects/casting.js";
import { castingOf, powerNamed } from "../effects/casting.js";
import { Clause } from "../effects/clause.js";
import { Condition } from "../effects/condition.js";
import type { Sheet } from "../effects/sheet.js";
import { sumOf } from "../effects/sheet.js";
import { Cast } from "../fight/actions/cast.js";
import { Area, sizeOf } from "../fight/attack/template.js";
import type { Attack } from "../fight/state/attack.js";
import type { Profile } from "../fight/state/profile.js";
import type { Outcome, PowerState, Spell } from "../fight/state/spell.js";
import type { AttackKind } from "../model/attack-kinds.js";
import type { Duration } from "../model/duration.js";
import { parseDuration } from "../model/duration.js";
import { CURABLE } from "../model/effect.js";
import type { CastingOrder } from "../model/power.js";
import { isAimed, isHostile } from "../model/power.js";
import type { Weapon } from "../model/setup.js";
import { isRay } from "../model/setup.js";
import type { Step } from "../model/tactics.js";
import { AS_PICKED, BY_WORTH } from "../model/tactics.js";
import type { FighterWhen } from "../model/when.js";
import type { Rules } from "../rules/rules.js";
import { compileAttack, compileHarm } from "./attacks.js";
import { gearOf } from "./gear.js";

const TOUCH = 1;
const SELF = 0;

/** Inches for short, medium and long range. A power with one range has no penalty within it. */
function rangesOf({ plain: { range = "smarts", template }, rangeTimes }: Casting, { dieOf, rules }: Sheet): number[] {
  if (template && isRay(template)) return Array<number>(3).fill(sizeOf(template, rules)[0]);
  if (range.includes("/")) return range.split("/").map((band) => rangeTimes * Number(band));
  const [word, times = "1"] = range.split(" x");
  const inches =
    word === "self" ? SELF : word === "touch" ? TOUCH : (dieOf(word)?.sides ?? Number(word)) * Number(times);
  return Array<number>(3).fill(rangeTimes * inches);
}

function attackOf(casting: Casting, result: Result, skill: string, profile: Profile): Attack {
  const { damage, ap = 0, heavy, template, tags = [], opposed, missiles = 1 } = result;
  const weapon: Weapon = {
    name: casting.power.name,
    damage,
    range: rangesOf(casting, profile.sheet).join("/"),
    natural: true,
    heavy,
    skill,
    template,
    tags: [...tags, "magic", "arcane"],
  };
  const gear = gearOf(weapon, -1, profile.sheet);
  const power: AttackKind[] = [
    template ? "area" : isAimed(result) ? "ranged" : "hex",
    ...(opposed ? (["opposed"] as const) : []),
  ];
  const own = ap > 0 ? [new Clause({ change: "ap", by: ap })] : [];
  return compileAttack(
    { gear, melee: false, manoeuvres: [], rof: missiles, split: missiles > 1 && BY_WORTH, power },
    profile,
    own,
  );
}

function stateOf(
  enchantment: Enchantment,
  result: Result,
  lesser: PowerState | null,
  isRaised: boolean,
  { rules, effects }: Sheet,
): PowerState {
  const { state, label, kind, partOf = null, lasts, shakeOff } = enchantment;
  const written: Duration = lasts === undefined ? { unit: "round", count: rules.powerRounds } : parseDuration(lasts);
  const rounds = Math.floor((written.count * (100 + sumOf(effects, "powerDuration"))) / 100);
  const byRound = rules.maintenance === "by-round";
  return {
    name: state,
    label,
    kind,
    partOf,
    begins: `is under ${isRaised ? "the raised form of " : ""}${label}`,
    ends: `is no longer under ${label}`,
    endsOnFalling: false,
    duration: written.unit === "round" ? { unit: "power", count: rounds } : written,
    renewal: byRound ? 1 : rounds,
    upkeep: result.upkeep ?? 1,
    isHostile: isHostile(result),
    shakeOff,
    shakeOffBy: result.resist === undefined ? (result.resistBy ?? 0) : 0,
    lesser,
  };
}

/** A power is shaken off by halves if a raise only makes its one effect larger. */
const isLarger = (raised: Enchantment, plain: Enchantment | undefined): boolean =>
  plain?.effects.length === raised.effects.length &&
  raised.effects.every(({ by = 0 }, i) => Math.abs(by) > Math.abs(plain.effects[i].by ?? 0));

function outcomesOf(casting: Casting, skill: string, profile: Profile): [plain: Outcome, raised: Outcome] {
  const outcomeOf = (result: Result, plain: Outcome | null): Outcome => ({
    attack: plain && result.damage === casting.plain.damage ? plain.attack : attackOf(casting, result, skill, profile),
    addsRaiseDie: plain !== null && !casting.hasRaisedDamage,
    resistBy: result.resistBy ?? 0,
    inflicts: result.inflicts ?? [],
    regardless: result.regardless ?? [],
    tires: result.tires === true,
    by: result.by ?? 1,
    states: result.enchantments.map((one, i) => {
      const usual = casting.plain.enchantments[i];
      const lesser = plain && isLarger(one, usual) ? plain.states[i] : null;
      return stateOf(one, result, lesser, plain !== null && one.state !== usual?.state, profile.sheet);
    }),
  });
  const plain = outcomeOf(casting.plain, null);
  return [plain, outcomeOf(casting.raised, plain)];
}

/** Each is compiled at first need, since Backlash is rare. */
function mishapsOf(profile: Profile): Spell["mishap"] {
  const known = new Map<number, Attack>();
  const compile = (dice: number, by: number): Attack => {
    const attack = compileHarm(new Clause({ name: "Backlash", change: "harm", dice: `${dice}d6`, by }), profile);
    known.set(1_000 * dice + by, attack);
    return attack;
  };
  return (dice, by) => known.get(1_000 * dice + by) ?? compile(dice, by);
}

function costPenaltyOf(cost: number, { noPowerPoints, halfCostRoundsUp }: Rules): number {
  if (!noPowerPoints) return 0;
  return 0 - (halfCostRoundsUp ? Math.ceil(cost / 2) : Math.floor(cost / 2));
}

/** Throws, with the reason, if these rules or this fight do not allow it. */
export function compileSpell(casting: Casting, profile: Profile, onGround: boolean): Spell {
  const { sheet } = profile;
  const { rules } = sheet;
  const { power, name, cost, short, plain: figures } = casting;
  const { template, does = null, only } = figures;
  const isFree = rules.noPowerPoints;
  if (short > 0 && (!rules.shorting || isFree))
    throw new InputError("Shorting is not in these rules (the rule shorting allows it)");
  if (!onGround && (does === "teleport" || does === "retreat"))
    throw new InputError(`${power.name} needs a "distance" above 0`);
  const skill = profile.caster?.skill ?? "";
  const [plain, raised] = outcomesOf(casting, skill, profile);
  const sustained = {
    state: `using ${power.base}`,
    label: power.base,
    kind: power.base,
    effects: [],
    lasts: figures.lasts,
    shakeOff: [],
  };
  return {
    name,
    power: power.name,
    skill,
    purpose: does === "heal" ? "cast-healing" : "cast",
    fullCost: cost,
    cost: isFree ? 0 : cost - short,
    penalty: costPenaltyOf(cost, rules) - short,
    isShorted: short > 0,
    healsAnyAge: figures.anyAge === true,
    isSure: figures.sure === true,
    harmsNeighbours: figures.effects?.some(({ change, to }) => change === "harm" && to === "adjacent") === true,
    isHostile: isHostile(figures),
    isAimed: isAimed(figures),
    reach: plain.attack.reach,
    area: template ? new Area(template, rules, { sparesAllies: figures.selective, catchesPart: true }) : null,
    deviates: figures.deviates === true,
    targets: figures.targets ?? 1,
    missiles: figures.missiles ?? 1,
    only: only ? new Condition(only) : null,
    edge: figures.edge ?? null,
    resist: figures.resist ?? null,
    isOpposed: figures.opposed === true,
    deed: does,
    ends: figures.ends ?? CURABLE,
    ally: figures.ally ?? null,
    sustained: figures.repeats ? stateOf(sustained, { enchantments: [] }, null, false, sheet) : null,
    plain,
    raised,
    mishap: mishapsOf(profile),
  };
}

/** Throws, with the reason, if this character can never cast as it is told to. */
function spellFor(order: CastingOrder, profile: Profile, onGround: boolean): Spell {
  const { powers = [] } = profile.sheet.character;
  if (order.cast === undefined) throw new InputError("say which power, as in { cast: bolt }");
  const power = powerNamed(order.cast, powers);
  if (power) return compileSpell(castingOf(power, order), profile, onGround);
  const hint = suggest(
    order.cast,
    powers.map(({ name }) => name),
  );
  throw new InputError(`it has no power "${order.cast}" that is simulated.${hint}`);
}

/** The action of a step that casts. `wanted` is what its plan asks of a target. */
export function castAction(step: Step, wanted: FighterWhen | undefined, profile: Profile, onGround: boolean): Cast {
  const spell = spellFor(step, profile, onGround);
  if (spell.isHostile && step.on !== undefined && step.on !== AS_PICKED)
    throw new InputError(`${spell.power} goes on a foe, whom "target" chooses, so it takes no "on"`);
  const condition = wanted && !spell.isHostile ? new Condition({ target: wanted }) : null;
  return new Cast(spell, step.on ?? "self", condition);
}
