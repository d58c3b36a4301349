# Senses, phrases, defaults and traps.
pack: squall
format: 1
extends: ../lighthouse

kinds:
  gust: { is: order, subject: you, target: a boat }

terms:
  leaky <boat>: { sense: wounded, if: that boat's speed is 0 }

verbs:
  wreck <boat>: { sense: destroy, does: Sink that boat. }

phrases:
  "Tip <N>": gain <N> coins

traps:
  - wording: each boat
    on: order
    unless: each boat you control
    warning: Your own boats count too.
    write: Say whose boats.

cards:
  - { name: Gale, kind: gust, cost: 0, effect: Destroy a wounded boat. Tip 2. }

scenarios:
  - name: A sense and a phrase play as their meanings
    phase: turn
    given: Gale is in Ann's hand. Sloop is in Bob's quay.
    steps:
      - force: Destroy Sloop. Tip 2.
      - expect: Sloop is in Bob's locker. Ann has 2 coins.
