# Nobody has written tactics, so the mage chooses its own powers and targets.
name: Is a mage worth a second knight?
rules: swade
trials: 30000
include: starter
distance: 12
characters:
  companion: { extends: knight }
  caster: { extends: mage }
sides:
  party: { knight: 1, ranger: 1, companion: 1, caster: 0 }
  raiders: { orc: 5, orc chief: 1, shaman: 1 }
variants:
  with a mage: { sides.party.companion: 0, sides.party.caster: 1 }
