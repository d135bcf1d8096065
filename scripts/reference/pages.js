// The pages of the manual that are made from the built program.
import { execFileSync } from "node:child_process";
import { cataloguePages } from "./catalogue.js";
import { commandsPage } from "./commands.js";

export const FOLDER = "docs/reference";

const NOTICE = "<!-- `npm run docs` writes this page. Change the program, and not the page. -->";
const BIOME = "node_modules/@biomejs/biome/bin/biome";

const formatted = (file, input) =>
  execFileSync(process.execPath, [BIOME, "format", `--stdin-file-path=${FOLDER}/${file}`], { input, encoding: "utf8" });

/** The text of each page, by its file's name. */
export const referencePages = () =>
  Object.fromEntries(
    Object.entries({ "commands.md": commandsPage(), ...cataloguePages() }).map(([file, paragraphs]) => [
      file,
      formatted(file, [NOTICE, ...paragraphs].filter(Boolean).join("\n\n")),
    ]),
  );
