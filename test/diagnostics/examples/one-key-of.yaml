terms:
  strong <creature>:
    if: that creature has at least 4 attack
    is: that creature's attack
