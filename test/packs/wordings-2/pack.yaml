# Model-written cards, worded with no sight of the grammar, each with its writer's scenario. See docs/wording.md.
pack: wordings-2
format: 1
extends: starter
