import { CARDLESS, JOKER, OUT } from "../../model/flags.js";
import { spendBenny, use } from "../spending.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import type { InitiativeGroup, Team } from "../state/team.js";
import { FIRST_JOKER, rankOf } from "./deck.js";
import { renewHolds } from "./hold.js";
import { priorityOf } from "./running-order.js";
import { openAmbush } from "./surprise.js";

/** A fighter who lists `redraw` pays for another card while its own is no higher than this. */
const POOR_RANK = 5;
/** However poor its cards count as, a fighter keeps a face card. */
const HIGHEST_REDRAWN = 10;

const choosesCard = ({ profile, flags }: Fighter): boolean =>
  profile.choosesCards || (flags & profile.choosesCardsWhen) !== 0;

function chooseCard(self: Fighter): number {
  const { battle, profile } = self;
  const extra = use(profile.cards, self);
  const redrawn = use(profile.redraw, self);
  let card = battle.deck.draw();
  for (let i = 0; i < Math.abs(extra); i++) {
    const other = battle.deck.draw();
    const best = Math.max(card, other);
    card = extra > 0 || best >= FIRST_JOKER ? best : Math.min(card, other);
  }
  while (rankOf(card) <= Math.min(redrawn, HIGHEST_REDRAWN)) card = battle.deck.draw();
  while (profile.buysCards && rankOf(card) <= POOR_RANK && spendBenny(self, profile.reserve, "another card")) {
    card = Math.max(card, battle.deck.draw());
  }
  return card;
}

function rewardJoker(team: Team): void {
  if (team.jokerRewards === "nobody") return;
  if (team.jokerRewards === "wild-cards-and-pool") team.pool++;
  for (let i = 0; i < team.fighters.length; i++) {
    const fighter = team.fighters[i];
    if (!fighter.profile.wildCard || !fighter.isStanding) continue;
    fighter.bennies++;
    fighter.battle.recorder?.tell("benny", fighter, "gains a Benny from the Joker");
  }
}

function endProvocations(battle: Battle): void {
  for (let i = 0; i < battle.fighters.length; i++) battle.fighters[i].provoker = null;
  battle.hasProvoked = false;
}

function playJoker({ fighters }: InitiativeGroup): void {
  for (let i = 0; i < fighters.length; i++) {
    if (fighters[i].isStanding && !fighters[i].is(CARDLESS)) fighters[i].setForRound(JOKER);
  }
  rewardJoker(fighters[0].team);
  if (fighters[0].battle.hasProvoked) endProvocations(fighters[0].battle);
}

/** The first of a group who is to be dealt a card. */
function leaderOf({ fighters }: InitiativeGroup): Fighter | null {
  for (let i = 0; i < fighters.length; i++) if (!fighters[i].is(OUT | CARDLESS)) return fighters[i];
  return null;
}

function deal(battle: Battle, group: InitiativeGroup): void {
  const leader = leaderOf(group);
  group.rank = 0;
  if (leader === null) return;
  const card = choosesCard(leader) ? chooseCard(leader) : battle.deck.draw();
  group.rank = rankOf(card);
  battle.order.add(group, priorityOf(card), battle.dice);
  battle.recorder?.card(leader, card);
  if (card >= FIRST_JOKER) playJoker(group);
}

/** Fills the running order for this round. */
export function dealRound(battle: Battle): void {
  const { groups } = battle;
  battle.deck.beginRound();
  battle.order.size = 0;
  if (battle.holders > 0) renewHolds(battle);
  const springsAmbush = battle.ambush && battle.round === 1;
  for (let i = 0; i < groups.length; i++) {
    if (groups[i].standing > 0 && !(springsAmbush && openAmbush(battle, groups[i]))) deal(battle, groups[i]);
  }
}
