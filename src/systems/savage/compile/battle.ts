import { Cache } from "../../../common/cache.js";
import { sidesOf } from "../../../common/side-order.js";
import { alliesIn } from "../../allies.js";
import { fightScores } from "../../shared/fight-scores.js";
import { Scoreboard } from "../../shared/scoreboard.js";
import { RunningOrder } from "../fight/initiative/running-order.js";
import { within } from "../fight/movement/geometry.js";
import { Battle } from "../fight/state/battle.js";
import { Fighter } from "../fight/state/fighter.js";
import type { Judge } from "../fight/state/judge.js";
import { Positions } from "../fight/state/positions.js";
import type { Profile } from "../fight/state/profile.js";
import { memberScores, teamScores } from "../fight/state/scores.js";
import { FighterTally } from "../fight/state/tally.js";
import { InitiativeGroup, Team } from "../fight/state/team.js";
import type { ProfileVariants } from "../fight/state/variants.js";
import { Lineup } from "../fight/tactics/lineup.js";
import { isInfliction } from "../model/effect.js";
import type { SavageSetup } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";
import { stepOf } from "../rules/traits.js";
import { compileProfile, type Slots, startAt } from "./profile.js";
import { spotsOf } from "./ranks.js";
import { type Entry, keyOf, rosterOf, rulesIn, summonedEntriesOf } from "./roster.js";
import { highestWoundLimit, InjuredVariants, variantsOf } from "./variants.js";

/** Up to this many fighters, looking at each foe is quicker than keeping lineups. */
const SMALL_FIGHT = 5;
/** The same for those who choose by worth, since each of their members needs a lineup of its own. */
const CROWD = 40;

function jokerRewardsOf({ jokerBennies }: Rules, isPlayers: boolean): Team["jokerRewards"] {
  if (isPlayers) return jokerBennies === "none" ? "nobody" : "wild-cards";
  return jokerBennies === "all" ? "wild-cards-and-pool" : "nobody";
}

const compiledMembers = new Cache<{ profile: Profile; variants: ProfileVariants | null; injurable: ProfileVariants }>();

/** Fights that have a member in common share its profiles, so nothing about one fight may be kept in them. */
const compiledMember = (entry: Entry, onGround: boolean) =>
  compiledMembers.get(`${keyOf(entry)} ${onGround}`, () => {
    const slots: Slots = new Map();
    const profile = compileProfile(entry.sheet, entry.memberSetup, onGround, slots);
    const injurable = new InjuredVariants(entry, profile, onGround, slots);
    return { profile, variants: variantsOf(entry, profile, onGround, slots), injurable };
  });

function enrol(fighter: Fighter): void {
  const { battle, team, group, profile, placement } = fighter;
  for (const list of [battle.fighters, battle.shuffled, team.fighters, group.fighters]) list.push(fighter);
  if (profile.limited.length > 0 || placement.variants) battle.withLimitedEffects.push(fighter);
}

/** Each acts on its caster's card. What befalls it is in none of the results. */
function addSummoned(caster: Fighter, entry: Entry): void {
  const { battle, team } = caster;
  const { profile, variants } = compiledMember(entry, battle.onGround);
  const board = new Scoreboard();
  const scores = memberScores(board, team.name, entry.member, highestWoundLimit(entry));
  const side = teamScores(board, team.name, 0);
  const uncounted = new FighterTally(
    { outcome: new Int32Array(board.measures.length), turn: 0, round: 0, isAftermath: false },
    scores,
    { name: team.name, scores: side, causes: null, allies: [] },
    entry.member.name,
  );
  const name = `${caster.name}'s ${entry.member.name}`;
  const stream = JSON.stringify([caster.placement.stream, entry.member.name]);
  const ally = new Fighter(
    battle,
    profile,
    { ...caster.placement, name, stream, scores, variants, uncounted },
    caster.attackers.length,
  );
  enrol(ally);
  caster.summons.push(ally);
  battle.summoned.push(ally);
}

