import { sum } from "simple-statistics";
import { grouped } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { LIMITS } from "../../../../common/limits.js";
import type { ReadingOptions } from "../statblock/drafts.js";
import type { Draft, Skipped } from "../statblock/roster.js";
import { draftOf } from "./draft.js";
import type { Exported } from "./exported.js";
import { Fields } from "./fields.js";
import { readFoundryActor } from "./foundry.js";
import { dataOf } from "./foundry-effects.js";
import { readSavagedUs } from "./savaged-us.js";

const MOST_ENTRIES = 2_000;
const FROM_FOUNDRY = 'In Foundry, right-click a character or an NPC among the Actors, and choose "Export Data".';
const FROM_SAVAGED = "On savaged.us, export the character as generic JSON.";

/** A stat block may start with a bracket too, as in "[WC] Ogre". */
export const isExport = (text: string): boolean => /^\s*(\[\s*)?\{\s*["}]/.test(text);

const COMMENTS = /\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|(?:\/\/|#|```).*/g;
const OPENING = 10_000;

/** Whether a text would be an export but for the comments at its start. */
export const isCommentedExport = (text: string): boolean => isExport(text.slice(0, OPENING).replace(COMMENTS, ""));

function exportedIn(document: Fields): Exported[] {
  const [type, system] = [document.text("type"), document.text("_stats.systemId", "flags.exportSource.system")];
  if (document.has("toughnessTotal") && document.has("attributes")) return readSavagedUs(document);
  if (document.has("attribute_assignments") || document.has("skill_assignments"))
    throw new InputError(
      `This is a savaged.us save file, which holds choices and not finished figures. ${FROM_SAVAGED}`,
    );
  if (system !== "" && system !== "swade")
    throw new InputError(`This is for Foundry's ${system} system, and only the swade system can be read.`);
  if (type === "vehicle")
    throw new InputError(
      `This is a vehicle, and vehicles are not simulated. Export its crew in its place. ${FROM_FOUNDRY}`,
    );
  if (type === "group")
    throw new InputError(
      `This is a group, which only points to its members. Export each of them in its place. ${FROM_FOUNDRY}`,
    );
  if (!["character", "npc"].includes(type) || !dataOf(document).has("attributes"))
    throw new InputError(`This JSON is no character from Foundry VTT or savaged.us. ${FROM_FOUNDRY} ${FROM_SAVAGED}`);
  return [readFoundryActor(document)];
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This export is damaged or cut short, so export it again. ${(error as Error).message}`);
  }
}

/** Every list that is read is one of a document's own, an ally's, or an item's effects. */
function entriesIn(document: Fields): number {
  const own = [document, ...document.list("alliedExtras")].flatMap((one) => one.list());
  const ofItems = document.list("items").map((item) => item.at("effects"));
  return sum([...own, ...ofItems].map((part) => part.list().length));
}

/** A draft of each character in a JSON export, or in a list of them. Throws an InputError if the only one cannot be read. */
export function exportsIn(text: string, options: ReadingOptions = {}): (Draft | Skipped)[] {
  const json = parsed(text);
  const documents = [json].flat().map((one) => new Fields(one));
  if (documents.length > LIMITS.importCreatures)
    throw new InputError(`A list of exports is limited to ${grouped(LIMITS.importCreatures)} characters.`);
  return documents.flatMap((document): (Draft | Skipped)[] => {
    try {
      if (entriesIn(document) > MOST_ENTRIES)
        throw new InputError(`An export is limited to ${grouped(MOST_ENTRIES)} items, skills and effects.`);
      return exportedIn(document).map((one) => draftOf(one, options));
    } catch (error) {
      if (!(error instanceof InputError) || documents.length === 1) throw error;
      return [{ name: document.text("name"), why: error.message }];
    }
  });
}
