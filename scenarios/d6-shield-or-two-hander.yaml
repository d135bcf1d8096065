name: Sword and shield, or a two-hander?
system: d6
trials: 100000
players: none

characters:
  shieldbearer:
    dexterity: 3D
    constitution: 2D
    hitPoints: 30
    skills: { sword: 6D }
    armor: leather
    shield: medium
    weapon: { name: sword, damage: 4D, type: slashing }
  zweihander:
    extends: shieldbearer
    shield: none
    weapon: { name: sword, damage: 5D, type: slashing, twoHanded: true }

sides: { shield: [shieldbearer], two-hander: [zweihander] }

# In a duel, one free action already parries the foe's one attack. A shield tells against a second foe.
variants:
  equal damage: { characters.zweihander.weapon.damage: 4D }
  no free actions: { characters.shieldbearer.freeActions: 0, characters.zweihander.freeActions: 0 }
  two a side: { sides.shield.shieldbearer: 2, sides.two-hander.zweihander: 2 }
