# Four fights in one evening. Wounds, spent Bennies and spent Power Points carry over, and the priest heals whom it can in each rest.
name: Can the party clear the dungeon?
rules: swade
trials: 10000
include: starter
sides:
  party: [knight, ranger, mage, priest]
distance: 6
encounters:
  - name: gate
    distance: 12
    sides: { foes: { orc: 6 } }
  - name: crypt
    light: dim
    sides:
      party: { surprised: true }
      foes: { barrow walker: 6 }
  - name: hall
    rest: 10 minutes
    sides: { foes: { ogre: 1, goblin: 5 } }
  - name: throne room
    rest: 1 hour
    sides: { foes: { orc chief: 1, orc: 5 } }
