import { documentJson } from "../study/document.js";
import { readResults } from "../study/read-results.js";
import { checkCsv, writeCsv } from "./csv-file.js";
import { Failures } from "./read-batch.js";
import { readText } from "./read-file.js";
import type { ReportFlags } from "./report.js";
import { ReportFolder } from "./report-folder.js";

/** Results are far larger than scenarios, and this is near the longest text that Node can hold. */
const MOST_BYTES = 500_000_000;

export async function redraw(file: string, { out, csv, json }: ReportFlags): Promise<void> {
  const { scenarios, version } = readResults(readText(file, { most: MOST_BYTES, what: "the results" }), file);
  if (csv !== undefined) checkCsv(csv);
  const folder = new ReportFolder(out, csv);
  const failures = new Failures();
  const reports: string[] = [];
  for (const scenario of scenarios) {
    const report = await failures.saving(() => folder.redraw(scenario, file, version), scenario.name);
    if (report) reports.push(report);
  }
  if (csv !== undefined) await failures.saving(() => writeCsv(csv, scenarios));
  process.stdout.write(json ? documentJson({ reports }) : reports.map((path) => `Report: ${path}\n`).join(""));
  failures.throwIfAny(reports.length);
}
