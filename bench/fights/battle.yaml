name: 200 a side
characters:
  soldier: { skills: { fighting: d6 }, armor: 1, weapons: [short sword], tactics: { target: focus } }
sides: { red: { soldier: 200 }, blue: { soldier: 200 } }
