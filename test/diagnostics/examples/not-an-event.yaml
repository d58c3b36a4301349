kinds:
  spell:
    has:
      riposte: effect in response to cost
