characters:
  knight:
    wildCard: true
    attributes: { strength: d8, vigor: d8 }
    skills: { fighting: d8 }
    armor: 2
    weapons: [{ name: blade, damage: Str+d8 }]
  orc:
    attributes: { strength: d8 }
    skills: { fighting: d6 }
    armor: 1
    weapons: [{ name: axe, damage: Str+d6 }]
  orc chief: { extends: orc, wildCard: true, skills: { fighting: d10 } }
  ogre:
    attributes: { strength: d12+2, vigor: d10 }
    skills: { fighting: d6 }
    size: 3
    weapons: [{ name: tree limb, damage: Str+d8 }]
