// What each of the builder's questions plays, and what it offers to change.
import { LIMITS } from "../../common/limits.js";
import { counted } from "../../report/text/chances.js";
import { risksOf } from "../../report/text/risks.js";
import { mostWithin } from "../../study/fights/most-within.js";
import { parseTraitDie, stepOf } from "../../systems/savage/rules/traits.js";
import { castOf } from "../fight/cast.js";
import { withChange } from "../fight/characters.js";
import { withCount } from "../fight/line-ups.js";
import {
  advanceQuestion,
  edgeQuestion,
  type Fairness,
  type Foe,
  fairQuestion,
  type HomeMade,
  tacticsQuestion,
  withEdge,
} from "../fight/questions.js";
import { setIn, treeOf } from "../fight/yaml-edits.js";
import { playerOf } from "./live.js";
import type { Fight } from "./use-fight.js";
import type { Request } from "./use-run.js";

const MOST_FOES = Math.min(100, LIMITS.fighters);
const SEARCH_TRIALS = 400;
const YARDSTICKS = { melee: ["Block", "Frenzy", "Combat Reflexes"], ranged: ["Marksman", "Dodge", "Combat Reflexes"] };

/** Wins are the usual figure, and are those of the character's own side. */
const judgedBy = (text: string, aim: string): string => (aim === "wins" ? text : setIn(text, ["metric"], aim));

export const reportRequest = (text: string, mostTrials?: number): Request => ({
  title: "Full report",
  scenario: () => text,
  mostTrials,
});

/** A quick search finds about how many are fair. The answer comes from playing each number near that in full. */
export const fairRequest = (fight: Fight, foe: Foe, fairness: Fairness): Request => ({
  title: "Make it fair",
  async scenario(runner, reader) {
    async function isFair(count: number): Promise<boolean> {
      const playable = await reader.call("fight", withCount(fight.text, foe.lineUp, foe.entry, count));
      const cell = await playerOf(playable, runner)(SEARCH_TRIALS);
      const [{ win, anyDead }] = Object.values(cell.sides);
      const [wins = win, , deaths = anyDead] =
        risksOf({ source: playable.scenario }, cell)?.chances.map(({ chance }) => chance) ?? [];
      return 100 * wins.value >= fairness.wins && 100 * (deaths?.value ?? 0) <= fairness.deaths;
    }
    const rough = await mostWithin(isFair, {
      guess: Math.min(Math.max(foe.entry.count, 1), MOST_FOES),
      stride: 2,
      most: MOST_FOES,
    });
    const reach = Math.max(2, Math.ceil(rough / 5));
    // A band may be left out altogether, but a lone foe is likely the point of the fight.
    const mayVanish = foe.entry.count > 1 && foe.lineUp.members.some((one) => one !== foe.entry && one.count > 0);
    return fairQuestion(fight.text, foe, fairness, Math.max(mayVanish ? 0 : 1, rough - reach), rough + reach);
  },
  offer({ solve }) {
    const count = Number(solve?.best.value);
    if (!solve?.withinLimits || count === foe.entry.count) return undefined;
    return {
      words: `Use ${counted(count, foe.entry.name)}`,
      take: () => fight.change(withCount(fight.text, foe.lineUp, foe.entry, count)),
    };
  },
});

export const advanceRequest = ({ text }: Fight, character: string, rank: string, aim: string): Request => ({
  title: "Best next Advance",
  scenario: () => judgedBy(advanceQuestion(text, character, rank), aim),
});

export const tacticsRequest = (fight: Fight, character: string): Request => ({
  title: "Best tactics",
  scenario: () => tacticsQuestion(fight.text, character),
  offer({ tactics }) {
    if (!tactics || tactics.isSide || tactics.best.delta.low <= 0) return undefined;
    const take = (): void =>
      fight.change(
        setIn(withChange(fight.text, character, {}), ["characters", character, "tactics"], tactics.best.tactics),
      );
    return { words: `Have ${character} fight this way`, take };
  },
});

export function edgeRequest(fight: Fight, character: string, edge: HomeMade, aim: string): Request {
  const { edges = [], skills } = castOf(treeOf(fight.text)).characters[character];
  const [shooting, fighting] = [skills.shooting, skills.fighting].map((die) => (die ? stepOf(parseTraitDie(die)) : -1));
  const yardsticks = YARDSTICKS[shooting > fighting ? "ranged" : "melee"].filter((name) => !edges.includes(name));
  return {
    title: "Price an Edge",
    scenario: () => judgedBy(edgeQuestion(fight.text, character, edge, yardsticks), aim),
    offer: () => ({
      words: `Give ${edge.name} to ${character}`,
      take: () =>
        fight.change(withChange(withEdge(fight.text, edge), character, { edges: [...new Set([...edges, edge.name])] })),
    }),
  };
}
