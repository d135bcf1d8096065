/** What can be true of an attack. An attack holds the bits of all that are. */
export const ATTACK_KINDS = [
  "melee",
  "ranged",
  "thrown",
  "area",
  "unarmed",
  "natural",
  "touch",
  "improvised",
  "edged",
  "heavy",
  "two-handed",
  "in-one-hand",
  "off-hand",
  "paired",
  "shotgun",
  "snapfire",
  "automatic",
  "wild",
  "desperate",
  "all-out",
  "rapid",
  "nonlethal",
  "double-tap",
  "burst",
  "both-barrels",
  "limb",
  "head",
  "small",
  "tiny",
  "free",
  "sweep",
] as const;

export type AttackKind = (typeof ATTACK_KINDS)[number];

export const kindBits = (kinds: readonly AttackKind[]): number =>
  kinds.reduce((bits, kind) => bits | (1 << ATTACK_KINDS.indexOf(kind)), 0);
