name: Who is the best duellist?
include: rosters/fantasy.yaml
trials: 10000
tournament: all
