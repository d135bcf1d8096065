import { InputError } from "../../common/input-error.js";
import { readScenario } from "../../scenario/read-scenario.js";
import { type Cast, withCast } from "../../study/odds/with-cast.js";
import type { Given } from "../../tables/input.js";
import { readScenarioFile } from "../files/scenario-files.js";

const IS_DIE = /^\s*(1?d\d|unskilled)/i;

/** Loads a file's characters for a question. A character's name may stand in place of the die. */
export function withCharacters({ die, ...flags }: Given, file: string): Cast {
  const scenario =
    file === "starter"
      ? readScenario("include: starter", { orRoster: true })
      : readScenarioFile(file, {}, { orRoster: true });
  const actor = die === undefined ? {} : IS_DIE.test(String(die)) ? { die } : { attacker: die };
  const cast = withCast({ ...actor, ...flags } as Given, scenario);
  if (!cast) throw new InputError(`${file} holds no Savage Worlds characters.`);
  return cast;
}
