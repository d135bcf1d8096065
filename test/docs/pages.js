import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true }).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** Every fenced block of the manual, in order. `file` is the name that the reader is told to save it under. */
export const BLOCKS = PAGES.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/(?:Save this as `([^`]+)`:\n\n)?^ *```(\w*)\n(.*?)^ *```/gms)].map(
    ([, file, kind, text]) => ({ page, kind, text, file }),
  ),
);
