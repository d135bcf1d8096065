import { type State, writeLink } from "./link.js";

/** Browsers refuse to change the address many times a second. */
const MILLISECONDS_BETWEEN_WRITES = 350;

/** It marks the steps that the page has written, which a pasted link is not. */
const OURS = "wilddie";

let latest: State | undefined;
let unwritten: State | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

export const linkTo = (state: State): string => new URL(writeLink(state), location.href).href;

function write(): void {
  if (unwritten) history.replaceState(OURS, "", linkTo(unwritten));
  unwritten = undefined;
}

function writeAndPause(): void {
  pause = unwritten && setTimeout(writeAndPause, MILLISECONDS_BETWEEN_WRITES);
  write();
}

/** Changes the present address. */
export function amend(state: State): void {
  latest = unwritten = state;
  if (pause === undefined) writeAndPause();
}

/** Starts a new step, which Back returns from. */
export function newStep(): void {
  write();
  history.pushState(OURS, "", location.href);
}

/** Calls `onArrive` after Back, Forward or a pasted link. */
export function watchAddress(onArrive: () => void): void {
  addEventListener("beforeunload", write);
  addEventListener("popstate", ({ state }) => {
    unwritten = undefined;
    const dialog = document.querySelector("dialog[open]");
    if (!dialog || !latest || state !== OURS) return onArrive();
    // Back only closes a dialog, as people expect on a phone.
    history.pushState(OURS, "", linkTo(latest));
    dialog.dispatchEvent(new Event("cancel"));
  });
}
