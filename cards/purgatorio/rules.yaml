verbs:
  repent:
    does: Lose 2 perilium. Heal 2 damage.

keywords:
  Tempter <N>:
    means: Whenever this demon attacks a mage, that mage gains N perilium.
