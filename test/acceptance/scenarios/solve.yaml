name: solve
rules: reference
trials: 40000
seed: 7
characters:
  hero:
    wildCard: true
    attributes: { spirit: d6, strength: d8, vigor: d8 }
    skills: { fighting: d8 }
    armor: 2
    weapons:
      - { name: blade, damage: Str+d8 }
    bennies: 3
    tactics:
      target: focus
      bennies: [soak]
      actions: [attack]
  foe:
    wildCard: false
    attributes: { spirit: d6, strength: d8, vigor: d8 }
    skills: { fighting: d6 }
    armor: 1
    weapons:
      - { name: blade, damage: Str+d6 }
    tactics:
      target: focus
      bennies: []
      actions: [attack]
sides:
  heroes: { hero: 1 }
  foes: { foe: 3 }
