// The fights and parties that are kept in the browser. A file of them has the same form.
import { z } from "zod";

const KEY = "wilddie.shelf";
const VERSION = 1;
const MOST_RECENT = 10;

const saved = z.object({ name: z.string(), text: z.string() });
const shape = z.object({
  wilddieShelf: z.literal(VERSION),
  fights: z.array(saved),
  parties: z.array(saved),
  /** The fights that were last worked on, saved or not, the latest first. */
  recent: z.array(saved.extend({ id: z.string() })),
});

export type Saved = z.infer<typeof saved>;
export type Shelf = z.infer<typeof shape>;
export type Kind = "fights" | "parties";

export const isShelf = (text: string): boolean => /^\s*\{\s*"wilddieShelf"/.test(text);

function parsed(text: string): Shelf {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw new Error(
      "These saved fights are damaged, or come from a later version of wilddie. They have been left as they are.",
    );
  }
}

/** Throws if the browser keeps nothing for this page, or keeps something that cannot be read. */
export function readShelf(): Shelf {
  const text = localStorage.getItem(KEY);
  return text === null ? { wilddieShelf: VERSION, fights: [], parties: [], recent: [] } : parsed(text);
}

/** The shelf is read afresh for each change, since another tab may have changed it. */
function change(how: (shelf: Shelf) => Partial<Shelf>): void {
  const shelf = readShelf();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...shelf, ...how(shelf) }));
  } catch {
    throw new Error("The browser has no room to keep this. Download it, or delete something that you saved.");
  }
}

/** Nothing is overwritten: a different text of the same name gets a number. */
function joined(list: Saved[], { name: stem, text }: Saved): Saved[] {
  if (list.some((one) => one.text === text && one.name.startsWith(stem))) return list;
  let name = stem;
  for (let copy = 2; list.some((one) => one.name === name); copy++) name = `${stem} (${copy})`;
  return [{ name, text }, ...list];
}

export const shelve = (kind: Kind, one: Saved): void => change((shelf) => ({ [kind]: joined(shelf[kind], one) }));

export const unshelve = (kind: Kind, name: string): void =>
  change((shelf) => ({ [kind]: shelf[kind].filter((one) => one.name !== name) }));

export const noteRecent = (work: Shelf["recent"][number]): void =>
  change(({ recent }) => ({
    recent: [work, ...recent.filter(({ id, text }) => id !== work.id && text !== work.text)].slice(0, MOST_RECENT),
  }));

/** The saved fights and parties, without those that were only worked on. */
export const shelfFile = (): string => JSON.stringify({ ...readShelf(), recent: [] }, null, 2);

export function shelveFile(text: string): void {
  const { fights, parties } = parsed(text);
  change((shelf) => ({
    fights: fights.reduceRight(joined, shelf.fights),
    parties: parties.reduceRight(joined, shelf.parties),
  }));
}
