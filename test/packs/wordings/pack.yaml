# Model-written cards, worded as published games word theirs with no sight of the grammar, each with its writer's scenario.
pack: wordings
format: 1
extends: starter
