# Two equal shots at long range in cover. One aims before every shot, and the other fires every round.
name: Aim first, or shoot every round?
players: none
distance: 60
cover: medium
characters:
  patient: &sniper
    wildCard: true
    skills: { shooting: d8 }
    weapons: [{ name: rifle, damage: 2d8, ap: 2, range: 24/48/96, twoHanded: true }]
    tactics: { actions: [aim, attack] }
  hasty:
    <<: *sniper
    tactics: { actions: [attack] }
sides:
  aiming sniper: [patient]
  quick-firing sniper: [hasty]
