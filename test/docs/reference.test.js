import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FOLDER, referencePages } from "../../scripts/reference/pages.js";
import { usageIn } from "../release/interface.js";
import { wilddie } from "../support/cli.js";

const read = (file) => readFileSync(`${FOLDER}/${file}`, "utf8");

test("the generated pages are up to date", () => {
  const pages = referencePages();
  expect(readdirSync(FOLDER).sort(), "Run npm run docs").toEqual(Object.keys(pages).sort());
  for (const [file, text] of Object.entries(pages)) expect(read(file), `Run npm run docs for ${file}`).toBe(text);
});

test("each command's section names every flag of its help", async () => {
  const sections = read("commands.md").split("\n### ").slice(1);
  expect(sections.length).toBeGreaterThan(30);
  for (const section of sections) {
    const [name] = section.split("\n");
    const { flags } = usageIn((await wilddie([...name.split(" "), "--help"])).stdout);
    const wanted = flags.map((flag) => flag.split(" ")[0]).filter((flag) => !["-h", "--help"].includes(flag));
    expect(section.match(/(?<=`)--[\w-]+/g)?.sort() ?? [], name).toEqual(wanted.sort());
  }
});
