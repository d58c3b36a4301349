patches:
  - card: Wildfire
    set:
      note:
