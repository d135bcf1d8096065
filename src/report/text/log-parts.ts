import type { FightEvent } from "../../systems/simulation.js";

function headingOf({ encounter, resting, round }: FightEvent): string {
  if (encounter === undefined) return round > 0 ? `Round ${round}` : "Before the fight";
  return resting
    ? `On the way to ${encounter}`
    : `At ${encounter}: ${round > 0 ? `round ${round}` : "before the fight"}`;
}

/** The events of a log under their headings: one for each round, and for each rest between fights. */
export function logParts(events: readonly FightEvent[]): [heading: string, events: FightEvent[]][] {
  const parts: [string, FightEvent[]][] = [];
  for (const event of events) {
    const heading = headingOf(event);
    if (parts.at(-1)?.[0] !== heading) parts.push([heading, []]);
    parts[parts.length - 1][1].push(event);
  }
  return parts;
}
