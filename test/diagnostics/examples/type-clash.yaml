kinds:
  spell:
    has:
      tired: number
