// Reads an actor of Foundry VTT's swade system, old or new.
import { sum } from "simple-statistics";
import { findTalent } from "../../catalog/lookup.js";
import type { TraitDie } from "../../rules/traits.js";
import { ATTRIBUTES } from "../../rules/traits.js";
import type { Exported, ExportedTalent, Figure } from "./exported.js";
import type { Fields } from "./fields.js";
import { ActiveEffects, dataOf, isReadied } from "./foundry-effects.js";
import { armorOf, isStored, isWorn, weaponOf } from "./foundry-gear.js";

const KINDS = { edge: "edges", hindrance: "hindrances", ability: "abilities" } as const;
const CARRIED = ["gear", "consumable", "ancestry"];
const ITEM_TYPES = [...Object.keys(KINDS), ...CARRIED, "skill", "weapon", "armor", "shield", "power", "action"];
const STATES = ["Shaken", "Distracted", "Vulnerable", "Stunned", "Entangled", "Bound", "Incapacitated"];
const INITIATIVE = {
  hasQuick: "Quick",
  hasLevelHeaded: "Level Headed",
  hasImpLevelHeaded: "Improved Level Headed",
  hasHesitant: "Hesitant",
};
const PLACEHOLDER = /^(untrained|unskilled( attempt)?)$/i;
const USUAL_PACE = 6;
const USUAL_FATIGUE = 2;

const total = (amounts: (number | undefined)[]): number => sum(amounts.map((one = 0) => one));

class Actor {
  private readonly data: Fields;
  private readonly effects: ActiveEffects;
  private readonly left: Exported["left"] = [];

  constructor(private readonly actor: Fields) {
    this.data = dataOf(actor);
    this.effects = new ActiveEffects(actor);
  }

  private items(...types: string[]): Fields[] {
    return this.actor.list("items").filter((item) => types.includes(item.text("type")));
  }

  private leave(what: string, items: Fields[]): void {
    this.left.push([what, items.map((item) => item.text("name")).join(", ")]);
  }

  /** The number at a path, after the effects on it. */
  private figure(path: string, otherwise = 0): number {
    return this.effects.on(path, this.data.number(path) ?? otherwise);
  }

  private dieAt(path: string, name: string, item?: Fields): TraitDie | undefined {
    const data = item ? dataOf(item) : this.data;
    const read = (key: string, otherwise = 0): number =>
      this.effects.on(path + key, data.number(path + key) ?? otherwise, item);
    const wildDie = read("wild-die.sides", 6);
    if (wildDie !== 6 && this.isWildCard) this.left.push([`Wild Die for ${name}`, `d${wildDie}`]);
    const sides = read("die.sides");
    // Each step that an effect adds past a d12 is +1.
    const bonus = read("die.modifier") + Math.max(0, sides - 12) / 2;
    return sides > 0 ? { sides: Math.min(Math.max(sides, 4), 12), bonus } : undefined;
  }

  /** A player's character has no flag in newer versions. */
  private get isWildCard(): boolean {
    return this.data.has("wildcard") ? this.data.isOn("wildcard") : this.actor.text("type") === "character";
  }

  private talents(): ExportedTalent[] {
    const owned = Object.entries(KINDS).flatMap(([type, kind]) =>
      this.items(type).map((item) => ({
        kind,
        names: [dataOf(item).text("swid"), item.text("name")].filter((name) => name !== "none"),
        description: dataOf(item).text("description"),
        isMajor: dataOf(item).isOn("major") || dataOf(item).text("severity") === "major",
        isBare: !this.effects.comeFrom(item.text("name")),
      })),
    );
    const flagged = Object.entries(INITIATIVE).filter(([flag]) => this.data.isOn(`initiative.${flag}`));
    return [...owned, ...flagged.map(([, name]) => ({ kind: KINDS.edge, names: [name], description: "" }))];
  }

