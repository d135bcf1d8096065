name: Hitting things
odds:
  - { title: Each die against each Parry, ask: hit, die: d4..d12, parry: 4..10, chart: heatmap }
  - { title: A larger die is not always better, ask: trait, die: d4..d12, tn: 2..14, chart: lines }
  - { title: Two d6 or one d12, ask: roll, dice: ["2d6!", "d12!"] }
  - { title: One swing at an armoured knight, ask: attack, die: d8, parry: 6, damage: 2d8, toughness: "8(2)", soak: d8 }
