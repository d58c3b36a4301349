pack: black-rose
title: Black Rose Wars (stand-in)
version: 1.0.0
format: 1
language: en
players: 2 to 4
player kind: contender

board:
  zone: lodge
  places: cell
  hex:
    - [., North Cell, ., .]
    - [., Archive, Armoury, Barracks, .]
    - [West Cell, Bell Tower, Chapel, Crypt, Duelling Hall, .]
    - [., Forge, Gallery, Rose Chamber, Throne Room, Greenhouse, .]
    - [., Infirmary, Kennels, Laboratory, Observatory, East Cell]
    - [., Scriptorium, Treasury, Well, .]
    - [., ., South Cell, .]
