language: en
words:
  square: { noun: square, preposition: "on" }
  hero board: { noun: hero board, preposition: "on" }
  display: { noun: display, preposition: "on" }
  table centre: { noun: table centre, preposition: "on" }
  battle number: { noun: battle number, heading: Battle }
  basic count: { noun: basic count, heading: Basic }
  intermediate count: { noun: intermediate count, heading: Intermediate }
  powerful count: { noun: powerful count, heading: Powerful }
  boss count: { noun: boss count, heading: Boss }
