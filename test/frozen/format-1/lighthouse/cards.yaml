cards:
  - name: Sloop
    id: old-sloop
    kind: boat
    cost: 1
    copies: 2
    speed: 2
    hull: red
    cargo: [salt, wool]
    alarm: You draw a boat.
    oath: You have at least 3 coins.
    escort: 2 Sloops
    rules: When this boat's alarm happens, if this boat's oath holds, increase your renown by 1.
    offers: Stow a card to gain 2 coins.
    refitted: { speed: 4, rules: Toll 1. }
    motto: First out, last home.
    note: She leaks a little.
    art: sailboat
    invented: [speed]
  - { name: Lamp, kind: beacon, cost: 0, rules: "Whenever a boat founders, its owner earns 1 coin." }
  - { name: Sextant, kind: relic, cost: 2 }
  - { name: Mermaid, kind: order, cost: 9, draft: true, effect: Sing until the sea gives in. }
  - name: Fair Wind
    kind: order
    cost: 0
    copies: 2
    effect: |
      Choose a boat. That boat gets +X speed until the end of your next turn, where X is your coins.
      At the end of your next turn, gain X coins, where X is that boat's speed.
  - name: Wager
    kind: order
    cost: 0
    copies: 2
    effect: |
      Choose an opponent. The next time that player plays a card, that player stows a card.
      Either draw a card or gain 1 coin. Haggle.

style:
  <<: &look
    size: bridge
    colour: teal
    colour by: hull
    sort by: cost
    art: anchor
    corner: cost
    badges: speed
    ribbon: [hull, cargo]
    body: motto
    hide: escort
    align: left
    text size: 9
    smallest text: 5
    reminders: false
    reference only: false
    back: { art: anchor, colour: blue, title: Lighthouse, by: hull }
  emblem: lighthouse
  fonts: { title: Cinzel, text: Alegreya, bold: Alegreya, italic: Alegreya }
  colours: { salt: "#8899aa" }
  icons:
    coins: { icon: two-coins, colour: yellow, in text: true }
    catch: { icon: anchor, words: [card, cards] }
  order: [boat, order]
  glossary: true
  kinds: { boat: *look }
  cards: { Sloop: *look, Lamp: lantern }
