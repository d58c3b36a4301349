verbs:
  burn <creature>:
    also: <player> catch fire
    does: Destroy that creature.
