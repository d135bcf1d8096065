import { grouped } from "./format.js";
import { InputError } from "./input-error.js";

export const LIMITS = {
  fileBytes: 1_000_000,
  importBytes: 10_000_000,
  importCreatures: 10_000,
  fighters: 500,
  encounters: 20,
  cells: 10_000,
  trials: 1e10,
  seed: 2 ** 32 - 1,
  workers: 256,
  rounds: 10_000,
  events: 100_000,
  dice: 100,
  sides: 1_000,
  brackets: 20,
} as const;

export function requireTrialsWithinLimit(total: number): void {
  if (total > LIMITS.trials) {
    throw new InputError(`A run is limited to ${grouped(LIMITS.trials)} trials, and this makes ${grouped(total)}.`);
  }
}
