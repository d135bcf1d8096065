import { InputError } from "../../../../common/input-error.js";
import { ABILITIES } from "../../catalog/abilities.js";
import type { Book, TalentKind, WrittenCharacter, WrittenWeapon } from "../../catalog/entries.js";
import { HUNTING_ABILITIES } from "../../catalog/hunting-abilities.js";
import { findItem, findTalent, type Named } from "../../catalog/lookup.js";
import { owned, spelling } from "../../catalog/talents.js";
import type { Rules } from "../../rules/rules.js";
import { weapons as weaponsShape } from "../schema/weapon.js";
import { PowerReader, tellsOfPowers } from "./powers.js";
import { BULLET, flowed, itemsOf, Phrases, trimmed } from "./text.js";
import { DAMAGE, parryIn, readWeapon } from "./weapons.js";

const LONGEST_NOTE = 160;
const MOST_WEAPONS = 20;
const LIST = /[,;•]|\.(?= |$)/g;
const COUNT = /^(\d{1,3}) ?[x×]? (?=\p{L})|^(\d{1,3})×| ?[x×] ?(\d{1,3})$/iu;

/** Gathers the lists of a stat block: Edges, gear and abilities, and all that cannot be used. */
export class Draft {
  readonly weapons: WrittenWeapon[] = [];
  readonly talents: Record<TalentKind, string[]> = { edges: [], hindrances: [], abilities: [] };
  readonly unmodelled: string[] = [];
  /** Known, and with no bearing on a fight. */
  readonly idle: string[] = [];
  worn = 0;
  hide = 0;
  size?: number;
  fear?: number;

  readonly arcana: PowerReader;

  constructor(
    private readonly book: Book,
    edition: Rules["catalog"],
  ) {
    this.arcana = new PowerReader(book, edition, (what, text) => this.leave(what, text));
  }

