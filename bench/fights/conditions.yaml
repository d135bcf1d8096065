name: two a side, with conditions
system: conditions
characters:
  guard:
    toughness: 9
    will: 7
    attacks:
      - { name: hex, roll: d6+2, seconds: 2, inflict: { condition: confused, rounds: d4 } }
      - { name: sword, roll: d6+3, damage: d8+1, inflict: staggered }
    defences: { parry: d6+3, dodge: d6+2 }
sides: { red: { guard: 2 }, blue: { guard: 2 } }
