kinds:
  creature:
    has:
      speed: integer
