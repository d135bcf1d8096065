# Can two marshals behind a wagon hold off eight outlaws who shoot as they walk in?
name: A gunfight in cover
rules: swade
distance: 24
spacing: 2
characters:
  marshal:
    wildCard: true
    skills: { shooting: d8, fighting: d6 }
    weapons: [&revolver { name: revolver, damage: 2d6+1, ap: 1, range: 12/24/48, shots: 6, pistol: true }]
  outlaw:
    skills: { shooting: d6, fighting: d6 }
    weapons: [*revolver]
    tactics: { actions: [{ do: attack, move: advance }] }
sides:
  marshals: { members: [{ character: marshal, count: 2 }], cover: light }
  outlaws: { outlaw: 8 }
