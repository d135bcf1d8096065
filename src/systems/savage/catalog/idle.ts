import type { TalentKind } from "./entries.js";

const names = (text: string): string[] => text.split(/,\s+/);

/** Known names that do nothing. The Edges and Hindrances have no bearing on a fight. The abilities are reported as not simulated. */
export const IDLE: Record<TalentKind, string[]> = {
  edges:
    names(`Ace, Alertness, Arcane Background, Aristocrat, Artificer, Attractive, Very Attractive, Beast Bond, Beast Master,
    Charismatic, Connections, Fame, Famous, Fast Healer, Filthy Rich, Followers, Gadgeteer,
    Investigator, Jack-of-All-Trades, Linguist, McGyver, Mr Fix It, New Power, New Powers, Noble,
    Rich, Scavenger, Scholar, Sidekick, Streetwise, Thief, Woodsman`),
  hindrances:
    names(`All Thumbs, Arrogant, Big Mouth, Bloodthirsty, Can't Swim, Cautious, Clueless, Code of Honor, Curious,
    Death Wish, Delusional, Doubting Thomas, Driven, Enemy, Greedy, Habit, Hard of Hearing, Heroic, Illiterate, Impulsive,
    Jealous, Loyal, Mean, Mute, Obligation, Outsider, Overconfident, Pacifist, Phobia, Poverty, Quirk, Ruthless, Secret,
    Shamed, Stubborn, Suspicious, Ugly, Vengeful, Vow, Wanted`),
  abilities: names("Aquatic, Burrow, Slow Regeneration, Wall Walker"),
};
