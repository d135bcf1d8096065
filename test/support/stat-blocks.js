import { draftsIn } from "../../src/systems/savage/input/statblock/drafts.js";
import { rosterOf } from "../../src/systems/savage/input/statblock/roster.js";

/** Every creature that can be read in a text. `book` holds home-made entries, and `edition` decides which powers there are. */
export const readStatBlocks = (pasted, book = {}, edition = undefined) =>
  rosterOf(draftsIn(pasted, { book, edition }), { book, rules: edition && { preset: edition } }).creatures;
