import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { stemOf } from "../../common/file-stem.js";
import { summaryOf } from "../../report/index-page.js";
import { resultsJson, VERSION } from "../../study/results/document.js";
import { readResults } from "../../study/results/read-results.js";
import type { ScenarioResults } from "../../study/results/results.js";
import { requireWritable } from "./check-output.js";
import { firstStem, isFree, isVacant, tellRenamed, textAt } from "./free-name.js";
import { ReportIndex } from "./report-index.js";
import { originOf, type Stamp, stamped, stampOf } from "./report-stamp.js";
import { prepareFolder, writeWhole } from "./write-file.js";

/** Names that a report may not take: the index's, and those that Windows keeps for devices. */
const RESERVED = /^(index|con|prn|aux|nul|com\d|lpt\d)$/;

/** The scenarios in a results file, or an empty list if the text is not one. */
function scenariosIn(text = ""): ScenarioResults[] {
  try {
    return readResults(text).scenarios;
  } catch {
    return [];
  }
}

const stampAt = (path: string): Stamp | undefined => stampOf(textAt(path) ?? "");

/** Whether a saved report is of this scenario. One with no origin, such as an old one, is matched by name alone. */
const isReportOf = (stamp: Stamp | undefined, origin: string, name: string): boolean =>
  stamp?.origin === undefined ? stamp?.summary.name === name : stamp.origin === origin;

const isSameJson = (one: object, other: object): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * The real location of a path, whether or not its file exists yet. It is in lower case, since some file systems ignore
 * case.
 */
const placeOf = (path: string): string =>
  (existsSync(path) ? realpathSync(path) : join(placeOf(dirname(path)), basename(path))).toLowerCase();

/**
 * Saves each report as NAME.html, and its results as NAME.json. It overwrites only the same scenario's earlier files.
 */
export class ReportFolder {
  readonly index: ReportIndex;
  private readonly used = new Set<string>();

  /** `csv` is a file that the command will write later. */
  constructor(
    private readonly folder: string,
    private readonly csv?: string,
  ) {
    prepareFolder(folder);
    // The CSV file is checked again, since it may have the same name as the folder that has just been made.
    if (csv !== undefined) requireWritable(csv);
    this.index = new ReportIndex(folder, (path) => this.isCsv(path));
  }

  /** Saves the results and the report of the scenario in `file`, or of a `study` of it. Returns the report's path. */
  write(scenario: ScenarioResults, file: string, study?: string): Promise<string> {
    const { name, source } = scenario;
    const origin = originOf(this.folder, file, source, study);
    const stem = this.choose(stemOf(study ? `${name} ${study}` : name), (page, json) => {
      const stamp = stampAt(page);
      // Only the page records which file it came from. If the page is missing, the results must be of the very same
      // scenario.
      const isOwn = (saved: ScenarioResults): boolean =>
        stamp ? [name, stamp.summary.name].includes(saved.name) : isSameJson(saved.source, source);
      return (
        isFree(page, () => isReportOf(stamp, origin, name)) &&
        isFree(json, (text) => {
          const saved = scenariosIn(text);
          return saved.length === 1 && isOwn(saved[0]);
        })
      );
    });
    // The results are saved first, so that they are not lost if a chart cannot be drawn.
    writeWhole(this.pathOf(stem, "json"), resultsJson([scenario]));
    return this.draw(stem, scenario, VERSION, origin);
  }

  /** Draws the report of results that were read from `file`, and returns its path. */
  redraw(scenario: ScenarioResults, file: string, version: string): Promise<string> {
    const { name, source } = scenario;
    const savedStem = basename(file, ".json");
    const first = stampAt(join(dirname(file), `${savedStem}.html`));
    const origin = (first?.summary.name === name && first.origin) || originOf(this.folder, file, source);
    // Results in duel-2.json or duel-solve.json get a page of the same name.
    const isHere = placeOf(dirname(file)) === placeOf(this.folder) && savedStem.startsWith(`${stemOf(name)}-`);
    const stem = this.choose(isHere ? savedStem : stemOf(name), (page, json) => {
      if (isVacant(json)) return isFree(page, (text) => isReportOf(stampOf(text), origin, name));
      const holdsThese = scenariosIn(textAt(json)).some((saved) => isSameJson(saved, scenario));
      return holdsThese && isFree(page, (text) => stampOf(text)?.summary.name === name);
    });
    // A page beside its results came from a run. It keeps its origin, so that the next run still recognises it.
    const isFromRun = !isVacant(this.pathOf(stem, "json"));
    return this.draw(stem, scenario, version, isFromRun ? stampAt(this.pathOf(stem, "html"))?.origin : origin);
  }

  private choose(wanted: string, willDo: (page: string, json: string) => boolean): string {
    const stem = firstStem(wanted, (one) => {
      const [page, json] = [this.pathOf(one, "html"), this.pathOf(one, "json")];
      return !this.used.has(one) && !RESERVED.test(one) && !this.isCsv(page) && !this.isCsv(json) && willDo(page, json);
    });
    this.used.add(stem);
    if (stem !== wanted) tellRenamed(join(this.folder, wanted), this.pathOf(stem, "html"));
    return stem;
  }

  private async draw(stem: string, scenario: ScenarioResults, version: string, origin?: string): Promise<string> {
    const { renderReport } = await import("../../report/report.js");
    const path = this.pathOf(stem, "html");
    const page = await renderReport(scenario, version, basename(this.index.pathBeside(basename(path))));
    writeWhole(path, stamped(page, { origin, summary: summaryOf(scenario) }));
    this.index.update(basename(path));
    return path;
  }

  private pathOf(stem: string, ending: "html" | "json"): string {
    return join(this.folder, `${stem}.${ending}`);
  }

  private isCsv(path: string): boolean {
    return this.csv !== undefined && placeOf(path) === placeOf(this.csv);
  }
}
