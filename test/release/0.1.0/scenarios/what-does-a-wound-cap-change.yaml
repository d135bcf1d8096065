name: What does a Wound cap change?
include: rosters/fantasy.yaml
rules: swade
metric: fighters.heroes.knight.droppedInOneTurn
sides:
  heroes: { knight: 1 }
  foes: { ogre: 1 }
variants:
  a cap of 4: { rules.woundCap: 4 }
  a cap of 3: { rules.woundCap: 3 }
  a cap of 2: { rules.woundCap: 2 }
# The run exits with 1 if any of these does not hold.
expect:
  sides.heroes.win: 60%..95%
  fighters.heroes.knight.dead: < 25%
