name: a party of 4 against 12
include: starter
sides: { party: { knight: 2, duellist: 2 }, foes: { orc: 11, orc chief: 1 } }
