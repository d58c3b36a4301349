cards: &all
  - *all
