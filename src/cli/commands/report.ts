import type { Command } from "commander";
import { pathFlag } from "../flags/flag-values.js";
import { examples } from "./run.js";

export interface ReportFlags {
  out: string;
  csv?: string;
  json?: boolean;
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("Draw reports again from saved results, without simulating")
    .argument("<results.json>", "the file beside a report, or what --json printed")
    .option("--out <DIR>", "the folder for reports", pathFlag, "reports")
    .option("--csv <FILE>", "also write one row for each case", pathFlag)
    .option("--json", "print the reports' paths as one JSON document")
    .addHelpText("after", examples("wilddie report reports/a-knight-against-three-orcs.json"))
    .action(async (file: string, flags: ReportFlags) => (await import("./redraw.js")).redraw(file, flags));
}
