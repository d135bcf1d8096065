/** Two equal Wild Cards, neither of them a player's, so each wins half of the fights that are decided. */
export const MIRROR = `name: Mirror
players: none
characters:
  knight:
    wildCard: true
    attributes: { strength: d8, vigor: d8 }
    skills: { fighting: d8 }
    armor: 2
    weapons:
      - { name: blade, damage: Str+d8 }
sides:
  red: { knight: 1 }
  blue: { knight: 1 }
`;

/** A fight between the given sides, whose characters are "knight" and "orc". */
export const fightOf = (sides) => `characters:
  knight: { wildCard: true, skills: { fighting: d8 }, weapons: [{ name: blade, damage: Str+d6 }] }
  orc: { skills: { fighting: d6 }, weapons: [{ name: axe, damage: Str+d6 }] }
sides:
${sides.map((side) => `  ${side}\n`).join("")}`;
