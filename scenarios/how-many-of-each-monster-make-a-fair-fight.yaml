name: How many of each monster make a fair fight?
include: starter
rules: swade
distance: 8
sides:
  party: [knight, reaver, duellist, ranger]
rate:
  foes: [goblin, moor hound, bandit, orc, ogre, orc chief, fen troll, dragon]
  win: 85%
  limits: { deaths: < 15% }
