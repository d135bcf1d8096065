import type { Html } from "../report/page/html.js";
import { Stopped } from "./thread.js";

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

/** Fills an element. It takes only Html, in which every text has been escaped. */
export function fill(id: string, { markup }: Html): void {
  byId(id).innerHTML = markup;
}

/** Runs a step, and shows in the element `id` whatever goes wrong. */
export async function reporting(id: string, step: () => unknown): Promise<void> {
  try {
    byId(id).textContent = "";
    await step();
  } catch (error) {
    if (!(error instanceof Stopped)) byId(id).textContent = (error as Error).message;
  }
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
