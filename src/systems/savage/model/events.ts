/** What an effect can react to. Each has a bit, so that one test tells whether a fighter has any reaction to it. */
export const ON = {
  // The passing of time.
  "fight-start": 1 << 0,
  "round-start": 1 << 1,
  "turn-start": 1 << 2,
  "turn-end": 1 << 3,
  "round-end": 1 << 4,
  // What the fighter's own attack does to its target.
  hit: 1 << 5,
  raise: 1 << 6,
  shaken: 1 << 7,
  wound: 1 << 8,
  fell: 1 << 9,
  miss: 1 << 10,
  // What someone else does to the fighter.
  struck: 1 << 11,
  hurt: 1 << 12,
  wounded: 1 << 13,
  missed: 1 << 14,
  approached: 1 << 15,
  // The fighter has gone down; a result would kill it.
  down: 1 << 16,
  dying: 1 << 17,
  // A Trait roll has failed; its skill die shows 1 in an opposed roll.
  fail: 1 << 18,
  "opposed-one": 1 << 19,
} as const;

export type EventName = keyof typeof ON;

export const OF_A_HIT = ON.hit | ON.raise | ON.shaken | ON.wound;
export const OF_OWN_ATTACK = OF_A_HIT | ON.fell | ON.miss;
export const OF_FOES_ATTACK = ON.struck | ON.hurt | ON.wounded | ON.missed;
/** The events that have another party, whom an effect calls the target. */
export const WITH_A_TARGET = OF_OWN_ATTACK | OF_FOES_ATTACK | ON.approached;
/** These come in the middle of a procedure, where only a reaction that was made for them is safe. */
export const MIDWAY = ON.dying | ON.fail | ON["opposed-one"];

export const eventsIn = (bits: number): EventName[] =>
  (Object.keys(ON) as EventName[]).filter((name) => (ON[name] & bits) !== 0);
