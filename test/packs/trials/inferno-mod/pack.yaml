# A model-written mod, tried as a new user would: a room, a demon, an action card and a patch.
pack: malebolge
format: 1
language: en
extends: inferno
