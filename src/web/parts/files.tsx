import type { JSX } from "preact";
import { grouped } from "../../common/format.js";
import { LIMITS } from "../../common/limits.js";
import type { Source } from "../fight/previews.js";

async function sourceOf(file: File): Promise<Source> {
  const { name, size } = file;
  if (size > LIMITS.importBytes) throw new Error(`${name}: A file is limited to ${grouped(LIMITS.importBytes)} bytes.`);
  const bytes = await file.arrayBuffer();
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${name} is not UTF-8 text. If it is a PDF, copy the stat block and paste it.`);
  }
}

export const sourcesOf = (files: FileList | null | undefined): Promise<Source[]> =>
  Promise.all([...(files ?? [])].map(sourceOf));

export const FileButton = ({
  label,
  onFiles,
}: {
  label: string;
  onFiles(sources: Promise<Source[]>): void;
}): JSX.Element => (
  <label class="button file">
    {label}
    <input
      type="file"
      multiple
      onChange={({ currentTarget }) => {
        onFiles(sourcesOf(currentTarget.files));
        currentTarget.value = "";
      }}
    />
  </label>
);
