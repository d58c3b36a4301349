patches:
  # Repenting makes mages harder to wear down, so Lucifero lasts longer too.
  - card: Black Rose
    set: { health: 20 }
  # Perilium is now easier to shed, so the wood shifts less of it.
  - card: Selva Oscura
    set: { effect: Lose 1 perilium. Another contender gains 1 perilium. }
  - card: Farfarello
    add: { infernal: { rules: Tempter 1. } }
