style:
  colour: gren
