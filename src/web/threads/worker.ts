import { playTask } from "../../study/runner/play-task.js";
import { BUILDER_SERVICES } from "../builder/services.js";
import { CALCULATOR_SERVICES } from "../calculator/services.js";

/** The calls that the page can make. Anything slow runs here, so that no question or link can freeze the page. */
const SERVICES = { playTask, ...CALCULATOR_SERVICES, ...BUILDER_SERVICES };

export type Services = typeof SERVICES;
export type Reply = { value: unknown } | { error: string };

addEventListener("message", ({ data: [name, inputs] }: MessageEvent<[keyof Services, never[]]>) => {
  try {
    postMessage({ value: (SERVICES[name] as (...inputs: never[]) => unknown)(...inputs) } satisfies Reply);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply);
  }
});
