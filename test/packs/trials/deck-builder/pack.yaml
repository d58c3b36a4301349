# A deck-builder, model-written from the manual alone, as a new author would.
pack: wax-and-wing
title: Wax and Wing
format: 1
language: en
players: 2 to 4
