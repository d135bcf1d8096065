# Five bandits wait by the road at dusk. The travellers roll Notice, and have their swords sheathed.
name: An ambush at dusk
distance: 8
light: dim
characters:
  traveller:
    wildCard: true
    attributes: { strength: d8 }
    skills: { fighting: d8, notice: d6 }
    armor: 1
    weapons: [{ name: sword, damage: Str+d8 }]
  bandit:
    skills: { fighting: d6, shooting: d6 }
    weapons:
      - { name: bow, damage: 2d6, range: 12/24/48, twoHanded: true }
      - { name: knife, damage: Str+d4 }
sides:
  travellers: { members: [{ character: traveller, count: 2 }], surprised: true, weaponReady: false }
  bandits: { bandit: 5 }
