verbs:
  repent:
    does: Lose 2 perilium. Heal 2 damage from yourself.

keywords:
  Tempter <N>:
    means: Whenever this demon attacks a contender, that contender gains N perilium.
