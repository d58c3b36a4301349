kinds:
  creature:
    has:
      colour: one of red, blue
      size: one of small, large
rules:
  - Whenever a creature attacks a unit, set that creature's colour to large.
