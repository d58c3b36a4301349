traps:
  - wording: each and every
    warning: Players are units too.
    write: Write “each creature”.
