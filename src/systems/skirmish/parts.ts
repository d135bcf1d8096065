import type { Part, Setup } from "../system.js";

/** The house rules of a game that has no presets. */
export const houseRulesOf = <GameSetup extends Setup>(setup: GameSetup): Part<GameSetup>[] =>
  Object.entries(setup.rules).flatMap(([name, value]) =>
    value === undefined
      ? []
      : {
          name: typeof value === "object" ? name : `${name}=${value}`,
          without: () => ({ ...setup, rules: { ...setup.rules, [name]: undefined } }),
          whyIdle: () => undefined,
        },
  );
