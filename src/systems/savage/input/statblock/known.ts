import { cachedByObject } from "../../../../common/cache.js";
import type { Book, TalentKind } from "../../catalog/entries.js";
import { findTalent, type Named } from "../../catalog/lookup.js";

const MOST_KEPT = 5_000;
const NO_BOOK: Book = {};

const foundIn = cachedByObject((_: Book) => new Map<string, Named | undefined>());

/** `findTalent`, with its answers kept: a reader tries many words, and a bestiary has the same ones again and again. */
export function talentNamed(typed: string, book = NO_BOOK, kind?: TalentKind): Named | undefined {
  const found = foundIn(book);
  const key = `${kind} ${typed}`;
  if (found.size >= MOST_KEPT) found.clear();
  if (!found.has(key)) found.set(key, findTalent(typed, book, kind));
  return found.get(key);
}
