// Written tactics as advice that a player can follow at the table.
import { capitalised, listed } from "../../../common/format.js";
import type { WrittenTactics } from "../../system.js";

type Tree = Readonly<Record<string, unknown>>;

const STYLES: Tree = {
  sensible: "Fight sensibly",
  cautious: "Fight cautiously",
  ruthless: "Fight ruthlessly, taking any gamble that is worth it",
  plain: "Make plain attacks",
};

const TARGETS: Tree = {
  focus: "the most hurt foe",
  spread: "the foe with the fewest attackers",
  nearest: "the nearest foe",
  weakest: "the foe who is easiest to put down",
};

const ACTIONS: Tree = {
  "wild-attack": "Wild Attack",
  "desperate-attack": "make a Desperate Attack",
  "rapid-attack": "make a Rapid Attack",
  "double-tap": "Double Tap",
  burst: "fire a three-round burst",
  "both-barrels": "fire both barrels",
  suppress: "lay down Suppressive Fire",
  sweep: "Sweep",
  hold: "go on Hold",
  throw: "throw a weapon",
  support: "Support an ally",
};

const MOVES: Tree = { advance: "while advancing", "back-away": "while backing away", stay: "without moving" };
const PLACES: Tree = { head: "the head", limb: "a limb", tiny: "a gap in the armour", small: "a small spot" };

const BENNIES: Tree = {
  soak: "Soak",
  "reroll-soak": "reroll a Soak",
  unshake: "end being Shaken",
  reroll: "reroll failed rolls",
  "reroll-damage": "reroll damage",
  "extra-effort": "make an Extra Effort",
  survive: "stay alive",
};

const COUNTS: Readonly<Record<string, (amount: string) => string>> = {
  engaged: (amount) => `it has ${amount} foes in reach`,
  allies: (amount) => `it has ${amount} allies standing`,
  wounds: (amount) => `it has ${amount} Wounds`,
  range: (amount) => `the foe is ${amount} inches away`,
};

/** A key that has no words of its own reads well enough without its hyphens. */
const wordFor = (key: unknown, words: Tree): string =>
  String(Object.hasOwn(words, String(key)) ? words[String(key)] : String(key).replaceAll("-", " "));

const amountOf = (bound: unknown): string =>
  String(bound)
    .replace(/^>= ?(.*)/, "$1 or more")
    .replace(/^<= ?(.*)/, "$1 or fewer")
    .replace("..", " to ")
    .replace(/^0$/, "no");

function conditionsOf(when: Tree, who = "it"): string[] {
  return Object.entries(when).flatMap(([key, value]) => {
    if (key === "target") return conditionsOf(value as Tree, "the foe");
    const state = key === "wildCard" ? "a Wild Card" : capitalised(key);
    if (typeof value === "boolean") return `${who} is ${value ? "" : "not "}${state}`;
    return Object.hasOwn(COUNTS, key)
      ? COUNTS[key](amountOf(value)).replace(/^it\b/, who)
      : `${key} is ${amountOf(value)}`;
  });
}

function stepOf(step: unknown): string {
  if (typeof step === "string") return wordFor(step, ACTIONS);
  const { do: action, and, cast, with: weapon, at, rof, split, move, posture } = step as Tree;
  const steps = [action ?? []].flat().map(stepOf);
  const isRepeated = steps.length > 1 && steps.every((one) => one === steps[0]);
  return [
    cast
      ? `cast ${cast}`
      : isRepeated
        ? `${steps[0]} ${steps.length === 2 ? "twice" : `${steps.length} times`}`
        : steps.join(" and then "),
    and && `as a ${listed([and].flat().map(stepOf))}`,
    weapon && `with the ${weapon}`,
    at && `at ${wordFor(at, PLACES)}`,
    rof && `at a rate of fire of ${rof}`,
    split && "with each die at another foe",
    move && wordFor(move, MOVES),
    posture && `while ${posture}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function actionsOf(actions: readonly unknown[]): string[] {
  return actions.map((line, i) => {
    const conditions = conditionsOf(((line as Tree).if ?? {}) as Tree);
    const when = conditions.length > 0 ? `when ${listed(conditions)}` : i > 0 ? "" : "whenever possible";
    return `${i > 0 ? `Otherwise, ${stepOf(line)}` : capitalised(stepOf(line))} ${when}`.trim();
  });
}

export function tacticsInWords({
  style,
  actions = [],
  target,
  bennies,
  pool,
  escape: escapes,
}: WrittenTactics): string {
  const sentences = [
    style && wordFor(style, STYLES),
    ...actionsOf(actions as unknown[]),
    target && `Go for ${Object.hasOwn(TARGETS, String(target)) ? TARGETS[String(target)] : target}`,
    bennies && `Spend Bennies to ${listed((bennies as string[]).map((use) => wordFor(use, BENNIES)))}`,
    pool && "Spend the side's Bennies too",
    escapes !== undefined && (escapes ? "When held, break free first" : "When held, fight on"),
  ].filter(Boolean);
  return `${sentences.length > 0 ? sentences.join(". ") : "Fight by the default tactics"}.`;
}
