name: How many orcs make an even fight?
include: rosters/fantasy.yaml
precision: 0.005
sides:
  heroes: { knight: 2 }
  foes: { orc: 1 }
solve: { vary: sides.foes.orc, from: 2, to: 10, win: 50% }
