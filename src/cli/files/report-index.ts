import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { isIndex, renderIndex, type Summary } from "../../report/index-page.js";
import { freePath, isFree, textAt } from "./free-name.js";
import { stampOf } from "./report-stamp.js";
import { writeWhole } from "./write-file.js";

/** The page that lists every report in a folder, whichever run wrote it. */
export class ReportIndex {
  /** The path of the index, once it has been written. */
  path?: string;
  private planned?: string;
  /** Summaries by file name, so that each page is read once. A page that is not a report has undefined. */
  private readonly summaries = new Map<string, Summary | undefined>();

  constructor(
    private readonly folder: string,
    private readonly isReserved: (path: string) => boolean,
  ) {}

  /** Where the index will be written, once the report `file` has been. The report links to it. */
  pathBeside(file: string): string {
    const willDo = (path: string): boolean =>
      basename(path) !== file && !this.isReserved(path) && isFree(path, isIndex);
    if (!this.planned || !willDo(this.planned)) this.planned = freePath(join(this.folder, "index"), ".html", willDo);
    return this.planned;
  }

  /** Writes the index again, now that the report `file` has been written. */
  update(file: string): void {
    this.summaries.delete(file);
    const pages = readdirSync(this.folder).filter((name) => /\.html?$/i.test(name));
    // Names are sorted without their endings, so that "duel" comes before "duel-2".
    const stem = (name: string): string => name.replace(/\.\w+$/, "");
    pages.sort((one, other) => stem(one).localeCompare(stem(other), "en", { numeric: true }));
    const entries = pages.flatMap((name) => {
      const summary = this.summaryOf(name);
      return summary ? { file: name, summary } : [];
    });
    const path = this.pathBeside(file);
    writeWhole(path, renderIndex(entries));
    this.path = path;
  }

  private summaryOf(file: string): Summary | undefined {
    if (!this.summaries.has(file)) this.summaries.set(file, stampOf(textAt(join(this.folder, file)) ?? "")?.summary);
    return this.summaries.get(file);
  }
}
