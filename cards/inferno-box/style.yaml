style:
  colour: "#8f2318"
  emblem: daemon-skull
  order: [room, demon, Inferno quest]
  icons:
    aggressiveness: { icon: fangs, colour: "#8f2318", in text: no }
    bounty: { icon: laurels, colour: yellow, in text: no }
  kinds:
    demon:
      sort by: precedence
      corner: precedence
      badges: [movement, attack, health, aggressiveness, bounty]
      ribbon: code
    Inferno quest: { colour: "#b45a17" }
    adversary: { size: tarot, colour: "#6e1414" }
