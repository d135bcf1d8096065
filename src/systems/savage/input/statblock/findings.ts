import { InputError } from "../../../../common/input-error.js";
import type { Book, TalentKind, WrittenCharacter, WrittenWeapon } from "../../catalog/entries.js";
import type { Named } from "../../catalog/lookup.js";
import { owned, spelling } from "../../catalog/talents.js";
import type { Rules } from "../../rules/rules.js";

import { MAX_WEAPONS } from "../schema/weapon.js";
import { PowerReader } from "./powers.js";
import { plain } from "./text.js";

/** What the readers of a block's parts have placed so far, and all that they could not. */
export class Findings {
  readonly weapons: WrittenWeapon[] = [];
  readonly talents: Record<TalentKind, string[]> = { edges: [], hindrances: [], abilities: [] };
  /** What may bear on a fight, and is not simulated. */
  readonly unmodelled: string[] = [];
  /** Other words that found no place. */
  readonly notes: string[] = [];
  /** Known, and with no bearing on a fight. */
  readonly idle: string[] = [];
  /** Sentences on what was taken for granted, or looks wrong. */
  readonly assumed: string[] = [];
  worn = 0;
  hide = 0;
  heavyArmor?: boolean;
  wildCard?: boolean;
  size?: number;
  fear?: number;

  readonly arcana: PowerReader;

  constructor(
    readonly book: Book,
    readonly edition: Rules["catalog"],
  ) {
    this.arcana = new PowerReader(book, edition, (what, text) => this.leave(what, text));
  }

  leave(what: string, text: string, list = this.unmodelled): void {
    const words = text && plain(text);
    if (words) list.push(`${what}: ${words}`);
  }

  addWeapon(weapon: WrittenWeapon): boolean {
    if (this.weapons.length >= MAX_WEAPONS) return false;
    this.weapons.push(weapon);
    return true;
  }

  /** What is in brackets is dropped, with a note, if the entry has no use for it. */
  addTalent(named: Named): boolean {
    const usable = [named, { ...named, argument: undefined }].find((one) => this.canOwn(one));
    if (!usable) return false;
    if (usable.argument !== named.argument) this.leave(named.name, named.argument ?? "");
    this.talents[named.kind].push(spelling(usable));
    if (!named.talent) this.idle.push(spelling(usable));
    return true;
  }

  canOwn(named: Named): boolean {
    try {
      return Boolean(owned(named, { weapons: this.weapons } as WrittenCharacter, this.book, "swade"));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}
