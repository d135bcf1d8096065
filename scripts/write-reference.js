import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { FOLDER, referencePages } from "./reference/pages.js";

const pages = referencePages();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [file, text] of Object.entries(pages)) writeFileSync(`${FOLDER}/${file}`, text);
