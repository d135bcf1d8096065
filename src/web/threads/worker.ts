import { ScenarioError } from "../../scenario/scenario-error.js";
import { playTask } from "../../study/runner/play-task.js";
import { CALCULATOR_SERVICES } from "../calculator/services.js";
import { readInPage } from "../examples.js";

export interface Problem {
  line: number;
  column: number;
  message: string;
}

/** The calls that the page can make. Anything slow runs here, so that no question or link can freeze the page. */
const SERVICES = {
  playTask,
  ...CALCULATOR_SERVICES,
  read: readInPage,
  problems(text: string): Problem[] {
    try {
      readInPage(text);
      return [];
    } catch (error) {
      if (!(error instanceof ScenarioError)) return [{ line: 0, column: 0, message: (error as Error).message }];
      return error.mistakes.map(({ file, line, column, message }) => ({ line: file ? 0 : line, column, message }));
    }
  },
};

export type Services = typeof SERVICES;
export type Reply = { value: unknown } | { error: string };

addEventListener("message", ({ data: [name, inputs] }: MessageEvent<[keyof Services, never[]]>) => {
  try {
    postMessage({ value: (SERVICES[name] as (...inputs: never[]) => unknown)(...inputs) } satisfies Reply);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply);
  }
});
