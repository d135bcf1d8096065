import { stemOf } from "../../common/file-stem.js";
import { standingAlone } from "../examples.js";
import { outlineOf, textAt } from "../fight/outline.js";
import { save } from "../parts/save.js";

export const fileName = (title: string, ending: string): string => `${stemOf(title)}.${ending}`;

export function downloadScenario(text: string): void {
  const outline = outlineOf(text);
  save(fileName(outline ? textAt(outline.tree, "name") : "", "yaml"), standingAlone(text));
}
