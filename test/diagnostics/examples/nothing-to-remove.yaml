patches:
  - { card: Bramble, remove: { rules: Thorns 2. } }
