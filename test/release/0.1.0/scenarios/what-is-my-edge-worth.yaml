name: What is my Edge worth?
rules: swade
trials: 200000

edges:
  Cornered:
    description: With two Wounds or more, +2 to melee attacks and their damage.
    effects:
      - { change: roll, of: attack, by: 2, when: { attack: melee, wounds: ">= 2" } }
      - { change: damage, by: 2, when: { attack: melee, wounds: ">= 2" } }

characters:
  rival:
    wildCard: true
    attributes: { strength: d8, vigor: d8 }
    skills: { fighting: d8 }
    armor: thick leather
    weapons: [long sword]
  hero: { extends: rival }

players: none
sides: { hero: [hero], rival: [rival] }

variants:
  Cornered: { characters.hero.edges+: Cornered }
  Block: { characters.hero.edges+: Block }
  Frenzy: { characters.hero.edges+: Frenzy }
