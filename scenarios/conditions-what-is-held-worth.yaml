name: What is it worth to have the foe Held, Staggered or Confused?
system: conditions
trials: 100000

characters:
  guard:
    toughness: 9
    will: 7
    endurance: 2
    attacks: [{ name: sword, roll: d6+3, damage: d8+1, seconds: 3 }]
    defences: { parry: d6+3, dodge: d6+2 }

sides: { heroes: [guard], foes: [guard] }

# The foe starts with each for three rounds.
variants:
  Held: { sides.foes.guard.conditions: { condition: held, rounds: 3 } }
  Staggered: { sides.foes.guard.conditions: { condition: staggered, rounds: 3 } }
  Confused: { sides.foes.guard.conditions: { condition: confused, rounds: 3 } }
