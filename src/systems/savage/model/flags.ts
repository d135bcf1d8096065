// The states that the rules test on every turn, as bits of `Fighter.flags`. Any further state is a named state, of
// which there can be any number.

export const JOKER = 1 << 0;
export const SHAKEN = 1 << 1;
export const PRONE = 1 << 2;
export const CROUCHING = 1 << 3;
export const MOVED = 1 << 4;
export const DISTRACTED = 1 << 5;
export const VULNERABLE = 1 << 6;
export const STUNNED = 1 << 7;
export const ENTANGLED = 1 << 8;
export const BOUND = 1 << 9;
/** After a Wild Attack. */
export const EXPOSED = 1 << 10;
/** After a rapid attack in melee. */
export const OVEREXTENDED = 1 << 11;
export const DEFENDING = 1 << 12;
export const AIMED = 1 << 13;
export const DROP = 1 << 14;
export const SURPRISED = 1 << 15;
export const UNARMED = 1 << 16;
export const RANGED_IN_HAND = 1 << 17;
export const TWO_WEAPONS = 1 << 18;
/** Has won a Test of Wills against its present target. */
export const UPPER_HAND = 1 << 19;
export const TRICKED = 1 << 20;
export const ADRENALINE = 1 << 21;
export const FRIGHTENED = 1 << 22;
export const HOLDING = 1 << 23;
/** Is in at least one named state. */
export const NAMED = 1 << 24;
/** Takes no turn on a card in this round. */
export const CARDLESS = 1 << 25;
/** Has used Extra Effort in this round. */
export const EXERTED = 1 << 26;
export const OUT = 1 << 27;
/** Has not left the cover that it started in. */
export const IN_COVER = 1 << 28;
/** Has run off in panic from a fight with no positions, and has yet to come back. */
export const AWAY = 1 << 29;
/** Set on both parties while the damage of a hit with a raise is worked out. */
export const RAISE = 1 << 30;

export const UNTIL_NEXT_TURN = EXPOSED | OVEREXTENDED | DEFENDING | TRICKED | MOVED;
export const THROUGH_NEXT_TURN = DISTRACTED | VULNERABLE | AIMED | ADRENALINE;
export const THIS_ROUND = JOKER | SURPRISED | CARDLESS | EXERTED;
export const HELD = ENTANGLED | BOUND;
export const UNABLE = SHAKEN | STUNNED | OUT;

/** The states that an effect or a tactic can ask about. */
export const STATES = {
  joker: JOKER,
  shaken: SHAKEN,
  prone: PRONE,
  crouching: CROUCHING,
  moved: MOVED,
  distracted: DISTRACTED,
  vulnerable: VULNERABLE,
  stunned: STUNNED,
  entangled: ENTANGLED,
  bound: BOUND,
  exposed: EXPOSED,
  overextended: OVEREXTENDED,
  defending: DEFENDING,
  aimed: AIMED,
  drop: DROP,
  surprised: SURPRISED,
  unarmed: UNARMED,
  rangedInHand: RANGED_IN_HAND,
  twoWeapons: TWO_WEAPONS,
  upperHand: UPPER_HAND,
  tricked: TRICKED,
  adrenaline: ADRENALINE,
  frightened: FRIGHTENED,
  inCover: IN_COVER,
} as const;

export type StateName = keyof typeof STATES;
