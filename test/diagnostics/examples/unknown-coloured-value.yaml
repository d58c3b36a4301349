style:
  colours:
    spell: red