function addFighters(
  battle: Battle,
  team: Team,
  entries: readonly Entry[],
  setup: SavageSetup,
  board: Scoreboard,
  fightsInjured: boolean,
): void {
  const spots = spotsOf(setup, team.name);
  const members = Object.values(setup.sides).flatMap((side) => side.members);
  const distance = setup.distance ?? 0;
  for (const entry of entries) {
    const { member } = entry;
    const { profile, injurable, variants: usual } = compiledMember(entry, battle.onGround);
    const variants = fightsInjured && profile.wildCard ? injurable : usual;
    const start = battle.onGround ? startAt(profile, distance) : profile.start;
    const scores = memberScores(board, team.name, member, highestWoundLimit(entry));
    const isShared = members.some((other) => other !== member && other.name === member.name);
    for (let ordinal = 1; ordinal <= member.count; ordinal++) {
      if (ordinal === 1 || profile.wildCard) battle.groups.push(new InitiativeGroup(battle.groups.length));
      const group = battle.groups[battle.groups.length - 1];
      const name = `${member.name}${member.count > 1 ? ` ${ordinal}` : ""}${isShared ? ` (${team.name})` : ""}`;
      const stream = JSON.stringify([team.name, member.name, ordinal]);
      const placement = { name, stream, team, group, scores, variants, ...spots[team.fighters.length] };
      const fighter = new Fighter(battle, profile, placement, Object.keys(setup.sides).length);
      fighter.start = start;
      enrol(fighter);
      team.regulars.push(fighter);
      group.size++;
    }
  }
}

function healingOf({ profile }: Fighter): number {
  const die = profile.sheet.dieOf("healing");
  return (die ? 2 + stepOf(die) : 0) + (profile.wildCard ? 1 : 0);
}

/** Foes who choose their targets alike share a lineup. */
function addLineups(team: Team, battle: Battle): void {
  const lineups = new Map<string | Judge, Lineup>();
  for (const { profile, team: side, targetJudge } of battle.fighters) {
    if (side === team || team.lineupFor[profile.id] || (targetJudge && !battle.isCrowded)) continue;
    const key = targetJudge ?? JSON.stringify(profile.preference);
    team.lineupFor[profile.id] = lineups.get(key) ?? new Lineup(profile.preference, targetJudge, team.fighters.length);
    lineups.set(key, team.lineupFor[profile.id]);
    if (targetJudge !== null || profile.preference.policy === "spread") team.lineupsCountAttackers = true;
  }
  team.lineups = [...lineups.values()];
}

/** What a side needs to know of its foes. */
function noteFoes(team: Team, battle: Battle): void {
  const profilesOf = (fighters: Fighter[]): Profile[] => [...new Set(fighters.map(({ profile }) => profile))];
  const own = profilesOf(team.fighters);
  const foes = profilesOf(battle.fighters.filter((fighter) => fighter.team !== team));
  const strangers = new Map(foes.map(({ sheet, memberSetup }) => [memberSetup.character, sheet.fear]));
  for (const { memberSetup } of own) strangers.delete(memberSetup.character);
  team.terrors = [...strangers.values()].flatMap((fear) => fear ?? []);
  team.positions = new Positions(team.fighters);
  team.healers = team.regulars.toSorted((a, b) => healingOf(b) - healingOf(a));
  team.ambushes =
    foes.some(({ memberSetup }) => memberSetup.surprised) && !own.some(({ memberSetup }) => memberSetup.surprised);
  if (battle.indexed) addLineups(team, battle);
}

