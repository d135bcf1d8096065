import type { RuleInForce } from "../system.js";

/** The rules of a game with no presets: each has one usual value, which a scenario may override. */
export class HouseRules<Rules extends object> {
  constructor(
    private readonly title: string,
    private readonly usual: Rules,
    private readonly meanings: Record<keyof Rules, string>,
  ) {}

  of(overrides: Partial<Rules>): Rules {
    return {
      ...this.usual,
      ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
    };
  }

  inForce(overrides: Partial<Rules>): RuleInForce[] {
    const written = (value: unknown): string =>
      typeof value !== "object"
        ? String(value)
        : Object.entries(value ?? {})
            .map((entry) => entry.join("="))
            .join(" ") || "none";
    return Object.entries(this.of(overrides)).map(([name, given]) => {
      const [value, usual] = [given, this.usual[name as keyof Rules]].map(written);
      return { name, value, meaning: this.meanings[name as keyof Rules], ...(value !== usual && { usual }) };
    });
  }

  describe(overrides: Partial<Rules>): string {
    const changed = this.inForce(overrides).flatMap(({ name, value, usual }) => (usual ? `${name} ${value}` : []));
    return changed.length > 0 ? `${this.title}, with ${changed.join(", ")}` : this.title;
  }
}
