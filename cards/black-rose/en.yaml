words:
  Black Rose: { noun: the Black Rose, article: true }
  PP: { noun: PP/PP, unit: PP }
  trophies: { unit: trophy/trophies }
  undead: undead/undead
  first prize: { heading: 1st }
  second prize: { heading: 2nd }
  third prize: { heading: 3rd }
