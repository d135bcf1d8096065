import { cachedByObject } from "../../../common/cache.js";
import type { Change } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import { CALLED_SHOTS } from "../model/tactics.js";
import type { When } from "../model/when.js";
import type { Rules } from "../rules/rules.js";

const change = (what: Change, name: string, by: number, when: When): Effect => ({ name, change: what, by, when });

const toHit = (name: string, by: number, when: When): Effect => ({ ...change("roll", name, by, when), of: ["attack"] });

const toAct = (name: string, by: number, when: When): Effect => ({ ...change("roll", name, by, when), of: ["action"] });

const toHitAndDamage = (name: string, by: number, when: When): Effect[] => [
  toHit(name, by, when),
  change("damage", name, by, when),
];

function states(rules: Rules): Effect[] {
  return [
    change("roll", "Joker", rules.jokerBonus, { joker: true }),
    change("damage", "Joker", rules.jokerBonus, { joker: true }),
    change("roll", "adrenaline", rules.adrenalineBonus, { adrenaline: true, joker: false }),
    change("damage", "adrenaline", rules.adrenalineBonus, { adrenaline: true, joker: false }),
    change("cards", "frightened", -1, { frightened: true }),
    change("roll", "Distracted", rules.distractedPenalty, { distracted: true }),
    {
      ...change("roll", "Vulnerable target", rules.vulnerableBonus, {
        attack: ["not area"],
        target: { vulnerable: true },
      }),
      of: ["action", "attack", "escape"],
      exclusive: "opening",
    },
    { ...toHit("the Drop", rules.dropBonus, { drop: true }), of: ["attack", "grapple"], exclusive: "opening" },
    change("damage", "the Drop", rules.dropBonus, { drop: true }),
    toAct("Test of Wills", rules.testBonus, { upperHand: true, target: {} }),
    toAct("grappled", rules.grappledPenalty, { entangled: true }),
    change("parry", "tricked", rules.trickParry, { tricked: true }),
    change("parry", "Defend", rules.defendBonus, { defending: true }),
  ];
}

function postures(rules: Rules): Effect[] {
  const prone = { exclusive: rules.proneAddsToCover ? undefined : "cover" };
  const shotAt: When = { attack: ["ranged", "not area"] };
  return [
    { ...change("roll", "prone", rules.proneMeleePenalty, { prone: true }), of: ["fighting"] },
    change("parry", "prone", rules.proneMeleePenalty, { prone: true }),
    {
      ...change("attacksAgainst", "prone target", rules.pronePenalty, {
        ...shotAt,
        prone: true,
        range: `> ${rules.proneBeyond}`,
      }),
      ...prone,
    },
    { ...change("shelter", "prone", -rules.pronePenalty, { prone: true }), ...prone },
    change("attacksAgainst", "crouching target", rules.crouchPenalty, { ...shotAt, crouching: true }),
  ];
}

function meleeManoeuvres(rules: Rules): Effect[] {
  const lightlyArmed: When["target"] = { twoWeapons: false, tags: ["not shield", "not natural weapons"] };
  return [
    ...toHitAndDamage("Wild Attack", rules.wildAttackBonus, { attack: ["wild"] }),
    change("parry", "Wild Attack", rules.wildAttackParry, { exposed: true }),
    toHit("Desperate Attack", 2, { attack: ["desperate"] }),
    change("damage", "Desperate Attack", -2, { attack: ["desperate"] }),
    toHit("Desperate Attack", 4, { attack: ["all-out"] }),
    change("damage", "Desperate Attack", -4, { attack: ["all-out"] }),
    toHit("rapid attack", rules.rapidAttackPenalty, { attack: ["rapid"] }),
    change("parry", "rapid attack", rules.rapidAttackParry, { overextended: true }),
    toHit("touch attack", rules.touchBonus, { attack: ["touch"] }),
    toHit("flat of the blade", rules.nonlethalEdgedPenalty, { attack: ["nonlethal", "edged"] }),
    toHit("unarmed defender", rules.unarmedDefenderBonus, {
      attack: ["melee", "not unarmed", "not touch"],
      target: { unarmed: true },
    }),
    toHit("two weapons", rules.twoWeaponBonus, { attack: ["melee"], twoWeapons: true, target: lightlyArmed }),
    change("parry", "ranged weapon in hand", rules.improvisedParry, { rangedInHand: true }),
  ];
}

function anyAttack(rules: Rules): Effect[] {
  return [
    toHit("off hand", rules.offHandPenalty, { attack: ["off-hand"] }),
    toHit("two-handed weapon in one hand", rules.oneHandedPenalty, { attack: ["in-one-hand"] }),
    toHit("improvised weapon", rules.improvisedPenalty, { attack: ["improvised"] }),
    ...CALLED_SHOTS.map((at, i) => toHit("called shot", rules.calledShotPenalties[i], { attack: [at] })),
    ...(["head", "small"] as const).map((at) =>
      change("damage", "called shot", rules.calledShotDamage, { attack: [at], target: { tags: ["not no vitals"] } }),
    ),
  ];
}

function rangedManoeuvres(rules: Rules): Effect[] {
  const aimed: When = { attack: ["ranged"], aimed: true };
  const cancelled = ["range", "cover", "shield", "called shot", "size", "fast target"];
  return [
    rules.aimCancels > 0
      ? {
          ...change("ignore", "aim", rules.aimCancels, { ...aimed, action: 1 }),
          of: cancelled,
          orBonus: rules.aimBonus,
        }
      : toHit("aim", rules.aimBonus, aimed),
    toHit("recoil", rules.recoil, { attack: ["automatic"] }),
    ...toHitAndDamage("Double Tap", rules.doubleTapBonus, { attack: ["double-tap"] }),
    ...toHitAndDamage("three-round burst", rules.burstBonus, { attack: ["burst"] }),
    toHit("Snapfire", rules.snapfirePenalty, { attack: ["snapfire"], moved: true }),
    toHit("shotgun", rules.shotgunBonus, { attack: ["shotgun"] }),
    change("damage", "both barrels", rules.bothBarrels === "bonus" ? rules.bothBarrelsBonus : 0, {
      attack: ["both-barrels"],
    }),
  ];
}

/** The rules that are only modifiers, written as the effects that every fighter has. */
export const standardEffects = cachedByObject((rules: Rules): readonly Effect[] =>
  [states, postures, meleeManoeuvres, anyAttack, rangedManoeuvres]
    .flatMap((section) => section(rules))
    .filter(({ by }) => by !== 0),
);

/** The Drop, as the effects of one whom everyone has it on. It adds nothing to an attacker's own Drop, or to being Vulnerable. */
export function defencelessEffects({ dropBonus, vulnerableBonus }: Rules): Effect[] {
  const when: When = { attack: ["not area", "not indirect"], target: { drop: false } };
  return [
    change("attacksAgainst", "the Drop", dropBonus, { ...when, vulnerable: false }),
    change("attacksAgainst", "the Drop", Math.max(0, dropBonus - vulnerableBonus), { ...when, vulnerable: true }),
    change("damageTaken", "the Drop", dropBonus, when),
  ];
}
