style:
  text size: large
