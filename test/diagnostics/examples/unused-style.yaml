style:
  cards:
    Wolff: wolf-howl
