keywords:
  Mighty: This creature has +1 attack.
cards:
  - { name: Ox, kind: creature, rules: Mighty. }
