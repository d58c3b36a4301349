patches:
  - { keyword: Warded, remove: true }
