import { plainMinus } from "../../../../common/typed-values.js";

/** A part of an export. Old files hold text where new ones hold numbers and flags, so each is read as either. */
export class Fields {
  constructor(private readonly value: unknown) {}

  /** `path` has dots between its keys. What is missing is an empty part. */
  at(path: string): Fields {
    const into = (part: unknown, key: string): unknown =>
      typeof part === "object" && part !== null && Object.hasOwn(part, key) ? Reflect.get(part, key) : undefined;
    return new Fields(path.split(".").reduce(into, this.value));
  }

  /** The first of some paths that the export has, or with none, this part itself. */
  either(...paths: string[]): Fields {
    return paths.length === 0 ? this : this.at(paths.find((path) => this.has(path)) ?? paths[0]);
  }

  has(path: string): boolean {
    return (this.at(path).value ?? undefined) !== undefined;
  }

  text(...paths: string[]): string {
    const { value } = this.either(...paths);
    return ["string", "number"].includes(typeof value) ? plainMinus(String(value)).replace(/\s+/g, " ").trim() : "";
  }

  /** The whole number that it starts with, as 14 in "14(4)". */
  number(...paths: string[]): number | undefined {
    const digits = /^[+-]?\d{1,6}(?![\dd])/i.exec(this.text(...paths))?.[0];
    return digits === undefined ? undefined : Number(digits);
  }

  isOn(...paths: string[]): boolean {
    return [true, "true", 1, "1"].includes(this.either(...paths).value as string);
  }

  /** The entries of a list, or the values of a map. */
  list(...paths: string[]): Fields[] {
    const { value } = this.either(...paths);
    return typeof value === "object" && value !== null ? Object.values(value).map((one) => new Fields(one)) : [];
  }
}
