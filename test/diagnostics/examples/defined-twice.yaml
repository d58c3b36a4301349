cards:
  - { name: Ember, kind: spell }
  - { name: Ember, kind: creature }
