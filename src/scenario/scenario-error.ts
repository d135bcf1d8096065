import { plural } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { type Path, pathText } from "./path.js";

/** A place in a text. Lines and columns count from 1, and are 0 for a value that did not come from a text. */
export interface Position {
  /** Present only if the place is in an included file. */
  file?: string;
  line: number;
  column: number;
}

export interface Mistake extends Position {
  path: Path;
  message: string;
}

const SHOWN_AT_MOST = 50;

/** Every mistake in one scenario, in the order of its text, one a line. */
export class ScenarioError extends InputError {
  readonly mistakes: Mistake[];

  constructor(
    readonly file: string,
    mistakes: readonly Mistake[],
  ) {
    const sorted = mistakes.toSorted((one, other) => one.line - other.line || one.column - other.column);
    const lines = sorted
      .slice(0, SHOWN_AT_MOST)
      .map(({ file: source = file, line, column, path, message }) =>
        [line > 0 ? `${source}:${line}:${column}` : source, pathText(path), message].filter(Boolean).join(": "),
      );
    if (sorted.length > lines.length) lines.push(`${file}: ${plural(sorted.length - lines.length, "more mistake")}.`);
    super(lines.join("\n"));
    this.mistakes = sorted;
  }
}

/** The file has characters for other files to include, but no fight of its own. */
export class RosterError extends ScenarioError {}
