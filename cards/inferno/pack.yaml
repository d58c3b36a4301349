pack: inferno
title: "Black Rose Wars: Inferno"
version: 1.0.0
format: 1
language: en
extends: inferno-box

board:
  zone: lodge
  places: cell
  hex:
    - [., North Cell, ., .]
    - [., Antinferno, Porta dell'Inferno, Selva Oscura, .]
    - [West Cell, Limbo, Cerchio dei Lussuriosi, Cerchio dei Golosi, Cerchio degli Avari, .]
    - [., Iracondi, Cerchio degli Eretici, Tartaro, Bolgia dei Ladri, Omicidi, .]
    - [., Suicidi, Girone dei Bestemmiatori, Bolgia dei Ruffiani, Simoniaci, East Cell]
    - [., Bolgia dei Maghi, Bolgia dei Barattieri, Cerchio dei Traditori, .]
    - [., ., South Cell, .]
