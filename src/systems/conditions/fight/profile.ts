import type { Distribution } from "../../../dice/distribution.js";
import { distributionOf } from "../../../dice/exact.js";
import { parseDice } from "../../../dice/notation.js";
import { Table } from "../../../dice/table.js";
import {
  type Affliction,
  type Attack,
  type Character,
  type Condition,
  DEFENCES,
  type SkilledRoll,
  TIMED,
  timeOf,
} from "../setup.js";

/** Dice as a scenario wrote them, ready to be rolled in one draw. */
export class CompiledDice {
  readonly odds: Distribution;
  readonly table: Table;

  constructor(readonly text: string) {
    this.odds = distributionOf(parseDice(text));
    this.table = Table.of(this.odds);
  }
}

const compileDice = (text: string | undefined): CompiledDice | null =>
  text === undefined ? null : new CompiledDice(text);

export interface CompiledAffliction {
  readonly condition: Condition;
  /** Its index in `Fighter.timers`, or -1 if it is not a timed condition. */
  readonly timer: number;
  /** Null if it lasts for the whole fight. */
  readonly length: CompiledDice | null;
}

const compileAffliction = (affliction: Affliction): CompiledAffliction => ({
  condition: affliction.condition,
  timer: (TIMED as readonly string[]).indexOf(affliction.condition),
  length: compileDice(timeOf(affliction)),
});

export class CompiledDefence {
  readonly roll: CompiledDice;
  readonly needsMobility: boolean;

  constructor(
    readonly name: (typeof DEFENCES)[number],
    { roll, skill }: SkilledRoll,
  ) {
    this.roll = new CompiledDice(roll);
    this.needsMobility = skill !== undefined;
  }
}

export class CompiledAttack {
  readonly name: string;
  readonly roll: CompiledDice;
  readonly needsMobility: boolean;
  readonly seconds: number;
  readonly damage: CompiledDice | null;
  readonly morale: CompiledDice | null;
  readonly ailment: CompiledAffliction | null;
  /** How often it may be used, or 0 for no limit. */
  readonly uses: number;
  readonly isRanged: boolean;
  readonly suitsTheDisabled: boolean;
  /** For each defence that it has met, the chance of beating that defence's roll by each margin or more. */
  private readonly margins = new Map<CompiledDefence, { min: number; atLeast: Float64Array }>();

  constructor(
    attack: Attack,
    readonly index: number,
  ) {
    this.name = attack.name;
    this.roll = new CompiledDice(attack.roll);
    this.needsMobility = attack.skill !== undefined;
    this.seconds = attack.seconds;
    this.damage = compileDice(attack.damage);
    this.morale = compileDice(attack.morale);
    this.ailment = attack.inflict ? compileAffliction(attack.inflict) : null;
    this.uses = attack.uses ?? 0;
    this.isRanged = attack.ranged === true;
    this.suitsTheDisabled = attack.light === true && !attack.combo;
  }

  /** The chance, in billionths, of beating a defence. `edge` is the sum of the modifiers, in the attack's favour. */
  chanceAgainst(guard: CompiledDefence, edge: number): number {
    const { min, atLeast } = this.margins.get(guard) ?? this.meet(guard);
    const place = Math.max(0, 1 - edge - min);
    return place < atLeast.length ? (atLeast[place] * 1e9) | 0 : 0;
  }

  private meet(guard: CompiledDefence): { min: number; atLeast: Float64Array } {
    const odds = this.roll.odds.plus(guard.roll.odds.negated());
    const margins = { min: odds.min, atLeast: odds.chances.map((_, i) => odds.atLeast(odds.min + i)) };
    this.margins.set(guard, margins);
    return margins;
  }
}

export interface Profile {
  readonly character: Character;
  readonly strikes: readonly CompiledAttack[];
  /** The attacks that deal damage, the highest average first. */
  readonly deadliestFirst: readonly CompiledAttack[];
  readonly weakestFirst: readonly CompiledAttack[];
  /** The attacks that can kill a Dying foe. Those that inflict a wound are sure to, so they come first. */
  readonly finishers: readonly CompiledAttack[];
  readonly guards: readonly CompiledDefence[];
  readonly ailments: readonly CompiledAffliction[];
}

export function profileOf(character: Character, more: Affliction[] = []): Profile {
  const strikes = character.attacks.map((attack, i) => new CompiledAttack(attack, i));
  const power = ({ damage }: CompiledAttack): number => damage?.odds.mean ?? 0;
  const deadliestFirst = strikes.filter(({ damage }) => damage).sort((one, other) => power(other) - power(one));
  return {
    character,
    strikes,
    deadliestFirst,
    weakestFirst: deadliestFirst.toReversed(),
    finishers: [...new Set([...strikes.filter(({ ailment }) => ailment?.condition === "wound"), ...deadliestFirst])],
    guards: DEFENCES.flatMap((name) =>
      character.defences[name] ? new CompiledDefence(name, character.defences[name]) : [],
    ),
    ailments: [...character.conditions, ...more].map(compileAffliction),
  };
}
