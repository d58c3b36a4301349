cards:
  - name: Ember
    kind: spell
    note: Chapter One: Embers
