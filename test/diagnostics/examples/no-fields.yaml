patches:
  - { flow: setup, remove: start }
