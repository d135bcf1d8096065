// The builder's work that runs on a thread.
import { InputError } from "../../common/input-error.js";
import { sidesOf } from "../../common/side-order.js";
import { cellLabel } from "../../report/text/metric-words.js";
import { playersOf } from "../../scenario/arena.js";
import { type GridPoint, gridOf } from "../../scenario/grid.js";
import { readValue } from "../../scenario/read-scenario.js";
import { type FightScenario, type Scenario, setupOf } from "../../scenario/scenario.js";
import { type Mistake, ScenarioError } from "../../scenario/scenario-error.js";
import { type Replay, replay } from "../../study/fights/replay.js";
import type { WrittenCharacter } from "../../systems/savage/catalog/entries.js";
import { findSystem } from "../../systems/systems.js";
import { readInPage } from "../examples.js";
import { previewOf } from "../fight/previews.js";

const MOST_CASES = 500;

export interface Playable {
  scenario: FightScenario;
  point: GridPoint;
}

/** A thread passes on only an error's message, so that is made to read well with no text beside it. */
function plainly<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const told = ({ path, message }: Mistake): string =>
      path[0] === "characters" && path[1] ? `${path[1]}: ${message}` : message;
    throw new Error([...new Set(error.mistakes.map(told))].slice(0, 3).join("\n"));
  }
}

/** The fight as it stands, without any study. */
function fightIn(text: string): FightScenario {
  const scenario = plainly(() => readInPage(text, { study: {} }));
  if ("odds" in scenario) throw new InputError("This holds tables of odds, and no fight.");
  return scenario;
}

function withRuthlessFoes(scenario: FightScenario): FightScenario {
  const copy = structuredClone(scenario);
  const sides = [...sidesOf(copy), ...(copy.encounters ?? []).flatMap((one) => Object.entries(one.sides))];
  for (const [name, side] of sides) {
    if (name === playersOf(copy)) continue;
    Object.assign(side, { tactics: "ruthless" });
    // A character's own style comes before its side's. The party may have the same character, so the foes get a copy.
    for (const member of side.members ?? []) {
      const character = copy.characters[member.character] as WrittenCharacter;
      if (character.tactics.style === undefined) continue;
      member.character = `${member.character}, ruthless`;
      copy.characters[member.character] = { ...character, tactics: { ...character.tactics, style: "ruthless" } };
    }
  }
  return readValue(copy, {}) as FightScenario;
}

const playable = (scenario: FightScenario): Playable => ({ scenario, point: gridOf(scenario)[0] });

export const BUILDER_SERVICES = {
  read: (text: string): Scenario => plainly(() => readInPage(text)),
  fight: (text: string): Playable => playable(fightIn(text)),
  ruthlessFight(text: string): Playable | undefined {
    const scenario = fightIn(text);
    return scenario.system === "savage" ? playable(withRuthlessFoes(scenario)) : undefined;
  },
  notes(text: string): string[] {
    const scenario = fightIn(text);
    return findSystem(scenario.system).notes(setupOf(scenario));
  },
  replay(text: string, trial: number, cell: number): Replay & { cases: string[] } {
    const scenario = plainly(() => readInPage(text));
    const played = replay(scenario, trial, cell);
    const cases = gridOf(scenario as FightScenario).flatMap(({ params, cases }) =>
      cases.map(({ variant }) => ({ params, variant })),
    );
    return { ...played, cases: cases.slice(0, Math.max(MOST_CASES, cell + 1)).map(cellLabel) };
  },
  preview: previewOf,
  problems(text: string): Pick<Mistake, "line" | "column" | "message">[] {
    try {
      readInPage(text);
      return [];
    } catch (error) {
      if (!(error instanceof ScenarioError)) return [{ line: 0, column: 0, message: (error as Error).message }];
      return error.mistakes.map(({ file, line, column, message }) => ({ line: file ? 0 : line, column, message }));
    }
  },
};
