name: A party against a dragon
rules: swade
trials: 30000
distance: 10
spacing: 2
characters:
  champion:
    wildCard: true
    attributes: { spirit: d8, strength: d10, vigor: d10 }
    skills: { fighting: d10 }
    armor: 4
    weapons: [{ name: great axe, damage: Str+d10, ap: 2, parry: -1, twoHanded: true }]
    tactics: { actions: [wild-attack] }
  ranger:
    wildCard: true
    attributes: { agility: d10, strength: d8 }
    skills: { shooting: d10, fighting: d6 }
    armor: 2
    weapons:
      - { name: long bow, damage: 2d6, ap: 1, range: 15/30/60, twoHanded: true }
      - { name: short sword, damage: Str+d6 }
    tactics: { actions: [{ do: attack, with: long bow, at: head }] }
  mage:
    wildCard: true
    attributes: { smarts: d10, spirit: d8 }
    skills: { spellcasting: d10, fighting: d4 }
    powerPoints: 15
    powers: [bolt, healing, protection]
    weapons: [{ name: staff, damage: Str+d4, parry: 1, twoHanded: true }]
  dragon:
    wildCard: true
    attributes: { agility: d8, spirit: d10, strength: d12+4, vigor: d12 }
    skills: { fighting: d10, athletics: d8 }
    size: 6
    armor: 3
    pace: 8
    fear: { kind: nausea, penalty: -1 }
    abilities: [Breath (fire)]
    weapons: [{ name: claws, damage: Str+d8, reach: 1, natural: true }]
sides:
  party:
    members: [{ character: champion, count: 2 }, { character: ranger, behind: 3 }, { character: mage, behind: 3 }]
  dragon: [dragon]
