name: A knight against three orcs
rules: swade
characters:
  knight:
    wildCard: true
    attributes: { spirit: d8, strength: d8, vigor: d8 }
    skills: { fighting: d10 }
    armor: 3
    weapons: [{ name: long sword, damage: Str+d8 }]
  orc:
    attributes: { strength: d8, vigor: d8 }
    skills: { fighting: d6 }
    armor: 1
    weapons: [{ name: axe, damage: Str+d6 }]
sides:
  heroes: { knight: 1 }
  foes: { orc: 3 }
