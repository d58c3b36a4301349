language: en

options:
  difficulty: one of easy, normal, hard, extreme

tables:
  wave:
    invented: true
    has:
      difficulty: one of easy, normal, hard, extreme
      battle number: number from 1
      basic count: number from 0
      intermediate count: number from 0
      powerful count: number from 0
      boss count: number from 0
    rows:
      - { difficulty: easy, battle number: 1, basic count: 2 }
      - { difficulty: easy, battle number: 2, basic count: 2, intermediate count: 1 }
      - { difficulty: easy, battle number: 3, basic count: 1, intermediate count: 1, powerful count: 1 }
      - { difficulty: easy, battle number: 4, boss count: 1 }
      - { difficulty: normal, battle number: 1, basic count: 3 }
      - { difficulty: normal, battle number: 2, basic count: 2, intermediate count: 2 }
      - { difficulty: normal, battle number: 3, basic count: 2, intermediate count: 1, powerful count: 1 }
      - { difficulty: normal, battle number: 4, basic count: 1, intermediate count: 1, boss count: 1 }
      - { difficulty: hard, battle number: 1, basic count: 3, intermediate count: 1 }
      - { difficulty: hard, battle number: 2, basic count: 3, intermediate count: 1, powerful count: 1 }
      - { difficulty: hard, battle number: 3, basic count: 2, intermediate count: 2, powerful count: 1 }
      - { difficulty: hard, battle number: 4, basic count: 1, intermediate count: 1, powerful count: 1, boss count: 1 }
      - { difficulty: extreme, battle number: 1, basic count: 4, intermediate count: 1 }
      - { difficulty: extreme, battle number: 2, basic count: 3, intermediate count: 2, powerful count: 1 }
      - { difficulty: extreme, battle number: 3, basic count: 2, intermediate count: 2, powerful count: 2 }
      - { difficulty: extreme, battle number: 4, basic count: 2, intermediate count: 1, powerful count: 1, boss count: 1 }

verbs:
  unleash <wave>:
    logged: false
    does: |
      Summon X random boss enemies, where X is that wave's boss count.
      Summon X random powerful enemies, where X is that wave's powerful count.
      Summon X random intermediate enemies, where X is that wave's intermediate count.
      Summon X random basic enemies, where X is that wave's basic count.
