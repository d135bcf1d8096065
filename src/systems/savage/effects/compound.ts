// Some changes stand for several reactions, or count once however many of them a character has.

import type { Change } from "../model/changes.js";
import { BERSERK, type Effect } from "../model/effect.js";
import type { EventName } from "../model/events.js";
import type { When } from "../model/when.js";
import { sumOf } from "./sheet.js";

/** No scenario can name this counter, since the names that it writes are put in lower case. */
const RAGE_TURNS = "Turns of rage";

function rage({ name, by: period }: Effect): Effect[] {
  const calm: When = { berserk: false };
  const after = (turns: number): When => ({ counters: { [RAGE_TURNS]: turns } });
  const count = (on: EventName, by: number, when: When): Effect => ({
    name,
    change: "count",
    counter: RAGE_TURNS,
    on,
    by,
    when,
    quiet: true,
  });
  const begin: Effect = { name, change: "gain", state: BERSERK, on: "hurt", resist: "smarts", when: calm };
  if (period === undefined) return [begin];
  const tire: Effect = { name, change: "gain", state: "fatigued", on: "turn-end" };
  return [
    count("hurt", -2 * period, calm),
    begin,
    count("turn-end", 1, { berserk: true }),
    { ...tire, when: { ...after(period), berserk: true } },
    { name, change: "end", state: BERSERK, on: "turn-end", when: after(2 * period) },
    { ...tire, when: after(2 * period) },
    count("turn-end", -2 * period, after(2 * period)),
  ];
}

const WRITTEN_OUT: Partial<Record<Change, (all: readonly Effect[]) => Effect[]>> = {
  rage: ([first]) => rage(first),
  regenerate: ([{ name }]) => [{ name, change: "healingRoll", on: "round-start" }],
  cheatDeath: (all) => [{ name: all[0].name, change: "cheatDeath", by: sumOf(all, "cheatDeath") }],
  rerollOnes: ([{ name }]) => [{ name, change: "rerollOnes" }],
};

/** Whether `compoundReactions` stands in for it. `regenerate` stays as well, to say which Wounds can heal. */
export const isWrittenOut = ({ change }: Effect): boolean => change in WRITTEN_OUT && change !== "regenerate";

export const compoundReactions = (effects: readonly Effect[]): Effect[] =>
  Object.entries(WRITTEN_OUT).flatMap(([change, writeOut]) => {
    const all = effects.filter((effect) => effect.change === change);
    return all.length > 0 ? writeOut(all) : [];
  });
