import { withNumbers } from "../common/numerals.js";
import type { System } from "../systems/system.js";
import { axesOf, type FightScenario, setupOf } from "./scenario.js";
import { CellError, varied } from "./varied.js";

/**
 * A swept `+1` or `0.50` was kept as text, in case it is a name. Where the number makes the same fight, it takes the
 * text's place, so that results and charts have a number.
 */
export function settleSweptNumbers(scenario: FightScenario, system: System): void {
  const axes = axesOf(scenario);
  const firsts = Object.fromEntries(axes.map(([path, [first]]) => [path, first]));
  function fightWith(path: string, value: unknown): string | undefined {
    try {
      return JSON.stringify(varied(system, setupOf(scenario), { ...firsts, [path]: value }, () => [], ""));
    } catch (error) {
      if (error instanceof CellError) return undefined;
      throw error;
    }
  }
  for (const [path, values] of axes) {
    for (const [i, value] of values.entries()) {
      const numeric = withNumbers(value);
      const fight = JSON.stringify(numeric) !== JSON.stringify(value) && fightWith(path, numeric);
      if (fight && fight === fightWith(path, value)) values[i] = numeric;
    }
  }
}
