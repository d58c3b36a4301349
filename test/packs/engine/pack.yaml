pack: engine
format: 1
extends: starter
