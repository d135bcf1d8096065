name: Which armour is worth its Dexterity penalty?
system: d6
trials: 20000

characters:
  rival:
    dexterity: 4D
    constitution: 2D
    hitPoints: 30
    skills: { fighting: 6D }
    weapon: { damage: 5D, type: slashing }
  wearer: { extends: rival }

sides: { wearer: [wearer], unarmoured: [rival] }

# Over 50%, the armour is worth wearing. Ring mail, splint and bronze plate would each need a dexPenalty.
sweep:
  characters.wearer.armor:
    [
      padded,
      leather,
      studded,
      spiked,
      hide,
      scale mail,
      chain mail,
      banded,
      brigandine,
      plate mail,
      field plate,
      full plate,
    ]
  characters.rival.weapon.type: [slashing, piercing, blunt, chopping]
