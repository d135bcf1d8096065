/** What can be true of an attack. */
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
  "blunt",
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
  "indirect",
  "power",
  "hex",
  "opposed",
] as const;

export type AttackKind = (typeof ATTACK_KINDS)[number];

/** What a condition can ask of an attack. */
export interface AttackFacts {
  readonly kinds: ReadonlySet<AttackKind>;
  /** Those of its weapon. */
  readonly tags: readonly string[];
}
