# What interrupts a sequence, besides the start of a turn.
language: en

rules:
  - Whenever an enemy is about to act, break every row.
  - Whenever an enemy is about to attack, break every row.
  - Whenever a hero other than the active player triggers an equipment, break every row.