  /** A creature's own weapons are often left stored, so those of one that has no others all count. */
  private weapons(): Exported["weapons"] {
    const all = this.items("weapon").sort((one, other) => Number(isReadied(other)) - Number(isReadied(one)));
    const isAway = (item: Fields): boolean =>
      isStored(item) && this.actor.text("type") === "character" && !all.every(isStored);
    this.leave("Weapons in storage", all.filter(isAway));
    return all.filter((item) => !isAway(item)).map((item) => weaponOf(item, this.effects));
  }

  /** Parry, Toughness and armour as Foundry would show them. It works them out on loading, unless it is told not to. */
  private defences(fighting: TraitDie | undefined, vigor: TraitDie | undefined, size: number) {
    const { data, effects } = this;
    const [isParryWorkedOut, isToughnessWorkedOut] = ["Parry", "Toughness"].map((name) =>
      data.isOn(`details.autoCalc${name}`),
    );
    const stored = { parry: data.number("stats.parry.value"), toughness: data.number("stats.toughness.value") };
    const worn = this.items("armor").filter(isWorn);
    const half = ({ sides, bonus }: TraitDie, hasBonus: boolean): number =>
      sides / 2 + (hasBonus ? Math.floor(Math.max(0, bonus) / 2) : 0);
    const inHand = total(
      this.items("shield", "weapon")
        .filter(isReadied)
        .map((item) => dataOf(item).number("parry")),
    );
    const parry =
      2 + (fighting ? half(fighting, fighting.sides === 12) : 0) + inHand + this.figure("stats.parry.modifier");
    const added = effects.on("stats.toughness.armor", 0);
    const armor = armorOf(worn, added);
    const onTorso = worn.map(dataOf).filter((piece) => piece.isOn("locations.torso"));
    const extra = total(onTorso.map((piece) => piece.number("toughness"))) + this.figure("stats.toughness.modifier");
    const toughness = 2 + half(vigor ?? { sides: 6, bonus: 0 }, true) + size + extra + armor.torso;
    const storedArmor = Number(
      /\( ?(\d{1,3})/.exec(data.text("stats.toughness.value"))?.[1] ?? data.number("stats.toughness.armor") ?? 0,
    );
    const isArmorStored = !isToughnessWorkedOut && storedArmor > 0 && storedArmor + added !== armor.torso;
    const finished = (name: "parry" | "toughness", sum: number, isWorkedOut: boolean): number =>
      effects.on(`stats.${name}.value`, isWorkedOut ? sum : stored[name] || sum);
    return {
      parry: finished("parry", parry, isParryWorkedOut),
      isParryWorkedOut,
      toughness: finished("toughness", toughness, isToughnessWorkedOut),
      armor: isArmorStored ? { ...armor, torso: storedArmor + added, head: undefined, limbs: undefined } : armor,
      stored: {
        ...(isParryWorkedOut && { parry: stored.parry }),
        ...(isToughnessWorkedOut && { toughness: stored.toughness }),
      },
    };
  }

  private untouched(pacePath: string): Figure[] {
    const { data } = this;
    const isUntouched = {
      parry: data.isOn("details.autoCalcParry") && !data.number("stats.parry.modifier"),
      toughness: data.isOn("details.autoCalcToughness") && !data.number("stats.toughness.modifier"),
      size: !data.number("stats.size"),
      pace: (data.number(pacePath) ?? USUAL_PACE) === USUAL_PACE,
    };
    return (Object.keys(isUntouched) as Figure[]).filter((figure) => isUntouched[figure]);
  }

  read(): Exported {
    const { actor, data, effects } = this;
    const attributes = ATTRIBUTES.map((name): Exported["attributes"][number] => [
      name,
      this.dieAt(`attributes.${name}.`, name),
    ]);
    const skills = this.items("skill")
      .filter((item) => !PLACEHOLDER.test(item.text("name")))
      .map((item): Exported["skills"][number] => [item.text("name"), this.dieAt("", item.text("name"), item)]);
    const size = this.figure("stats.size");
    const pacePath = data.has("pace.ground") ? "pace.ground" : "stats.speed.value";
    const flight = data.number("pace.fly");
    const stores = data.list("powerPoints").map((store) => store.number("max") ?? 0);
    const powers = this.items("power");
    this.leave(
      "Shields not readied",
      this.items("shield").filter((item) => !isReadied(item)),
    );
    this.leave(
      "Armour not worn",
      this.items("armor").filter((item) => !isWorn(item)),
    );
    this.leave("Actions", this.items("action"));
    this.leave(
      "Items of an unknown kind",
      actor.list("items").filter((item) => !ITEM_TYPES.includes(item.text("type"))),
    );
    for (const way of ["swim", "burrow"]) this.left.push([`Pace to ${way}`, String(data.number(`pace.${way}`) || "")]);
    const fatigue = { max: this.figure("fatigue.max", USUAL_FATIGUE), ignored: this.figure("fatigue.ignored") };
    if (fatigue.max > USUAL_FATIGUE) this.left.push(["Levels of Fatigue that it can take", String(fatigue.max)]);
    if (fatigue.ignored) this.left.push(["Fatigue penalty ignored", String(fatigue.ignored)]);
    for (const [weapon, effect] of effects.dormant) this.left.push([`Effect of ${weapon}`, effect]);
    const [runningDie, running] = data.has("pace.running")
      ? ["pace.running.die", "pace.running.mod"]
      : ["stats.speed.runningDie", "stats.speed.runningMod"];
    const exported = {
      name: actor.text("name"),
      wildCard: this.isWildCard,
      isPlayers: actor.text("type") === "character",
      edition: "swade" as const,
      attributes,
      skills,
      talents: [
        ...this.talents(),
        ...(flight ? [{ kind: KINDS.ability, names: [`Flight (${flight})`], description: "" }] : []),
      ],
      weapons: this.weapons(),
      shields: this.items("shield")
        .filter(isReadied)
        .map((item) => ({
          name: item.text("name"),
          parry: dataOf(item).number("parry") ?? 0,
          cover: dataOf(item).number("cover") ?? 0,
        })),
      size,
      pace: effects.on("pace", this.figure(pacePath, USUAL_PACE)),
      ...this.defences(
        skills.find(([name]) => /^fighting$/i.test(name))?.[1],
        attributes.find(([name]) => name === "vigor")?.[1],
        size,
      ),
      untouched: this.untouched(pacePath),
      bonuses: {
        unshake: this.figure("attributes.spirit.unShakeBonus"),
        unstun: this.figure("attributes.vigor.unStunBonus"),
        soak: this.figure("attributes.vigor.soakBonus"),
        woundPenalty: this.figure("wounds.ignored") + this.figure("woundsOrFatigue.ignored"),
        running: this.figure(running),
      },
      runningDie: this.figure(runningDie, data.number("stats.speed.sprintDie") ?? 6),
      bennies: this.figure("bennies.max", actor.text("type") === "character" ? 3 : 2),
      wounds: this.figure("wounds.max"),
      powers: powers.map((item) => item.text("name")),
      powerPoints:
        effects.on("powerPoints.general.max", Math.max(data.number("powerPoints.max") ?? 0, total(stores))) ||
        undefined,
      arcaneSkill: powers.map((item) => dataOf(item).text("actions.trait", "actions.skill")).find(Boolean) ?? "",
      carried: this.items(...CARRIED).map((item) => item.text("name")),
      harms: [
        ...(data.number("wounds.value") ? ["Wounds"] : []),
        ...(data.number("fatigue.value") ? ["Fatigue"] : []),
        ...STATES.filter((state) => data.isOn(`status.is${state}`)),
        ...effects.passing,
      ],
    };
    // What the catalogue has is played by its name, whatever its effects say.
    const unplayed = effects.left.filter(({ source }) => !findTalent(source, {})?.talent);
    const left = unplayed.map(({ source, key, text }): Exported["left"][number] => [
      `Effect of ${source}`,
      `${key} ${text}`,
    ]);
    return { ...exported, left: [...this.left, ...left] };
  }
}

export const readFoundryActor = (actor: Fields): Exported => new Actor(actor).read();
