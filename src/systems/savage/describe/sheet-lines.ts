import { capitalised, plural, signed } from "../../../common/format.js";
import type { SheetLine } from "../../system.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { editionOf, equip } from "../catalog/equip.js";
import { doesSomething } from "../catalog/grimoire.js";
import { arsenalOf } from "../compile/gear.js";
import { figuresOf } from "../compile/offsets.js";
import { rulesIn } from "../compile/roster.js";
import { powerPointsOf } from "../effects/caster.js";
import { type Sheet, sheetOf } from "../effects/sheet.js";
import type { Gear } from "../model/gear.js";
import { BY_STYLE, hasUsualBennies } from "../model/tactics.js";
import { wielded, writeDamage } from "../rules/damage.js";
import { ATTRIBUTES, UNSKILLED, writeTraitDie } from "../rules/traits.js";
import { deedOf, listedPowers } from "./casters.js";
import { powerText } from "./power-summary.js";

function loadText({ weapon: { shots, reload, ammo }, capacity, reloadActions, thrown }: Gear): string | false {
  if (shots === undefined && !reload) return ammo !== undefined && plural(ammo, thrown ? "throw" : "shot");
  if (reloadActions === 0) return ammo !== undefined && plural(capacity, "shot");
  return `${plural(capacity, "shot")}, ${plural(reloadActions, "action")} to reload${ammo === undefined ? "" : `, ${ammo} spare`}`;
}

function weaponText(gear: Gear, { attributes }: Sheet): string {
  const { name, damage, ranges, tooHeavy, reach, weapon } = gear;
  const { ap, parry, rof = 1, template, uses } = weapon;
  const figures = [
    damage.map((band) => writeDamage(wielded(band, attributes, tooHeavy))).join("/"),
    ranges.length > 0 && `range ${ranges.join("/")}`,
    ap && !tooHeavy && `AP ${ap}`,
    parry && !(tooHeavy && parry > 0) && `Parry ${signed(parry)}`,
    reach && `Reach ${reach}`,
    rof > 1 && `rate of fire ${rof}`,
    template && `${template} template`,
    uses ? plural(uses, "use") : loadText(gear),
    tooHeavy && "too heavy",
  ];
  return `${name} (${figures.filter(Boolean).join(", ") || "no damage"})`;
}

export function sheetLines(setup: WrittenSetup, name: string): SheetLine[] {
  const written = setup.characters[name];
  const character = equip(written, setup, editionOf(setup));
  const sheet = sheetOf(character, rulesIn(setup));
  const { parry, toughness, armor } = figuresOf(sheet);
  const dice = (traits: readonly string[]): string =>
    traits.map((trait) => `${capitalised(trait)} ${writeTraitDie(sheet.dieOf(trait) ?? UNSKILLED)}`).join(", ");
  const arsenal = arsenalOf(sheet);
  const { tactics, edges = [], hindrances = [], abilities = [], effects, unmodelled = [] } = written;
  const actions = tactics.actions.map((plan) => plan.do.map(deedOf).join(" + ") + (plan.if ? " (at times)" : ""));
  const { powers = [], arcaneSkill } = character;
  const powerPoints = powerPointsOf(sheet);
  const hasPoints = (powers.length > 0 || powerPoints > 0) && !sheet.rules.noPowerPoints;
  const idlePowers = listedPowers(written, setup).flatMap((power) => (doesSomething(power) ? [] : power.name));
  const lines: SheetLine[] = [
    ["Kind", `${character.wildCard ? "Wild Card" : "Extra"}, down at ${plural(sheet.woundLimit + 1, "Wound")}`],
    ["Rank", capitalised(written.rank ?? "")],
    ["Attributes", dice(ATTRIBUTES)],
    ["Skills", dice(Object.keys(character.skills))],
    ["Parry", String(parry)],
    ["Toughness", armor > 0 ? `${toughness} (${armor})` : String(toughness)],
    ["Pace", String(sheet.pace)],
    ["Size", sheet.size === 0 ? "" : signed(sheet.size)],
    [
      "Weapons",
      (arsenal.length > 1 ? arsenal.slice(0, -1) : arsenal).map((gear) => weaponText(gear, sheet)).join("; "),
    ],
    ["Arcane skill", powers.length > 0 && arcaneSkill !== undefined ? dice([arcaneSkill]) : ""],
    ["Power Points", hasPoints ? String(powerPoints) : ""],
    ["Powers", powers.map(powerText).join(", ")],
    ["Edges", edges.join(", ")],
    ["Hindrances", hindrances.join(", ")],
    ["Abilities", abilities.join(", ")],
    ["Fear", sheet.fear ? `${sheet.fear.kind} at ${signed(sheet.fear.penalty)}` : ""],
    ["Not simulated", [...idlePowers, ...unmodelled].join("; ")],
    ["Effects", effects.map((effect) => effect.name ?? effect.change).join(", ")],
    [
      "Tactics",
      [
        tactics.style,
        actions.join(", "),
        tactics.target !== BY_STYLE && `target: ${tactics.target}`,
        tactics.maintain === false && "maintains no powers",
        !hasUsualBennies(tactics) && `Bennies: ${tactics.bennies.join(", ") || "none"}`,
      ]
        .filter(Boolean)
        .join("; "),
    ],
  ];
  return lines.filter(([, text]) => text !== "");
}
