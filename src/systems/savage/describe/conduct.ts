import { listed } from "../../../common/format.js";
import { sideNames } from "../../../common/side-order.js";
import { Scoreboard } from "../../shared/scoreboard.js";
import { compileBattle } from "../compile/battle.js";
import type { Entry } from "../compile/roster.js";
import { rosterOf } from "../compile/roster.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { SavageSetup } from "../model/setup.js";
import type { Style } from "../model/tactics.js";
import { BY_STYLE, styleOf } from "../model/tactics.js";
import { addJudges, MOST_JUDGED_MEMBERS } from "../worth/judges.js";
import { deedOf } from "./casters.js";

const STYLE_WORDS: Readonly<Record<Style, string>> = {
  sensible: "sensible (no gambles)",
  cautious: "cautious (gives first aid, flees when badly wounded)",
  ruthless: "ruthless (every gamble that pays)",
  plain: "plain (first weapon, most hurt foe)",
};

function wordsFor({ sheet }: Entry, isJudged: boolean, gambles: boolean): string {
  const { tactics, forcedActions = [], powers = [] } = sheet.character;
  const style = isJudged ? styleOf(tactics) : "plain";
  const deeds = [...forcedActions, ...tactics.actions].map((plan) =>
    plan.do.flatMap((step) => [deedOf(step), ...(step.and ?? [])]).join(" + "),
  );
  const written = [...new Set(deeds), ...(tactics.target === BY_STYLE ? [] : [`target ${tactics.target}`])];
  const daring = gambles && style !== "ruthless" ? `${style} (gambles where it must)` : undefined;
  const casting =
    powers.length > 0 && style !== "plain" && tactics.actions.length === 0 ? " and casting when it pays" : "";
  if (written.length === 0) return (daring ?? STYLE_WORDS[style]) + casting;
  const rest = deeds.length > 0 && style === "sensible" ? "" : `, otherwise ${daring ?? style}`;
  return `as written (${written.join(", ")})${rest}${casting}`;
}

/** The ids of the members whose judges take a gamble against some foe. */
function gamblersIn(setup: SavageSetup): Set<number> {
  const { fighters } = compileBattle(setup, new Scoreboard(), addJudges);
  const firsts = [...new Map(fighters.map((fighter) => [fighter.profile.id, fighter])).values()];
  const gambles = (one: Fighter): boolean => firsts.some((foe) => foe.team !== one.team && one.judge?.gamblesOn(foe));
  return new Set(firsts.filter(gambles).map(({ profile }) => profile.id));
}

const MOST_WAYS_NAMED = 3;

/** How each member fights. */
function conductIn(
  setup: SavageSetup,
  isWatched: boolean,
): { side: string; name: string; gambles: boolean; words: string }[] {
  const roster = rosterOf(setup);
  const isJudged = roster.length <= MOST_JUDGED_MEMBERS;
  const mayGamble = isWatched && isJudged && roster.some(({ sheet }) => sheet.character.tactics.style !== "plain");
  const gamblers = mayGamble ? gamblersIn(setup) : new Set();
  return roster.map((entry) => ({
    side: entry.side,
    name: entry.member.name,
    gambles: gamblers.has(entry.memberSetup.id),
    words: wordsFor(entry, isJudged, gamblers.has(entry.memberSetup.id)),
  }));
}

/** `fights` is one fight, or each of those in a row. A member who gambles in any of them is said to. */
export function describeTactics(fights: readonly SavageSetup[], isWatched: boolean): string {
  const all = fights.flatMap((fight) => conductIn(fight, isWatched));
  const sides = [...new Set(fights.flatMap(sideNames))].map((side) => {
    const members = new Map<string, string>();
    for (const { name, words, gambles } of all.filter((one) => one.side === side))
      if (gambles || !members.has(name)) members.set(name, words);
    const ways = new Map<string, string[]>();
    for (const [name, words] of members) ways.set(words, [...(ways.get(words) ?? []), name]);
    const [[usual], ...others] = [...ways].sort(([, one], [, other]) => other.length - one.length);
    const exceptions =
      others.length < MOST_WAYS_NAMED
        ? others.map(([words, names]) => `${listed(names)} ${words}`)
        : ["others as their sheets say"];
    return [side, [usual, ...exceptions].join(", with ")] as const;
  });
  const isAlike = sides.every(([, words]) => words === sides[0][1]);
  return isAlike
    ? `${sides.length === 2 ? "both" : "all"} sides ${sides[0][1]}`
    : sides.map((side) => side.join(" ")).join("; ");
}
