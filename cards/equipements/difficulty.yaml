language: en

options:
  difficulty: one of nightmare, impossible

kinds:
  harsh wave:
    is: wave

tables:
  harsh wave:
    rows:
      - { difficulty: nightmare, battle number: 1, basic count: 4, intermediate count: 2 }
      - { difficulty: nightmare, battle number: 2, basic count: 4, intermediate count: 3, powerful count: 1 }
      - { difficulty: nightmare, battle number: 3, basic count: 2, intermediate count: 2, powerful count: 4 }
      - { difficulty: nightmare, battle number: 4, basic count: 2, intermediate count: 2, powerful count: 2, boss count: 1 }
      - { difficulty: impossible, battle number: 1, basic count: 6, intermediate count: 1 }
      - { difficulty: impossible, battle number: 2, basic count: 4, powerful count: 2 }
      - { difficulty: impossible, battle number: 3, basic count: 3, intermediate count: 2, powerful count: 1 }
      - { difficulty: impossible, battle number: 4, boss count: 2 }
