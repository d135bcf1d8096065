# One soldier with one grenade and a rifle, against four who have bunched up.
name: A grenade into a squad
distance: 9
characters:
  grenadier:
    wildCard: true
    skills: { throwing: d8, shooting: d8, fighting: d6 }
    armor: 2
    weapons:
      - { name: grenade, damage: 3d6, range: 5/10/20, thrown: true, template: medium, uses: 1 }
      - &rifle { name: rifle, damage: 2d8, ap: 2, range: 24/48/96, shots: 8, twoHanded: true }
  soldier:
    skills: { shooting: d6, fighting: d6 }
    weapons: [*rifle]
sides:
  raider: { members: [grenadier], cover: medium }
  squad: { soldier: 4 }
