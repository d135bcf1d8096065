import type { TalentKind } from "./entries.js";

const names = (text: string): string[] => text.split(/,\s+/);

/** Known names that are accepted, and reported as not simulated. */
export const IDLE: Record<TalentKind, string[]> = {
  edges: names(`Ace, Alertness, Arcane Background, Aristocrat, Attractive, Very Attractive, Beast Bond, Beast Master,
    Charismatic, Common Bond, Connections, Danger Sense, Fame, Famous, Fast Healer, Filthy Rich, Followers,
    Investigator, Jack-of-All-Trades, Linguist, Liquid Courage, McGyver, Mr Fix It, New Powers, Noble,
    Reliable, Rich, Scavenger, Scholar, Sidekick, Streetwise, Strong Willed, Thief, Woodsman, Work the Room`),
  hindrances:
    names(`All Thumbs, Arrogant, Big Mouth, Bloodthirsty, Can't Swim, Cautious, Clueless, Code of Honor, Curious,
    Death Wish, Delusional, Doubting Thomas, Driven, Enemy, Greedy, Habit, Hard of Hearing, Heroic, Illiterate, Impulsive,
    Jealous, Loyal, Mean, Mute, Obligation, Outsider, Overconfident, Pacifist, Phobia, Poverty, Quirk, Ruthless, Secret,
    Shamed, Stubborn, Suspicious, Ugly, Vengeful, Vow, Wanted`),
  abilities: names("Aquatic, Burrow, Flight, Slow Regeneration, Wall Walker"),
};
