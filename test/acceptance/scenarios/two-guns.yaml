name: Two-Gun Kid
rules: swade
players: none
distance: 10
characters:
  plain:
    {
      wildCard: true,
      skills: { shooting: d8 },
      weapons: [Glock 9mm, { base: Glock 9mm, name: left, offHand: true }],
      edges: [Ambidextrous],
    }
  kid: { extends: plain, edges: [Ambidextrous, Two-Gun Kid] }
sides: { kid: [kid], plain: [plain] }
