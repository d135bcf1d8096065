import type { FightEvent } from "../simulation.js";

interface Named {
  readonly name: string;
}

/** Gathers the events of a replay. A kernel calls it as `log?.tell(…)`, so a bulk run builds no text. */
export class Log {
  readonly events: FightEvent[] = [];

  constructor(private readonly clock: { readonly round: number }) {}

  tell(kind: string, text: string, actor?: Named, target?: Named): void {
    this.events.push({ round: this.clock.round, kind, actor: actor?.name, target: target?.name, text });
  }
}
