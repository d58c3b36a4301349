cards:
  - name: Ember
    kind: spell
    effect: Destroy a player.
