import { LIMITS } from "../../common/limits.js";
import { oneOf, whole } from "../../common/shapes.js";
import { TARGETING } from "./combatant.js";

export const FIGHT_SHAPE = { maxRounds: whole(1, LIMITS.rounds).optional() };

export const TACTICS_SHAPE = { target: oneOf(TARGETING, "way to choose a target").default("focus") };
