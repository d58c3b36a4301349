terms:
  brave <creature>:
    if: that creature is brave
