import { documentJson } from "../../study/results/document.js";
import { readResults } from "../../study/results/read-results.js";
import { checkCsv, writeCsv } from "../files/csv-file.js";
import { Failures } from "../files/read-batch.js";
import { readText } from "../files/read-file.js";
import { ReportFolder } from "../files/report-folder.js";
import type { ReportFlags } from "./report.js";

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
