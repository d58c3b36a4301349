pack: engine
format: 1
extends: starter
players: 2 to 4
