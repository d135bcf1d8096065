name: Four against eight, with two casters and no tactics written
include: starter
rules: swade
sides:
  party: [knight, reaver, mage, priest]
  foes: { orc: 5, bandit: 2, orc chief: 1 }
