name: named states, counters and timed effects, on open ground
rules: swade
distance: 8
states:
  burning: { effects: { change: harm, dice: 2d6, on: turn-start }, shakeOff: agility }
characters:
  brand:
    wildCard: true
    skills: { fighting: d8 }
    weapons: [{ name: torch, damage: Str+d6, effects: { change: inflict, state: burning } }]
    effects:
      - { change: count, counter: luck, by: 3 }
      - { change: addDie, dice: d6, spend: luck }
      - { change: size, by: 2, on: wounded, to: self, lasts: 2 rounds }
      - { change: freeAttack, on: fell }
      - { change: roll, by: -1, aura: 2, auraOn: foes }
  orc: { skills: { fighting: d6 }, armor: 1, weapons: [short sword] }
sides: { heroes: { brand: 2 }, foes: { orc: 6 } }
