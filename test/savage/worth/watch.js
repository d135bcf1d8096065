import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { savage } from "../../../src/systems/savage/system.js";

export const compiled = (scenario) =>
  savage.compile(readScenario(JSON.stringify({ include: "starter", rules: "swade", ...scenario })));

/** The events of each of a fight's first trials. */
export function replays(scenario, trials = 30) {
  const [fight, key] = [compiled(scenario), new TrialKey(1, 0)];
  return Array.from({ length: trials }, () => {
    const events = fight.record(key);
    key.advance();
    return events;
  });
}

/** The lines that begin with this name, from all those trials. */
export const linesOf = (name, scenario, trials) =>
  replays(scenario, trials)
    .flat()
    .flatMap(({ actor = "", text }) => (actor.startsWith(name) ? text : []));

/** Whether the first side won each trial. */
export function winsOf(scenario, trials) {
  const [fight, key] = [compiled(scenario), new TrialKey(1, 0)];
  const win = fight.measures.findIndex(({ path }) => path[2] === "win");
  return Array.from({ length: trials }, () => {
    fight.play(key);
    key.advance();
    return fight.outcome[win];
  });
}
