import { readScenario } from "../../src/scenario/read-scenario.js";
import { runScenario } from "../../src/study/run-scenario.js";
import { playTask } from "../../src/study/runner/play-task.js";

export const direct = { play: async (task) => playTask(task).tallies };

/** Reads and plays a scenario on this thread. */
export const study = (text, options) => runScenario(readScenario(text, options), direct);
