style:
  size: 63 by 88
