import type { Preset } from "../../systems/savage/rules/rule.js";

export const KINDS = ["edges", "hindrances", "abilities", "gear", "powers", "characters"] as const;
export type EntryKind = (typeof KINDS)[number];

export interface CatalogFlags {
  rules?: Preset;
  json?: boolean;
}
