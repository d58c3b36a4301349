words:
  # Lucifero and the Black Rose are one party, so every inherited text now prints his name.
  Black Rose: { noun: Lucifero, gender: m }
  predecessor: { noun: predecessor, heading: Replaces }
  small summons: { noun: small summons/small summons, heading: 2–3 mages }
  large summons: { noun: large summons/large summons, heading: 4+ mages }
