name: three Edges a side
include: yardstick.yaml
characters:
  frenzied: { extends: hero, edges: [Frenzy, Block, Combat Reflexes] }
  watchful: { extends: foe, edges: [Counterattack, Level Headed, Nerves of Steel] }
sides: { heroes: [frenzied], foes: [watchful] }
