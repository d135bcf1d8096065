import { InputError } from "../../../../common/input-error.js";
import { label } from "../../../../common/shapes.js";
import type { Book, WrittenPower } from "../../catalog/entries.js";
import { cataloguedAs, entriesNamed } from "../../catalog/grimoire.js";
import type { Rules } from "../../rules/rules.js";
import { BULLET, bracketed, flowed, itemsOf, trimmed } from "./text.js";

type Edition = Rules["catalog"];

const MOST_POWERS = 50;
/** A lone "(3 PP)" after a power is its cost, and a larger figure is the caster's store. */
const DEAREST_POWER = 5;
const POINTS = /(?<!\d)(\d{1,3}) ?(?:pp|power points?)\b|\b(?:pp|power points?):? ?(\d{1,3})\b(?! ?(?:pp|power))/gi;
const LIST = /[,;]|\.(?= |$)|(?<=^| )(?:and|&) /gi;
/** The start of a sentence such as "It has 10 Power Points and knows bolt and fear". */
const LEAD_IN = /^[^(]*?\b(?:knows?|casts?)\b(?: these| the\b)?(?: following)?(?: (?:powers|spells))?:?/i;

/** The heading of a note on a power that only this edition has. */
const onlyIn = (edition: Edition): string =>
  `Power (only in the ${edition} rules: use --rules ${edition}, or "rules: ${edition}" in a scenario)`;

/** Whether the prose of an ability gives powers or Power Points. */
export const tellsOfPowers = (text: string): boolean => text.search(POINTS) >= 0 || LEAD_IN.test(text);

/** Reads a stat block's lists of powers, and the Power Points that stand among them. */
export class PowerReader {
  points?: number;
  private readonly found = new Map<string, string | WrittenPower>();

  constructor(
    private readonly book: Book,
    private readonly edition: Edition,
    private readonly leave: (what: string, text: string) => void,
  ) {}

  get powers(): (string | WrittenPower)[] {
    return [...this.found.values()];
  }

  get names(): string[] {
    return [...this.found.keys()];
  }

  readPoints(text: string): void {
    const [, digits, rest = text] = /^[\s•]*(\d{1,3})\b(?: ?pp\b)?(.*)$/i.exec(flowed(text)) ?? [];
    if (digits !== undefined) this.points = Number(digits);
    this.leave(digits === undefined ? "Power Points" : `Power Points is taken as ${digits}, without`, rest);
  }

  read(text: string): void {
    for (const entry of itemsOf(this.withoutPoints(flowed(text)), new RegExp(BULLET, "g"))) {
      const [, head = "", body] = /^([^,:(]+): (.*)$/.exec(entry) ?? [];
      if (this.namesOf(head).length > 0) this.add(`${head} (${body})`);
      else for (const item of itemsOf(entry.replace(LEAD_IN, ""), LIST)) this.add(item);
    }
  }

  private withoutPoints(text: string): string {
    const within = bracketed(text);
    const mentions = [...text.matchAll(POINTS)];
    const amountOf = (match: RegExpMatchArray): number => Number(match[1] ?? match[2]);
    const standsAlone = (index: number): boolean =>
      !within[index] || /(^|[.,;]) ?\($/.test(text.slice(Math.max(0, index - 4), index));
    const store =
      mentions.find(({ index }) => standsAlone(index)) ??
      mentions.find((match) => mentions.length === 1 && amountOf(match) > DEAREST_POWER);
    if (!store) return text;
    this.points ??= amountOf(store);
    const [before, after] = [text.slice(0, store.index), text.slice(store.index + store[0].length)];
    return `${before.replace(/(?:^|(?<=[.•]))[^.,•(]*\b(?:has|have) $/i, "")},${after}`.replace(/\([ ,;]*\)/g, ",");
  }

  /** Empty if these rules have no such power. */
  private namesOf(typed: string): string[] {
    try {
      return entriesNamed(trimmed(typed), this.book, this.edition).map(([name]) => name);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  private add(item: string): void {
    const [, before, inside = "", after = ""] = /^([^(]*)(?:\((.*)\)(.*))?$/.exec(item) ?? [item, item];
    const head = trimmed(before);
    const halves = head.split("/");
    const isPair = this.namesOf(head).length === 0 && halves.some((half) => this.namesOf(half).length > 0);
    const parts = isPair ? halves : [head];
    const names = parts.flatMap((part) => this.namesOf(part));
    if (names.length > 0) {
      for (const name of names) this.keep(name, name);
      for (const part of parts) if (this.namesOf(part).length === 0) this.refuse(part, part);
      this.leave(`Trappings of ${head}`, `${inside} ${after}`);
      return;
    }
    // A power may go by a name of its own, as in "Fireball (blast)".
    const [kind, ...trappings] = inside.split(/[,;:]/);
    const [base, another] = this.namesOf(kind);
    const name = label.safeParse(head).data;
    if (base === undefined || another !== undefined || name === undefined || this.isOfOtherEdition(head))
      this.refuse(head, item);
    else {
      this.keep(name, { base, name });
      this.leave(`Trappings of ${head}`, `${trappings.join(",")} ${after}`);
    }
  }

  private keep(name: string, power: string | WrittenPower): void {
    if (this.found.size < MOST_POWERS) this.found.set(name, power);
    else this.leave("Power", name);
  }

  private get otherEdition(): Edition {
    return this.edition === "swade" ? "deluxe" : "swade";
  }

  private isOfOtherEdition(name: string): boolean {
    return cataloguedAs(name, this.otherEdition).length > 0;
  }

  private refuse(name: string, item: string): void {
    this.leave(this.isOfOtherEdition(name) ? onlyIn(this.otherEdition) : "Power", item);
  }
}
