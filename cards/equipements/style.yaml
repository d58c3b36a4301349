style:
  couleur: "#6b4423"
  emblème: anvil-impact
  ordre: [equipment, pistol, profaned equipment, character, strange explosive, ability, enemy, boss action, battlefield]
  icônes:
    ammunition: { icône: bullets, couleur: marron }
    moment: { icône: hourglass, couleur: violet }
    loading: { icône: card-draw, couleur: sarcelle }
    trigger: { icône: power-lightning, couleur: rouge }
    arming: { icône: clockwise-rotation, couleur: bleu }
  sortes:
    equipment:
      couleur: "#8a5a2b"
      coin: ammunition
      corps: [moment, loading, trigger, arming]
      trier par: colour
      dos: { illustration: anvil-impact, couleur: "#6b4423" }
    profaned equipment:
      couleur: "#4b2a63"
      couleur selon: []
      dos: { illustration: cursed-star, couleur: "#3d2452" }
