# At each point of the sweep, the variant is played on the same dice as the base.
name: Is Wild Attack always right?
include: rosters/fantasy.yaml
trials: 20000
sides:
  heroes: { knight: 1 }
  foes: { orc: 1 }
sweep:
  characters.knight.skills.fighting: [d6, d12]
  sides.foes.orc: { from: 1, to: 6 }
variants:
  Wild Attack: { characters.knight.tactics.actions: [wild-attack] }
  Wild Attack against the last foe:
    characters.knight.tactics.actions: [{ do: wild-attack, if: { engaged: 1 } }, attack]
