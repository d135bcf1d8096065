import { readLink, type State, writeLink } from "./link.js";

/** Browsers refuse to change the address many times a second. */
const MILLISECONDS_BETWEEN_WRITES = 350;

let state: State = {};
let pause: number | undefined;
let isStale = false;

export function recall(): State {
  state = readLink(location.hash);
  return state;
}

export const link = (): string => new URL(writeLink(state), location.href).href;

function write(): void {
  pause = isStale ? setTimeout(write, MILLISECONDS_BETWEEN_WRITES) : undefined;
  if (isStale) history.replaceState(null, "", link());
  isStale = false;
}

export function remember(change: State): void {
  state = { ...state, ...change };
  isStale = true;
  if (pause === undefined) write();
}
