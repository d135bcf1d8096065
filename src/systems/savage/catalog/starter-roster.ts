/** What `include: starter` brings. */
export const STARTER_ROSTER = `characters:
  # Fantasy heroes
  knight:
    wildCard: true
    attributes: { spirit: d8, strength: d8, vigor: d8 }
    skills: { fighting: d8, athletics: d6, notice: d4 }
    armor: chain
    weapons: [long sword, medium shield]
    edges: [Brave]
  reaver:
    wildCard: true
    attributes: { smarts: d4, strength: d10, vigor: d8 }
    skills: { fighting: d8, athletics: d6, intimidation: d6 }
    armor: leather
    weapons: [great axe]
    edges: [Berserk, Sweep]
  duellist:
    wildCard: true
    attributes: { agility: d10 }
    skills: { fighting: d10, athletics: d6, taunt: d8 }
    armor: leather
    weapons: [rapier, { base: dagger, offHand: true }]
    edges: [Ambidextrous, Two-Fisted]
  ranger:
    wildCard: true
    attributes: { agility: d8, strength: d8 }
    skills: { shooting: d10, fighting: d6, athletics: d6, notice: d8, stealth: d6 }
    armor: leather
    weapons: [long bow, short sword]
    edges: [Marksman]
  hedge mage:
    wildCard: true
    attributes: { smarts: d10, spirit: d8, strength: d4 }
    skills: { spellcasting: d10, fighting: d4, healing: d6, notice: d6 }
    weapons: [{ name: ember, skill: spellcasting, damage: 3d6, range: 10/20/40, uses: 5, natural: true, tags: [fire] }, staff]
  mage:
    wildCard: true
    attributes: { smarts: d10, spirit: d8, strength: d4 }
    skills: { spellcasting: d10, fighting: d4, notice: d6 }
    weapons: [staff]
    powerPoints: 15
    powers: [bolt, { base: burst, name: frost fan, tags: [cold] }, protection, stun]
  priest:
    wildCard: true
    attributes: { spirit: d10, strength: d8 }
    skills: { faith: d8, fighting: d6, healing: d6 }
    armor: thick leather
    weapons: [{ name: mace, damage: Str+d6, blunt: true }, small shield]
    powerPoints: 15
    powers: [healing, smite, deflection]
    edges: [Healer]

  # Fantasy foes
  town guard: { skills: { fighting: d6, notice: d6 }, armor: leather, weapons: [spear] }
  bandit: { skills: { fighting: d6, shooting: d6, stealth: d6 }, weapons: [bow, short sword] }
  goblin: { attributes: { agility: d8, strength: d4 }, skills: { fighting: d6, stealth: d8 }, size: -1, weapons: [dagger], abilities: [Infravision] }
  orc: { attributes: { smarts: d4, strength: d8 }, skills: { fighting: d6, intimidation: d6 }, armor: leather, weapons: [hand axe] }
  orc chief: { wildCard: true, attributes: { smarts: d4, strength: d8, vigor: d8 }, skills: { fighting: d10, intimidation: d6 }, armor: chain, weapons: [battle axe], edges: [Command, Fervor] }
  shaman:
    wildCard: true
    attributes: { smarts: d8, spirit: d8 }
    skills: { faith: d8, fighting: d6, intimidation: d6 }
    armor: leather
    weapons: [spear]
    powerPoints: 12
    powers: [{ base: bolt, name: bone dart }, entangle, fear, smite]
  barrow walker:
    attributes: { agility: d4, smarts: d4, spirit: d4 }
    skills: { fighting: d4 }
    pace: 4
    weapons: [{ name: cold hands, damage: Str+d4, natural: true }]
    abilities: [Undead, Fearless]
  moor hound:
    attributes: { agility: d8, smarts: d4 }
    skills: { fighting: d6, notice: d10 }
    pace: 9
    size: -1
    weapons: [{ name: bite, damage: Str+d4, natural: true }]
    abilities: [Low Light Vision]
  ogre:
    attributes: { smarts: d4, strength: d12+2, vigor: d10 }
    skills: { fighting: d6 }
    size: 3
    weapons: [{ name: tree limb, damage: Str+d8, blunt: true, reach: 1 }]
    edges: [Sweep]
    abilities: [Hardy]
  fen troll:
    wildCard: true
    attributes: { smarts: d4, strength: d12, vigor: d8 }
    skills: { fighting: d8 }
    size: 2
    weapons: [{ name: claws, damage: Str+d4, natural: true }]
    abilities: [Armor +1, Fast Regeneration (fire)]
  cinder drake:
    wildCard: true
    attributes: { agility: d8, spirit: d10, strength: d12+3, vigor: d12 }
    skills: { fighting: d10, athletics: d8, notice: d8 }
    size: 5
    pace: 8
    weapons: [{ name: jaws, damage: Str+d8, natural: true, reach: 1 }]
    edges: [Frenzy]
    abilities: [Armor +3, Breath, Fear, Hardy]
  dragon:
    wildCard: true
    attributes: { agility: d8, smarts: d10, spirit: d12, strength: d12+5, vigor: d12+1 }
    skills: { fighting: d10, athletics: d10, notice: d10 }
    size: 7
    pace: 8
    weapons: [{ name: talons, damage: Str+d6, natural: true, reach: 2 }]
    edges: [Frenzy, Level Headed]
    abilities: [Armor +3, Breath, Fear (-1), Hardy, Swat]

  # Modern
  detective:
    wildCard: true
    attributes: { agility: d8, smarts: d8 }
    skills: { shooting: d8, fighting: d6, notice: d8, healing: d4 }
    weapons: [Colt 1911]
    edges: [Level Headed]
  commando:
    wildCard: true
    attributes: { agility: d8, spirit: d8, strength: d8, vigor: d8 }
    skills: { shooting: d10, fighting: d8, athletics: d8, notice: d6 }
    armor: Kevlar with inserts
    weapons: [M-16, dagger]
    edges: [Combat Reflexes, Rock and Roll]
  sharpshooter:
    wildCard: true
    attributes: { agility: d10 }
    skills: { shooting: d12, fighting: d4, notice: d8, stealth: d8 }
    weapons: [hunting rifle, Glock 9mm]
    edges: [Dead Shot, Marksman]
  patrol officer: { skills: { shooting: d6, fighting: d6, notice: d6 }, armor: Kevlar vest, weapons: [Glock 9mm, baton] }
  militiaman: { skills: { shooting: d6, fighting: d4 }, weapons: [AK47, dagger] }
  street tough: { attributes: { strength: d8 }, skills: { fighting: d6, intimidation: d6 }, edges: [Brawler] }
`;
