import { requireName } from "../common/names.js";
import { conditions } from "./conditions/system.js";
import { d6 } from "./d6/system.js";
import { savage } from "./savage/system.js";
import type { System } from "./system.js";

/** The first is the default. */
export const SYSTEMS: readonly System[] = [savage, d6, conditions];

export function findSystem(name: string): System {
  const names = SYSTEMS.map((system) => system.name);
  return SYSTEMS[names.indexOf(requireName(name, names, "system"))];
}
