export const code = (text) => `\`${text}\``;

/** Text that Markdown will show as it is. */
export const plain = (text = "") => text.replace(/[\\*_<`]/g, "\\$&");

const line = (cells) => `| ${cells.map((cell) => String(cell ?? "").replaceAll("|", "\\|")).join(" | ")} |`;

/** Each row is a map of cells by heading. A column that is empty in every row is left out. */
export function table(rows) {
  const headings = Object.keys(rows[0]).filter((heading) => rows.some((row) => row[heading]));
  const body = rows.map((row) => headings.map((heading) => row[heading]));
  return [headings, headings.map(() => "-"), ...body].map(line).join("\n");
}
