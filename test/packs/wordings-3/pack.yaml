# Model-written cards, worded with no sight of the grammar, each with its writer's scenario. See docs/wording.md.
pack: wordings-3
format: 1
extends: starter
