# A home-made power beside two from the catalogue. Each variant adds one to a mage who has only bolt.
name: What is my new power worth?
rules: swade
trials: 30000
include: starter
distance: 12

powers:
  hailstorm:
    description: All under a medium template take 2d4 damage with AP 2, and are knocked prone.
    cost: 2
    template: medium
    damage: 2d4
    ap: 2
    inflicts: [prone]

characters:
  apprentice: { extends: mage, powerPoints: 10, powers: [bolt] }

sides:
  party: [knight, apprentice]
  foes: { orc: 7 }

variants:
  hailstorm: { characters.apprentice.powers+: hailstorm }
  blast: { characters.apprentice.powers+: blast }
  stun: { characters.apprentice.powers+: stun }
