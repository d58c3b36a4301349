traps:
  - wording: a player
    on: card
    unless: another player
    warning: You are a player too.
    write: Write “another player”.
