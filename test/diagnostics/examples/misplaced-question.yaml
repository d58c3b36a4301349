scenarios:
  - name: Spark may hit Bob
    given: Ann has 1 mana. Spark is in Ann's hand.
    steps:
      - do: Ann plays Spark.
        offered: [Bob]
        choose: [Bob]
