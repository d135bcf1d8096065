// Foundry stores an actor without its Active Effects, and applies them each time that it loads.
import { findTalent, keyOf } from "../../catalog/lookup.js";
import type { Fields } from "./fields.js";

/** Foundry numbered its ways to change a value until it named them. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const APPLY: Readonly<Record<string, (value: number, by: number) => number>> = {
  multiply: (value, by) => value * by,
  add: (value, by) => value + by,
  subtract: (value, by) => value - by,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, by) => by,
};

interface Change {
  /** The path that it changes, after `@skill{stealth}` or the like if that is an item's. */
  readonly key: string;
  readonly mode: string;
  readonly text: string;
  /** The name of the item that it comes from, or else of its effect. */
  readonly source: string;
}

export const dataOf = (document: Fields): Fields => document.either("system", "data");

const CARRIED_TYPES = ["weapon", "armor", "shield", "gear"];

export const isReadied = (item: Fields): boolean => {
  const data = dataOf(item);
  return data.has("equipStatus") ? (data.number("equipStatus") ?? 0) >= 2 : data.isOn("equipped");
};

const itemKey = (type: string, name: string): string => `@${type.toLowerCase()}{${keyOf(name)}}`;

function changesOf(effect: Fields, source: string): Change[] {
  return effect.list("system.changes", "changes").map((change) => {
    const [, type, name, path = change.text("key")] = /^@(\w+)\{([^{}]*)\}\[(.*)\]$/.exec(change.text("key")) ?? [];
    return {
      key: (type ? itemKey(type, name) : "") + path.replace(/^(system|data)\./, ""),
      mode: change.text("type") || MODES[change.number("mode") ?? 0],
      text: change.text("value"),
      source,
    };
  });
}

const nameOf = (effect: Fields): string => effect.text("name", "label");

/** A state such as Shaken, or a power that was running. */
const isPassing = (effect: Fields): boolean =>
  effect.list("statuses").length > 0 ||
  effect.has("flags.core.statusId") ||
  ["rounds", "turns", "seconds", "value"].some((unit) => effect.number(`duration.${unit}`));

/** An Edge such as Berserk, whose effect was switched on for a rage. A fight plays the rage by the Edge's name. */
const changesFiguresAtTimes = (name: string): boolean =>
  findTalent(name, {})?.talent?.effects?.some(
    ({ change, when }) => when && ["toughness", "parry", "strengthDie"].includes(change),
  ) ?? false;

/** An actor's Active Effects. Each figure is read through them, so that those which changed nothing can be reported. */
export class ActiveEffects {
  /** The names of the effects that would soon have ended. */
  readonly passing: string[] = [];
  /** The effects of weapons that are not readied, or that act on others, each after its weapon's name. */
  readonly dormant: [weapon: string, effect: string][] = [];
  private readonly byKey = new Map<string, Change[]>();
  private readonly unused = new Set<Change>();
  private readonly sources = new Set<string>();

  constructor(actor: Fields) {
    const items = actor.list("items");
    const byId = new Map(items.map((item) => [item.text("_id"), item]));
    const own = actor.list("effects");
    const originOf = (effect: Fields): Fields | undefined =>
      byId.get(/Item\.(\w+)$/.exec(effect.text("origin"))?.[1] ?? "?");
    // Older versions copy an item's effects to the actor, and switch them on and off there.
    const copied = new Set(own.map(nameOf));
    for (const effect of own) this.add(effect, originOf(effect));
    for (const item of items)
      for (const effect of item.list("effects")) {
        const isGiven = !effect.has("transfer") || effect.isOn("transfer");
        if (isGiven && !copied.has(nameOf(effect))) this.add(effect, item);
        if (item.text("type") === "weapon" && !effect.isOn("disabled") && !(isGiven && isReadied(item)))
          this.dormant.push([item.text("name"), nameOf(effect) || "unnamed"]);
        this.sources.add(keyOf(item.text("name")));
      }
  }

  private add(effect: Fields, item?: Fields): void {
    const source = item?.text("name") ?? nameOf(effect);
    this.sources.add(keyOf(source));
    if (effect.isOn("disabled") || (item && CARRIED_TYPES.includes(item.text("type")) && !isReadied(item))) return;
    if (isPassing(effect) || changesFiguresAtTimes(source)) this.passing.push(nameOf(effect) || source);
    else
      for (const change of changesOf(effect, source)) {
        if (!this.byKey.has(change.key)) this.byKey.set(change.key, []);
        this.byKey.get(change.key)?.push(change);
        this.unused.add(change);
      }
  }

  /** Whether something of this name has an effect, switched on or not. */
  comeFrom = (name: string): boolean => this.sources.has(keyOf(name));

  /** A number after the effects on its path, which is the actor's unless `item` is given. */
  on(path: string, value: number, item?: Fields): number {
    const changes = this.byKey.get((item ? itemKey(item.text("type"), item.text("name")) : "") + path) ?? [];
    const order = Object.keys(APPLY);
    let result = value;
    for (const change of changes.toSorted((one, other) => order.indexOf(one.mode) - order.indexOf(other.mode))) {
      if (!order.includes(change.mode) || !/^[+-]? ?\d{1,4}$/.test(change.text)) continue;
      result = APPLY[change.mode](result, Number(change.text.replace(" ", "")));
      this.unused.delete(change);
    }
    return result;
  }

  /** The changes that no figure took. */
  get left(): Change[] {
    return [...this.unused];
  }
}
