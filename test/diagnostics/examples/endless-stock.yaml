cards:
  - name: Old Wound
    kind: spell
    effect: A creature gets +1 damage.
