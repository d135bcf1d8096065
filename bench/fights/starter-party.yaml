name: Four against eight, with no tactics written
include: starter
rules: swade
sides:
  party: [knight, reaver, duellist, ranger]
  foes: { orc: 5, bandit: 2, orc chief: 1 }
