/** A file's name has room for 255 bytes, and a letter may take 4. */
const LONGEST_STEM = 60;

/** Only letters, digits and hyphens, in one case, so that no name is a path or clashes on any file system. */
export function stemOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["scenario"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}
