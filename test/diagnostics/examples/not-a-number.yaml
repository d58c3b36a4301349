kinds:
  creature:
    has:
      colour: one of red, blue
rules:
  - Whenever a creature attacks a unit, increase that creature's colour by 1.
