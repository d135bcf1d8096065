import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { newStep } from "../address-bar.js";
import { EXAMPLE_TEXTS, exampleList, standingAlone } from "../examples.js";
import { withRoom } from "../fight/characters.js";
import { retitled } from "../fight/line-ups.js";
import { FIRST_FIGHT } from "../fight/openings.js";
import { type Outline, outlineOf, textAt } from "../fight/outline.js";
import { noteRecent, readShelf } from "../fight/shelf.js";
import type { State } from "../link.js";
import { keep, recall } from "../parts/tab-memory.js";

const MOST_STEPS = 100;
/** So much of the past is kept across a reload. */
const MOST_KEPT_CHARACTERS = 500_000;

/** A pause this long, or a deletion this large, ends a step of typing. */
const PAUSE_MILLISECONDS = 1_500;
const LARGE_DELETION = 20;

interface Step {
  text: string;
  /** It names the fight among the recent ones. */
  id: string;
}

interface History extends Step {
  past: Step[];
  future: Step[];
  /** The control that made the last change, and when, if its further changes belong to the same step. */
  typing?: { box: string; at: number };
}

/** The fight that is being built. Its text is all that there is of it, and every control changes that text. */
export interface Fight {
  text: string;
  outline?: Outline;
  /** What the last change did besides what was asked. */
  notice?: string;
  /** `typing` names a box, so that all that is typed there is undone at once. */
  write(text: string, typing?: string): void;
  /** As `write`, and keeps the title true. */
  change(text: string, typing?: string): void;
  /** As `change`, and makes room for any new shooter. */
  changeFighters(text: string, typing?: string): void;
  /** Puts another fight in this one's place. Back and Undo both return. */
  open(text: string): void;
  undo?(): void;
  redo?(): void;
}

function isHistory(value: unknown): value is History {
  const { past, future } = (value ?? {}) as History;
  const isStep = (step?: Step): boolean => typeof step?.text === "string" && typeof step.id === "string";
  return Array.isArray(past) && Array.isArray(future) && [value as Step, ...past, ...future].every(isStep);
}

const newId = (): string => `${Date.now()}-${Math.random()}`;

function lastWorkedOn(): string | undefined {
  try {
    return readShelf().recent[0]?.text;
  } catch {
    return undefined;
  }
}

/** A link to the fight view that holds no scenario has always meant this example. */
const textIn = ({ view, scenario }: State): string | undefined =>
  scenario ?? (view === "fights" ? EXAMPLE_TEXTS["knight-against-orcs.yaml"] : undefined);

const stepTo = ({ past, text, id }: History, next: string): History => ({
  past: [...past, { text, id }].slice(-MOST_STEPS),
  text: next,
  future: [],
  id,
});

const replaced = (history: History, text: string | undefined): History =>
  text === undefined || text === history.text ? history : { ...stepTo(history, text), id: newId() };

function opening(link: State): History {
  const kept = recall("fight", isHistory);
  // The address is written less often than the tab's memory, so after a reload it may be a change behind.
  const [{ type } = { type: "" }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (kept && type === "reload") return kept;
  // Another tab may be working on the same fight, so this one's changes are kept apart.
  if (kept) return replaced({ ...kept, id: newId() }, textIn(link));
  return { past: [], text: textIn(link) ?? lastWorkedOn() ?? FIRST_FIGHT, future: [], id: newId() };
}

function keepHistory({ past, text, future, id }: History): void {
  const steps = Math.floor(MOST_KEPT_CHARACTERS / Math.max(1, text.length));
  keep("fight", { past: past.slice(Math.max(0, past.length - steps)), text, future: future.slice(0, steps), id });
}

export function useFight(link: State): Fight {
  const [history, setHistory] = useState(() => opening(link));
  const [notice, setNotice] = useState<string>();
  const firstLink = useRef(link);
  const { past, text, future, id } = history;
  const outline = useMemo(() => outlineOf(text), [text]);

  useEffect(() => {
    if (link !== firstLink.current) setHistory((last) => replaced(last, textIn(link)));
  }, [link]);
  useLayoutEffect(() => keepHistory(history), [history]);

  function edit(next: History, said?: string): void {
    setHistory(next);
    setNotice(said);
    const now = outlineOf(next.text);
    try {
      noteRecent({ id: next.id, name: (now && textAt(now.tree, "name")) || "An unnamed fight", text: next.text });
    } catch {
      // The address holds the fight too, and Save says why the browser cannot.
    }
  }

  function write(next: string, box?: string, said?: string): void {
    if (next === text) return;
    const [at, last] = [Date.now(), history.typing];
    const goesOn =
      last && last.box === box && at - last.at < PAUSE_MILLISECONDS && text.length - next.length < LARGE_DELETION;
    edit(
      { ...(goesOn ? { ...history, text: next } : stepTo(history, next)), typing: box ? { box, at } : undefined },
      said,
    );
  }

  const change = (next: string, typing?: string, said?: string): void =>
    write(
      retitled(text, next, (title) => exampleList().some(({ name }) => name === title)),
      typing,
      said,
    );

  function move(next: History): void {
    setHistory(next);
    setNotice(undefined);
  }

  return {
    text,
    outline,
    notice,
    write,
    change,
    changeFighters(next, typing) {
      const roomy = withRoom(text, next);
      change(roomy.text, typing, roomy.notice);
    },
    open(next) {
      newStep();
      move(replaced(history, standingAlone(next)));
    },
    undo:
      past.length > 0
        ? () => move({ ...past[past.length - 1], past: past.slice(0, -1), future: [{ text, id }, ...future] })
        : undefined,
    redo:
      future.length > 0
        ? () => move({ ...future[0], past: [...past, { text, id }], future: future.slice(1) })
        : undefined,
  };
}
