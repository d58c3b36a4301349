cards:
  - name: Hedge
    kind: creature
    health: 2
    rules: [It bites back., No spell can find it.]
    rules means: Thorns 1. Warded.
