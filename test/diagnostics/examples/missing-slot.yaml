synonyms:
  deal <N> damage to <unit>: "deal <N> damage [to <unit>]"
cards:
  - name: Smite
    kind: spell
    effect: Deal 2 damage.
