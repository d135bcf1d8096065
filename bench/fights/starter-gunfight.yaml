name: Three against eight in cover, with no tactics written
include: starter
rules: swade
distance: 30
cover: light
sides:
  party: [detective, commando, sharpshooter]
  foes: { militiaman: 6, patrol officer: 2 }
