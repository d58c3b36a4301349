cards:
  - name: Ember
    kind: spell
    effect: Increase your attack by 1.
