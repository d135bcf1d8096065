import { accessSync, constants, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../common/input-error.js";
import { type IndexEntry, renderIndex } from "../report/index-page.js";
import { resultsJson, VERSION } from "../study/document.js";
import type { ScenarioResults } from "../study/results.js";
import { reasonOf, writeWhole } from "./write-file.js";

/** A file's name has room for 255 bytes, and a letter may take 4. */
const LONGEST_STEM = 60;
/** The index, and the names that Windows keeps for devices. */
const RESERVED = /^(index|con|prn|aux|nul|com\d|lpt\d)$/;

/** Only letters, digits and hyphens, in one case, so that no name is a path or clashes on any file system. */
function stemOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["scenario"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

/** Done before the first trial, so that a long run does not end with nowhere to put its results. */
export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write to "${folder}": ${reasonOf(error)}.`);
  }
}

export async function writeCsv(file: string, scenarios: ScenarioResults[]): Promise<void> {
  writeWhole(file, (await import("../report/csv.js")).csvOf(scenarios));
}

/** The reports of one batch. Their names are settled beforehand, so they do not depend on which ends first. */
export class ReportFolder {
  private readonly stems = new Set<string>();
  private readonly entries: IndexEntry[] = [];

  constructor(
    private readonly folder: string,
    scenarios: readonly { name: string }[],
    files: readonly string[],
  ) {
    if (scenarios.length > 0) makeFolder(folder);
    // A scenario may be a JSON file in this very folder.
    const sources = new Set(files.map((file) => resolve(file).toLowerCase()));
    const isTaken = (stem: string): boolean =>
      this.stems.has(stem) || RESERVED.test(stem) || sources.has(resolve(folder, `${stem}.json`).toLowerCase());
    for (const { name } of scenarios) {
      let stem = stemOf(name);
      for (let copy = 2; isTaken(stem); copy++) stem = `${stemOf(name)}-${copy}`;
      this.stems.add(stem);
    }
  }

  /** Writes the results of the batch's scenario at `place`, and its report, whose path it returns. */
  write(place: number, scenario: ScenarioResults): Promise<string> {
    writeWhole(join(this.folder, `${[...this.stems][place]}.json`), resultsJson([scenario]));
    return this.draw(place, scenario, VERSION);
  }

  async draw(place: number, scenario: ScenarioResults, version: string): Promise<string> {
    const { renderReport } = await import("../report/report.js");
    const file = `${[...this.stems][place]}.html`;
    writeWhole(join(this.folder, file), await renderReport(scenario, version));
    this.entries.push({ file, scenario });
    return join(this.folder, file);
  }

  /** Lists the reports written so far, and returns its path, unless there are none. */
  writeIndex(): string | undefined {
    if (this.entries.length === 0) return undefined;
    const path = join(this.folder, "index.html");
    writeWhole(path, renderIndex(this.entries));
    return path;
  }
}
