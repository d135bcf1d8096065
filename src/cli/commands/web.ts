import type { Command } from "commander";
import { pathFlag } from "../flags/flag-values.js";
import { examples } from "./run.js";

export function addWebCommand(program: Command): void {
  program
    .command("web")
    .description("Write the calculator and the fight simulator as one HTML file")
    .option("--out <FILE>", "an .html file, or a folder for index.html (default: wilddie.html)", pathFlag)
    .addHelpText("after", examples("wilddie web --out site/index.html"))
    .action(async ({ out }: { out?: string }) => (await import("./write-page.js")).writePage(out));
}
