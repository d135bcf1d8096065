import type { JSX } from "preact";

export interface Asked {
  ask: string;
  /** Undefined for the question's opening inputs. */
  inputs?: Record<string, string>;
}

/** `asked` may come from a damaged link. A change with another `ask` is a new step in the browser's history. */
export function Calculator({ asked }: { asked: Asked; onChange(asked: Asked): void }): JSX.Element {
  return <p>{asked.ask}</p>;
}
