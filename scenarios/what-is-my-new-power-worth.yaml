# A home-made power beside two from the catalogue. Each variant adds one to a mage who has only bolt.
name: What is my new power worth?
rules: swade
trials: 30000
include: starter

powers:
  rust:
    description: A foe rolls Vigor (-2 with a raise), or its weapon does 3 less damage and it loses 2 points of Toughness.
    cost: 2
    resist: vigor
    effects:
      - { change: damage, by: -3 }
      - { change: toughness, by: -2 }
    raise: { resistBy: -2 }

characters:
  apprentice: { extends: mage, powerPoints: 10, powers: [bolt] }

sides:
  party: [knight, apprentice]
  foes: { ogre: 1, orc chief: 1 }

variants:
  rust: { characters.apprentice.powers+: rust }
  stun: { characters.apprentice.powers+: stun }
  smite: { characters.apprentice.powers+: smite }
