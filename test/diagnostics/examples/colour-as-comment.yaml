style:
  colour: #b3302a
