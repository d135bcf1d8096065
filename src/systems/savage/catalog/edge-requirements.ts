import type { Talent } from "./entries.js";

// What each Edge asks of whoever takes it, in the words that a home-made Edge uses too. A higher tier names the one below.

/** The second is for Deluxe, where that differs. */
type Needs = string | readonly [swade: string, deluxe: string];

const NEEDS: Readonly<Record<string, Needs>> = {
  Acrobat: ["Agility d8, Athletics d8", "Agility d8, Strength d6"],
  Ambidextrous: "Agility d8",
  "Arcane Resistance": "Spirit d8",
  "Improved Arcane Resistance": "Arcane Resistance",
  Assassin: ["Agility d8, Stealth d8, Fighting d6", "Agility d8, Stealth d8, Fighting d6, Climbing d6"],
  Berserk: "Novice",
  Block: "Seasoned, Fighting d8",
  "Improved Block": "Veteran, Block",
  Brave: "Spirit d6",
  Brawler: ["Strength d8, Vigor d8", "Strength d8"],
  Brawny: "Strength d6, Vigor d6",
  Bruiser: "Seasoned, Brawler",
  Calculating: "Smarts d8",
  Champion: [
    "Spirit d8, Fighting d6",
    "Arcane Background (Miracles), Spirit d8, Vigor d8, Fighting d8, Strength d6, Faith d6",
  ],
  "Combat Acrobat": ["Seasoned, Acrobat", "Adventure Edition"],
  "Combat Reflexes": "Seasoned",
  Command: "Smarts d6",
  Counterattack: "Seasoned, Fighting d8",
  "Improved Counterattack": "Veteran, Counterattack",
  "Dead Shot": ["Wild Card, Athletics or Shooting d8", "Seasoned, Wild Card, Shooting or Throwing d10"],
  Dodge: "Seasoned, Agility d8",
  "Improved Dodge": ["Seasoned, Dodge", "Veteran, Dodge"],
  "Double Tap": "Seasoned, Shooting d6",
  Elan: "Spirit d8",
  Extraction: "Agility d8",
  "Improved Extraction": ["Seasoned, Extraction", "Extraction"],
  Fervor: "Veteran, Command, Spirit d8",
  "First Strike": "Agility d8",
  "Improved First Strike": "Heroic, First Strike",
  "Fleet-Footed": "Agility d6",
  Frenzy: ["Seasoned, Fighting d8", "Seasoned, Fighting d10"],
  "Improved Frenzy": "Veteran, Frenzy",
  "Giant Killer": "Veteran",
  "Hard to Kill": ["Spirit d8", "Wild Card, Spirit d8"],
  "Harder to Kill": "Veteran, Hard to Kill",
  "Hold the Line": "Seasoned, Command, Smarts d8",
  "Iron Jaw": "Vigor d8",
  "Killer Instinct": ["Seasoned", "Heroic"],
  "Level Headed": "Seasoned, Smarts d8",
  "Improved Level Headed": "Seasoned, Level Headed",
  Luck: "Novice",
  "Great Luck": "Luck",
  Marksman: ["Seasoned, Athletics or Shooting d8", "Seasoned"],
  "Martial Artist": "Fighting d6",
  "Martial Warrior": ["Seasoned, Martial Artist", "Veteran, Martial Artist, Fighting d10"],
  "Master of Arms": "Legendary, Weapon Master",
  "Mighty Blow": ["Wild Card, Fighting d8", "Seasoned, Wild Card, Fighting d10"],
  "Nerves of Steel": ["Vigor d8", "Wild Card, Vigor d8"],
  "Improved Nerves of Steel": "Nerves of Steel",
  "No Mercy": "Seasoned",
  Quick: "Agility d8",
  "Rapid Fire": "Seasoned, Shooting d6",
  "Improved Rapid Fire": "Veteran, Rapid Fire",
  "Rock and Roll": "Seasoned, Shooting d8",
  "Steady Hands": "Agility d8",
  Sweep: "Strength d8, Fighting d8",
  "Improved Sweep": "Veteran, Sweep",
  "Tough as Nails": ["Legendary, Vigor d8", "Legendary"],
  "Tougher than Nails": ["Legendary, Tough as Nails, Vigor d12", "Legendary, Tough as Nails"],
  "Trademark Weapon": ["Weapon skill d8", "Weapon skill d10"],
  "Improved Trademark Weapon": ["Seasoned, Trademark Weapon", "Veteran, Trademark Weapon"],
  "Two-Fisted": "Agility d8",
  "Two-Gun Kid": "Agility d8",
  "Weapon Master": "Legendary, Fighting d12",
};

export function withRequirements(name: string, edge: Talent): Talent {
  const [swade, deluxe] = [NEEDS[name]].flat().map((text) => text.split(", "));
  const own = typeof edge.deluxe === "object" ? edge.deluxe : {};
  return { ...edge, requires: swade, ...(deluxe && { deluxe: { ...own, requires: deluxe } }) };
}
