name: a D6 duel
system: d6
characters:
  knight:
    dexterity: 3D
    constitution: 2D
    hitPoints: 30
    skills: { fighting: 6D }
    armor: leather
    weapon: { damage: 5D, type: slashing }
sides: { red: [knight], blue: [knight] }
