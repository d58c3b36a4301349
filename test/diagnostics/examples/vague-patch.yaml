patches:
  - { rule: As soon as…, remove: true }
