style:
  emblem: devil-mask
  order: [room, adversary, action card, demon, exorcism, event, Inferno quest]
  icons:
    perilium: { icon: eye-target, colour: orange }
  kinds:
    action card:
      colour: "#7d1626"
      art: devil-mask
      body: [small summons, large summons, area, effect]
      back: { art: devil-mask, colour: "#6e1414", by: moon }
    exorcism: { align: left, colour: "#4d7fa8", art: holy-symbol, back: { art: holy-symbol, colour: "#3b6488" } }
