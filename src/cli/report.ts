import type { Command } from "commander";
import { documentJson } from "../study/document.js";
import { examples } from "./run.js";

/** Results are far larger than scenarios, and this is near the longest text that Node can hold. */
const MOST_BYTES = 500_000_000;

async function redraw(file: string, { out, csv, json }: { out: string; csv?: string; json?: boolean }): Promise<void> {
  const { readText } = await import("./read-file.js");
  const { readResults } = await import("../study/read-results.js");
  const { ReportFolder, writeCsv } = await import("./report-folder.js");
  const { scenarios, version } = readResults(readText(file, MOST_BYTES), file);
  const folder = new ReportFolder(out, scenarios, []);
  const reports: string[] = [];
  for (const [place, scenario] of scenarios.entries()) reports.push(await folder.draw(place, scenario, version));
  if (scenarios.length > 1) folder.writeIndex();
  if (csv) await writeCsv(csv, scenarios);
  process.stdout.write(json ? documentJson({ reports }) : reports.map((path) => `Report: ${path}\n`).join(""));
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("Draw reports again from saved results, without simulating")
    .argument("<results.json>", "the file beside a report, or what --json printed")
    .option("--out <DIR>", "the folder for reports", "reports")
    .option("--csv <FILE>", "also write one row a cell")
    .option("--json", "print the reports' paths as one JSON document")
    .addHelpText("after", examples("wilddie report reports/a-knight-against-three-orcs.json"))
    .action(redraw);
}
