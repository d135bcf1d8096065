# Two equal knights, one of them reckless. With `players: none`, neither has the players' extra Bennies.
name: A careful knight against a reckless one
players: none
characters:
  careful: &knight
    wildCard: true
    attributes: { spirit: d6, strength: d8, vigor: d8 }
    skills: { fighting: d8 }
    armor: 2
    weapons: [{ name: blade, damage: Str+d8 }]
  reckless:
    <<: *knight
    tactics: { actions: [wild-attack] }
sides:
  careful knight: [careful]
  reckless knight: [reckless]
