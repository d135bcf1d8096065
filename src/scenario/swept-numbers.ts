import { withNumbers } from "../common/numerals.js";
import type { System } from "../systems/system.js";
import { axesOf, type FightScenario } from "./scenario.js";
import { startingSetup } from "./starting-setup.js";
import { variedIfValid } from "./varied.js";

/**
 * A swept `+1` or `0.50` was kept as text, in case it is a name. Where the number makes the same fight, it takes the
 * text's place, so that results and charts have a number.
 */
export function settleSweptNumbers(scenario: FightScenario, system: System): void {
  const axes = axesOf(scenario);
  const firsts = Object.fromEntries(axes.map(([path, [first]]) => [path, first]));
  const setup = startingSetup(scenario);
  const fightWith = (path: string, value: unknown): string | undefined =>
    JSON.stringify(variedIfValid(system, setup, { ...firsts, [path]: value }));
  for (const [path, values] of axes) {
    for (const [i, value] of values.entries()) {
      const numeric = withNumbers(value);
      const fight = JSON.stringify(numeric) !== JSON.stringify(value) && fightWith(path, numeric);
      if (fight && fight === fightWith(path, value)) values[i] = numeric;
    }
  }
}
