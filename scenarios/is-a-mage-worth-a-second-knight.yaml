# Nobody has written tactics, so the mage chooses its own powers and targets.
name: Is a mage worth a second knight?
rules: swade
trials: 30000
include: starter
distance: 12
sides:
  party: { knight: 2, ranger: 1, mage: 0 }
  raiders: { orc: 5, orc chief: 1, shaman: 1 }
variants:
  a mage in place of the second knight: { sides.party.knight: 1, sides.party.mage: 1 }
