import { stringify } from "yaml";

/** Tactics as YAML on one line, which can be pasted at any depth. */
export const tacticsText = (tactics: object | string): string =>
  stringify(tactics, { collectionStyle: "flow", lineWidth: 0, aliasDuplicateObjects: false }).trim();
