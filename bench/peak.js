// Loaded before a program, to print the most memory that it held, in kilobytes, as its last line.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(1, `\n${process.resourceUsage().maxRSS}`));
