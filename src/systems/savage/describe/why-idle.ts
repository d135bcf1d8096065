import { nearName } from "../../../common/suggest.js";
import type { WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { arsenalOf } from "../compile/gear.js";
import { weaponEffects } from "../compile/granted.js";
import type { Entry } from "../compile/roster.js";
import { parseComparison } from "../effects/condition.js";
import type { AttackKind } from "../model/attack-kinds.js";
import { DEFENCES, eventBitOf } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import { OF_FOES_ATTACK } from "../model/events.js";
import { isAimed } from "../model/power.js";
import { splitNegated } from "../model/when.js";
import { POWERS } from "../rules/powers.js";
import { AREAS, RANGED } from "../rules/ranged.js";
import { FEAR } from "../rules/recovery.js";
import type { RuleName } from "../rules/rules.js";
import { RULES, writeRule } from "../rules/rules.js";
import { ARCANE_SKILLS } from "../rules/traits.js";

// Why something made no difference to a fight. Each reason is asked for only once that has been seen, and completes "… because".

/** The tags that the rules give a fighter or a weapon, and no scenario writes. */
const IMPLIED_TAGS = ["shield", "natural weapons", "unseen", "in pitch darkness"];

interface Scene {
  readonly own: readonly Entry[];
  readonly allies: readonly Entry[];
  readonly foes: readonly Entry[];
  readonly onGround: boolean;
}

const tagsOf = (entries: readonly Entry[]): string[] => entries.flatMap(({ sheet }) => sheet.character.tags ?? []);

const weaponTagsOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap(({ sheet: { character, effects } }) => [
    ...character.weapons.flatMap(({ tags = [], skill }) => [
      ...tags,
      ...(ARCANE_SKILLS.some((one) => one === skill) ? ["magic", "arcane"] : []),
    ]),
    ...(character.powers ?? []).flatMap(({ tags = [] }) => [...tags, "magic", "arcane"]),
    ...[...effects, ...weaponEffects(character)].flatMap(({ tags = [] }) => tags),
  ]);

const shoots = ({ sheet }: Entry): boolean =>
  arsenalOf(sheet).some(({ ranges }) => ranges.length > 0) || (sheet.character.powers ?? []).some(isAimed);

function missingTag(
  asked: readonly string[] | undefined,
  present: readonly string[],
  nobody: string,
): string | undefined {
  const tag = splitNegated(asked)[0].find((one) => !present.includes(one) && !IMPLIED_TAGS.includes(one));
  if (tag === undefined) return undefined;
  const near = nearName(tag, present);
  return `${nobody} the tag "${tag}"${near === undefined ? "" : ` (did you mean "${near}"?)`}`;
}

function whyAuraIsIdle({ aura, auraOn = "extras" }: Effect, { own, allies, onGround }: Scene): string | undefined {
  if (aura === undefined || auraOn === "foes") return undefined;
  const reached = allies.filter(({ sheet }) => auraOn === "allies" || !sheet.character.wildCard);
  const isAlone =
    reached.length === 0 || (reached.length === 1 && own.includes(reached[0]) && reached[0].member.count === 1);
  if (!isAlone) return onGround ? `no ally who needed its aura was within ${aura}"` : undefined;
  return auraOn === "allies"
    ? "its aura has no ally to reach"
    : "its aura reaches only allied Extras, and there are none";
}

const ROLLS: Partial<Record<string, string>> = {
  test: "it makes no Tests",
  "resist-test": "nobody Tests it",
  "resist-intimidation": "nobody Intimidates it",
  grapple: "it grapples nobody",
  "resist-grapple": "nobody grapples it",
  dive: "it has no template to dive from",
};

const ATTACK_WORDS: Partial<Record<AttackKind, string>> = {
  melee: "melee attack",
  ranged: "ranged attack",
  unarmed: "unarmed attack",
  paired: "attack with each hand",
  wild: "Wild Attack",
  head: "called shot to the head",
};

function whyEffectIsIdle(effect: Effect, scene: Scene): string | undefined {
  const { change, of = [], when = {}, on, auraOn } = effect;
  const { own, allies, foes, onGround } = scene;
  const isAura = effect.aura !== undefined;
  const [holders, others] = !isAura ? [own, foes] : auraOn === "foes" ? [foes, allies] : [allies, foes];
  const isDefence = DEFENCES.includes(change) || (eventBitOf(effect) & OF_FOES_ATTACK) !== 0;
  const [kind] = splitNegated(when.attack)[0] as AttackKind[];
  const asksRange = kind === "ranged" || of.includes("range") || of.includes("recoil");
  const gap = when.sizeGap === undefined ? undefined : parseComparison(when.sizeGap);
  const isSized = (foe: Entry): boolean =>
    own.some(
      ({ sheet }) => foe.sheet.size - sheet.size >= (gap?.min ?? 0) && foe.sheet.size - sheet.size <= (gap?.max ?? 0),
    );
  const reasons = [
    missingTag(when.target?.tags, tagsOf(effect.to === "allies" ? allies : others), "no foe has"),
    missingTag(when.tags, tagsOf(holders), "it lacks"),
    missingTag(when.weaponTags, weaponTagsOf(isDefence || change === "regenerate" ? others : holders), "no weapon has"),
    whyAuraIsIdle(effect, scene),
    change === "outOfReach" && "it never kept a blow off",
    (of.includes("fear") || change === "fright") && !foes.some(({ sheet }) => sheet.fear) && "no foe causes Fear",
    !onGround &&
      (on === "approached" || ["pace", "running", "runningDie", "runPenalty"].includes(change)) &&
      "nobody moves at distance 0",
    asksRange &&
      !(isDefence ? others : holders).some(shoots) &&
      `${isDefence ? "no foe has a" : "it has no"} ranged weapon`,
    gap && !foes.some(isSized) && "no foe is of the Size that it is for",
    of.includes("illumination") &&
      foes.every(({ memberSetup: { light = "bright" } }) => light === "bright") &&
      "no foe is in poor light",
    change === "disengage" && "it never withdraws",
    change === "sweep" && "a Sweep was never its best attack",
    kind &&
      Object.keys(when).length === 1 &&
      `${isDefence ? "no foe makes any" : "it makes no"} ${ATTACK_WORDS[kind] ?? `${kind} attack`}`,
    ROLLS[of[0]],
  ];
  return reasons.find((reason) => typeof reason === "string");
}

/** `owner` is undefined for the effects of a whole side. */
export function whyEffectsAreIdle(
  effects: readonly Effect[],
  roster: readonly Entry[],
  side: string,
  owner: string | undefined,
  { distance = 0 }: WrittenSetup,
): string | undefined {
  const allies = roster.filter((entry) => entry.side === side);
  const own = allies.filter(({ member }) => (owner ?? member.name) === member.name);
  const scene = { own, allies, foes: roster.filter((entry) => entry.side !== side), onGround: distance > 0 };
  return effects.map((effect) => whyEffectIsIdle(effect, scene)).find(Boolean);
}

export const whyWeaponIsIdle = ({ tactics, weapons }: WrittenCharacter): string | undefined =>
  weapons.length < 2
    ? undefined
    : tactics.actions.some((plan) => !plan.if)
      ? "its tactics never call for it"
      : "another weapon always came first";

/** By the start of a rule's name. */
const UNPLAYED: readonly (readonly [RegExp, string])[] = [
  [/^multiAction/, "nobody takes two actions in a turn"],
  [/^wildAttack/, "nobody makes a Wild Attack"],
  [/^rapidAttack./, "nobody makes a rapid attack"],
  [/^calledShot/, "nobody makes a called shot"],
  [/^(defend|fullDefense)Bonus/, "nobody Defends"],
  [/^aimBonus/, "nobody aims"],
  [/^recoil/, "nobody uses automatic fire"],
  [/^runPenalty/, "nobody runs and acts in one turn"],
  [/^(grappl|escape|entangled)/, "nobody is grappled"],
  [
    /^(bloodAndGuts|damageRerolls)/,
    'nobody spends Bennies on damage (see "ruthless" and "reroll-damage" in the tactics)',
  ],
  [/^fanatics/, "no Wild Card of the GM's was hit with an Extra beside it"],
  [/^unarmored/, "nobody without armour makes a Soak roll"],
  [/^(testBonus|trickParry|creative)/, "nobody makes a Test"],
  [/^(task|complication|naturalHealing|fastHealing|healingMinutes|encumbrance)/, "it is no part of this fight"],
];

export function whyRuleIsIdle(
  rule: RuleName,
  { rules, distance }: WrittenSetup,
  roster: readonly Entry[],
): string | undefined {
  const lacks = (circumstance: "cover" | "light"): boolean =>
    roster.every(({ memberSetup }) => ["none", "bright"].includes(memberSetup[circumstance] ?? "none"));
  if (writeRule(rules[rule]) === writeRule(RULES[rule].values[rules.preset]))
    return `the ${rules.preset} rules have that already`;
  if (rule in RANGED && !roster.some(shoots)) return "nobody has a ranged weapon";
  if (rule in FEAR && !roster.some(({ sheet }) => sheet.fear)) return "nobody causes Fear";
  if (rule in POWERS && !roster.some(({ sheet }) => sheet.character.powers?.length)) return "nobody has powers";
  if (rule in AREAS && !distance) return "a template needs a distance";
  if (rule.startsWith("cover") && lacks("cover")) return "nobody is in cover";
  if (rule.startsWith("light") && lacks("light")) return "nobody is in poor light";
  if (rule === "gangUpCap" && roster.every(({ member }) => member.count === 1) && roster.length === 2)
    return "nobody is outnumbered";
  return UNPLAYED.find(([start]) => start.test(rule))?.[1];
}

export function whyPowerIsIdle({ tactics, powerPoints }: WrittenCharacter): string {
  if (powerPoints === 0) return "it has no Power Points";
  return tactics.actions.length > 0 ? "its tactics never led to casting it" : "it was never the best use of a turn";
}
