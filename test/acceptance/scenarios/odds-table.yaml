name: odds-table
odds:
  - { ask: hit, die: d4..d8, parry: 5..6, chart: heatmap }
