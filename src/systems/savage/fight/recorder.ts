import { capitalised, plural, signed } from "../../../common/format.js";
import type { FightEvent, Modifier } from "../../simulation.js";
import type { Purpose } from "../model/effect.js";
import type { Gear } from "../model/gear.js";
import { writeDamage } from "../rules/damage.js";
import { CRITICAL, diceOf, type Roll, successes } from "../rules/rolls.js";
import { nameOfCard } from "./initiative/deck.js";
import type { Blow } from "./state/attack.js";
import type { Battle } from "./state/battle.js";
import type { Check } from "./state/check.js";
import type { Fighter } from "./state/fighter.js";

const REASONS: Partial<Record<Purpose, string>> = {
  soak: " to Soak",
  unshake: " to recover from being Shaken",
  unstun: " to recover from being Stunned",
  "resist-test": " to resist",
  "resist-intimidation": " to resist",
  "resist-taunt": " to resist",
  grapple: " to grapple",
  "resist-grapple": " in the grapple",
  escape: " to break free",
  fear: " against Fear",
  dive: " to dive clear",
  knockout: " to stay conscious",
  incapacitation: " on being Incapacitated",
  bleeding: " while Bleeding Out",
  group: " for its group",
  cast: " to cast",
  "cast-healing": " to cast",
  "shake-off": " to shake off a power",
};

export function writeSum(dice: number, modifiers: readonly Modifier[], total: number): string {
  if (modifiers.length === 0) return `${total}`;
  return `${dice} (${modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(", ")}) = ${total}`;
}

/** Puts a fight into words as the kernel plays it. It reads the fight, and never changes it. */
export class Recorder {
  readonly events: FightEvent[] = [];
  /** The modifiers of each die of a volley, which are all worked out before any is rolled. */
  private readonly pinned: Modifier[][] = [];

  /** What each fighter chose last, for each kind of choice. */
  private readonly choices = new Map<string, string>();

  /** What the next roll is for, in place of what its kind says. */
  private cause: string | undefined;

  constructor(private readonly battle: Battle) {}

  announce(kind: string, text: string): void {
    this.events.push({ round: this.battle.round, kind, text });
  }

  /** `predicate` is what follows the actor's name in a sentence. */
  tell(
    kind: string,
    actor: Fighter,
    predicate: string,
    target: Fighter | null = null,
    roll?: FightEvent["roll"],
  ): void {
    const text = `${actor.name} ${predicate}.`;
    const { round } = this.battle;
    this.events.push({
      round,
      kind,
      actor: actor.name,
      ...(target && { target: target.name }),
      text,
      ...(roll && { roll }),
    });
  }

  tellOfGroup(kind: string, { group, name, profile }: Fighter, predicate: string): void {
    const actor = group.size > 1 ? profile.memberSetup.name : name;
    const text = `${group.size > 1 ? `The ${actor} group` : actor} ${predicate}.`;
    this.events.push({ round: this.battle.round, kind, actor, text });
  }

  /** Why a fighter made a choice, unless it `chose` the same the last time that it had this one to make. */
  reason(self: Fighter, choice: string, chose: string, predicate: string, target: Fighter | null): void {
    const key = `${choice} ${self.name}`;
    if (this.choices.get(key) !== chose) this.tell("reason", self, predicate, target);
    this.choices.set(key, chose);
  }

  card(self: Fighter, card: number): void {
    this.tellOfGroup("card", self, `draws ${nameOfCard(card)}`);
  }

  benny(self: Fighter, purpose: string): void {
    this.tell("benny", self, `spends a Benny on ${purpose}, and has ${self.bennies} left`);
  }

  drew(self: Fighter, pickedUp: boolean, main: Gear | null, off: Gear | null): void {
    const names = [main, off].flatMap((gear) => gear?.name ?? []);
    this.tell("draw", self, `${pickedUp ? "picks up" : "draws"} its ${names.join(" and ")}`);
  }

  /** Keeps the ledger for a die, or shares what was kept for an `earlier` one. */
  pin(die: number, earlier: number): void {
    this.pinned[die] = earlier < die ? this.pinned[earlier] : this.battle.ledger.modifiers;
  }

  /** Names the Edge, power or other effect that calls for the next roll. */
  callFor(aim: "to resist" | "for", name: string): void {
    this.cause = ` ${aim} ${name === "effect" ? "an effect" : name}`;
  }

  /** `die` is the index of one die of a volley. */
  roll(self: Fighter, check: Check, roll: Roll, total: number, needed: number, other: Fighter | null, die = -1): void {
    const dice = diceOf(roll);
    const known = this.pinned[die] ?? this.battle.ledger.modifiers;
    const rest = total === CRITICAL ? 0 : known.reduce((left, { value }) => left - value, total - dice);
    const modifiers = rest === 0 ? known : [...known, { name: "reroll", value: rest }];
    const degree = successes(total, needed, this.battle.raiseSize);
    const [failure, success] = check.attack ? ["a miss", "a hit"] : ["a failure", "a success"];
    const verdict = degree === 0 ? failure : degree === 1 ? success : `${success} with a raise`;
    const judged = check.purposes.includes("soak") ? "" : ` against ${needed}, ${verdict}`;
    const result = total === CRITICAL ? "a critical failure" : `${writeSum(dice, modifiers, total)}${judged}`;
    const deed = check.attack
      ? `attacks ${other?.name} with ${check.attack.name}`
      : `rolls ${capitalised(check.trait)}${this.cause ?? REASONS[check.purposes[0]] ?? ""}`;
    this.cause = undefined;
    const shown = { dice, modifiers, total: total === CRITICAL ? 1 : total };
    this.tell(check.attack ? "attack" : "roll", self, `${deed}: ${result}`, other, shown);
  }

  damage(
    self: Fighter,
    target: Fighter,
    blow: Blow,
    raise: boolean,
    dice: number,
    total: number,
    toughness: number,
  ): void {
    const { modifiers } = this.battle.ledger;
    const rolled = `${writeDamage({ ...blow.damage, bonus: 0 })}${raise ? ` and a d${blow.raiseDie} for the raise` : ""}`;
    const predicate = `rolls ${rolled} for damage: ${writeSum(dice, modifiers, total)} against Toughness ${toughness}`;
    this.tell("damage", self, predicate, target, { dice, modifiers, total });
  }

  wounded(self: Fighter, wounds: number): void {
    this.tell(
      "wound",
      self,
      `takes ${plural(wounds, "Wound")}${self.wounds > wounds ? `, and has ${self.wounds}` : ""}`,
    );
    if (self.profile.special.shrinks && self.wounds <= self.profile.woundLimit) this.tell("state", self, "shrinks");
  }

  soaked(self: Fighter, soaked: number, wounds: number): void {
    this.tell("soak", self, `Soaks ${Math.min(soaked, wounds)} of ${plural(wounds, "Wound")}`);
  }
}