  leave(what: string, text: string): void {
    const note = `${what}: ${trimmed(flowed(text))}`;
    if (trimmed(text)) this.unmodelled.push(note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE)}…` : note);
  }

  /** A known name may itself hold a comma or a full stop, so neighbours are tried together first. */
  readTalents(text: string, what: string): void {
    const items = itemsOf(flowed(text), LIST);
    for (let i = 0; i < items.length; i++) {
      const joined = i + 1 < items.length && findTalent(`${items[i]}, ${items[i + 1]}`, this.book);
      const named = joined || findTalent(items[i], this.book);
      if (!(named && this.addTalent(named))) this.leave(what, items[i]);
      if (joined) i++;
    }
  }

  readGear(text: string): void {
    for (const item of itemsOf(flowed(text), /[,;•]|(?<=\)) (?=\p{L})|\.(?= \p{L}|$)/gu)) {
      const [, label, inside = "", after = ""] = /^([^(]*)(?:\((.*)\)(.*))?$/.exec(item) ?? [item, item];
      const count = Number(COUNT.exec(label.trim())?.slice(1).find(Boolean) ?? 1);
      const name =
        trimmed(
          label
            .trim()
            .replace(COUNT, "")
            .replace(/^(and|or|an?) /i, ""),
        ) || "weapon";
      const details = new Phrases(`${inside}, ${after}`);
      if (this.addItem(name, details, count, inside === "")) this.leave(name, details.rest);
      else this.leave("Gear", item);
    }
  }

  readAbilities(text: string): void {
    const marked = text.includes(BULLET)
      ? flowed(text)
      : flowed(
          text.replace(
            /(?<=[.)\d]|^)\s(?=\p{L}[^.:(,\n]{0,30}(\([^()]{0,20}\))?:)|(?<=\.)\n|\n(?=[^.:\n]{1,30}:)/gu,
            BULLET,
          ),
        );
    for (const entry of itemsOf(marked, /•/g)) {
      const [, head, body = ""] = /^((?:\([^()]*\)|[^:.])*)[:.]?(.*)$/.exec(entry) ?? [entry, entry];
      if (!this.addAbility(trimmed(head), trimmed(body))) this.leave("Ability", entry);
    }
  }

  private addAbility(head: string, body: string): boolean {
    const [, kind, digits] = /^(armou?r|size|fear) ?\(?([+-]? ?\d{1,2})?\)?(?: ?\(.*\))?$/i.exec(head) ?? [];
    const amount = Number(
      (digits ?? /^[+-]?\d{1,2}\b/.exec(body)?.[0] ?? (/^fear$/i.test(kind) ? "0" : "?")).replace(" ", ""),
    );
    // The key `fear` takes only a penalty, so a bonus is left to the catalogue's entry.
    const isMildFear = /^fear/i.test(kind) && digits?.startsWith("+") && amount > 0;
    if (kind && !Number.isNaN(amount) && !isMildFear) {
      if (/^size/i.test(kind)) this.size = amount;
      else if (/^fear/i.test(kind)) this.fear = -Math.abs(amount) || 0;
      else this.hide += amount;
      return true;
    }
    if (this.addArcana(head, body)) return true;
    const named = abilityNamed(head, body, this.book);
    // "Gore: Str+d6" is a weapon as well as an ability.
    const isWeaponToo = named?.talent !== undefined && named.talent === HUNTING_ABILITIES[named.name];
    if (isWeaponToo && DAMAGE.exec(body)?.index === 0 && this.addAttack(named.name, body)) return this.addTalent(named);
    if (named?.name === "Arcane Background" && tellsOfPowers(body)) this.arcana.read(body);
    if (named && DAMAGE.test(body)) this.leave(`${named.name}, as the catalogue has it, in place of`, body);
    return named ? this.addTalent(named) : this.addAttack(head, body);
  }

  private addAttack(head: string, body: string): boolean {
    const inline = DAMAGE.exec(head);
    const [name, figures] = inline?.index
      ? [
          trimmed(head.slice(0, inline.index).replace(/\($/, "")),
          `${head.slice(inline.index).replace(/\)$/, "")}, ${body}`,
        ]
      : [head, body];
    const details = new Phrases(figures);
    const isAttack = DAMAGE.exec(figures)?.index === 0 || /^range|^[^.]*\bstr ?\+/i.test(figures);
    const weapon = isAttack && readWeapon(name, details, this.book);
    if (!weapon || !this.addWeapon({ ...weapon, natural: true })) return false;
    this.leave(name, details.rest);
    return true;
  }

  private addArcana(head: string, body: string): boolean {
    if (/^power points$/i.test(head) && /^\d/.test(body)) this.arcana.readPoints(body);
    else if (/^(powers|spells)$/i.test(head)) this.arcana.read(body);
    else if (/^(spellcast(er|ing)|magic|miracles|psionics)$/i.test(head) && tellsOfPowers(body)) this.arcana.read(body);
    else return false;
    return true;
  }

  private addItem(name: string, details: Phrases, count: number, isBare: boolean): boolean {
    const known = findItem(name, this.book) ?? findItem(name.replace(/ves$/i, "fe").replace(/s$/i, ""), this.book);
    if (isBare && known?.item.armor === undefined)
      return known !== undefined && this.addWeapon({ name, base: known.name });
    const weapon = readWeapon(name, details, this.book, count);
    if (weapon) return this.addWeapon(weapon);
    const parry = parryIn(details) ?? (/shield|buckler/i.test(name) ? details.number(/^([+]\d)\b/) : undefined);
    if (parry !== undefined) return parry > 0 && this.addWeapon({ name, parry, effects: coverOf(details) });
    const armor =
      details.number(/(?:^|\barmou?r:? ?)\+ ?(\d{1,2})\b(?= ?(?:armou?r\b|[,;]|$))|^armou?r:? (\d{1,2})\b/i) ??
      known?.item.armor;
    details.take(/\barmou?r\b/i);
    this.worn = Math.max(this.worn, armor ?? 0);
    return armor !== undefined;
  }

  private addWeapon(weapon: WrittenWeapon): boolean {
    return (
      this.weapons.length < MOST_WEAPONS && weaponsShape.safeParse(weapon).success && this.weapons.push(weapon) > 0
    );
  }

  /** What is in brackets is dropped, with a note, if the entry has no use for it. */
  private addTalent(named: Named): boolean {
    const usable = [named, { ...named, argument: undefined }].find((one) => this.canOwn(one));
    if (!usable) return false;
    if (usable.argument !== named.argument) this.leave(named.name, named.argument ?? "");
    this.talents[named.kind].push(spelling(usable).slice(0, 200));
    if (!named.talent) this.idle.push(spelling(usable));
    return true;
  }

  private canOwn(named: Named): boolean {
    try {
      return Boolean(owned(named, { weapons: this.weapons } as WrittenCharacter, this.book, "swade"));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}

/** A bestiary often gives in its prose what the catalogue takes in brackets. */
function abilityNamed(head: string, body: string, book: Book): Named | undefined {
  const isBreath = /\bbreath\b/i.test(head) && /\bcone\b/i.test(body);
  const named = findTalent(head, book, "abilities") ?? (isBreath ? findTalent("Breath", book, "abilities") : undefined);
  if (named?.talent === undefined || named.argument !== undefined) return named;
  if (named.talent === ABILITIES.Flight) return { ...named, argument: /\bpace\b\D{0,12}(\d{1,3})/i.exec(body)?.[1] };
  const template = /\b(small|large)\b[^.]{0,12}\btemplate/i.exec(body)?.[1];
  if (named.talent === ABILITIES.Swarm && template) return findTalent(`Swarm (${template})`, book, "abilities");
  const burns = named.talent === ABILITIES.Breath && /\b(fire|fiery|flam)/i.test(`${head} ${body}`);
  return burns ? { ...named, argument: "fire" } : named;
}

function coverOf(details: Phrases): WrittenWeapon["effects"] {
  const cover = details.number(/\bcover:? ?(-\d)\b|(-\d) (?:ranged )?cover\b/i);
  if (cover === undefined) return undefined;
  return [
    {
      name: "shield",
      change: "attacksAgainst",
      by: cover,
      when: { attack: ["ranged", "not area"] },
      exclusive: "cover",
    },
  ];
}