/** What the fight uses of events, states and auras, so that it can skip the rest. */
function noteUses(battle: Battle, profiles: readonly Profile[]): void {
  const clauses = profiles.flatMap(({ clauses }) => clauses);
  const bearers = new Set(clauses.flatMap(({ from }) => from ?? []).map(({ member }) => member));
  battle.auraBearers.push(...battle.fighters.filter(({ profile }) => bearers.has(profile.memberSetup.id)));
  battle.listens = profiles.reduce((bits, { listens }) => bits | listens, 0);
  battle.hasCasters = profiles.some(({ caster }) => caster !== null);
  battle.hasFliers = clauses.some(({ change }) => change === "outOfReach");
  battle.hasStates = clauses.some(
    ({ change, effect: { state } }) => change === "paralyse" || (state !== undefined && !isInfliction(state)),
  );
}

/** The GM has one pool. It goes to the first of the GM's sides that has a Wild Card to spend it. */
function nameHeir({ teams }: Battle, { players }: SavageSetup): void {
  const others = teams.filter(({ name }) => name !== players);
  const heir = others.find(({ fighters }) => fighters.some(({ profile }) => profile.usesPool)) ?? others[0] ?? null;
  for (const team of teams) if (team.name === players) team.heir = heir;
}

function rankByToughness(fighters: readonly Fighter[], profiles: readonly Profile[]): void {
  const toughnessOf = ({ baseToughness, toughness, baseArmor, armor }: Profile): number =>
    baseToughness + toughness.base + baseArmor[0] + armor.base;
  const isTougher = (one: Profile, other: Profile): boolean =>
    (one.woundLimit - other.woundLimit || toughnessOf(one) - toughnessOf(other)) > 0;
  for (const fighter of fighters)
    fighter.tougherMembers = profiles.filter((other) => isTougher(other, fighter.profile)).length;
}

/**
 * Without `addJudges`, everyone takes the plain defaults for what its tactics leave open. `party` is the side that goes
 * from one encounter to the next, and so may have to fight injured.
 */
export function compileBattle(
  setup: SavageSetup,
  board: Scoreboard = new Scoreboard(),
  addJudges?: (battle: Battle, setup: SavageSetup) => void,
  party?: string,
): Battle {
  const rules = rulesIn(setup);
  const roster = rosterOf(setup, rules);
  const onGround = (setup.distance ?? 0) > 0;
  const battle = new Battle(rules, fightScores(board, rules.maxRounds), onGround, setup.aftermath.aid === "allies");
  for (const [name, { bennies = 0 }] of sidesOf(setup)) {
    const team = new Team(
      name,
      battle.teams.length,
      teamScores(board, name, rules.maxRounds, name === setup.players),
      bennies,
      jokerRewardsOf(rules, name === setup.players),
    );
    if (name === setup.players) {
      team.causes = board.causes;
      team.allies = alliesIn(setup);
    }
    battle.teams.push(team);
    addFighters(
      battle,
      team,
      roster.filter(({ side }) => side === name),
      setup,
      board,
      name === party || rules.grittyDamage,
    );
  }
  for (const entry of summonedEntriesOf(setup, rules)) {
    for (const caster of battle.fighters.filter(({ profile }) => profile.id === entry.caster))
      addSummoned(caster, entry);
  }
  battle.outcome = new Int32Array(board.measures.length);
  battle.order = new RunningOrder(battle.groups.length);
  battle.ambush = roster.some(({ memberSetup }) => memberSetup.surprised);
  battle.indexed = !onGround && battle.fighters.length > SMALL_FIGHT;
  battle.isCrowded = battle.fighters.length > CROWD;
  addJudges?.(battle, setup);
  for (const team of battle.teams) noteFoes(team, battle);
  const profiles = [...new Set(battle.fighters.map(({ profile }) => profile))];
  const reaches = profiles.flatMap(({ gear }) => gear.map(({ weapon }) => weapon.reach ?? 0));
  battle.longestReach = within(1 + Math.max(0, ...new Set(reaches)));
  if (rules.hardChoices) nameHeir(battle, setup);
  noteUses(battle, profiles);
  rankByToughness(battle.fighters, profiles);
  return battle;
}
