cards:
  - name: Ember
    kind: spell
    <<: cheap
