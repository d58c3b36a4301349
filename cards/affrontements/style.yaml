style:
  couleur: "#2f4558"
  emblème: crossed-swords
  ordre: [character, ability, enemy, boss action, battlefield]
  couleurs:
    colourless: "#8a7d68"
    basic: "#5d6b45"
    intermediate: "#a8641c"
    powerful: "#8c2434"
    boss: "#45264f"
  icônes:
    health: { icône: hearts, couleur: rouge }
    attack: { icône: broadsword, couleur: orange }
    speed: { icône: walking-boot, couleur: sarcelle }
    armour: { icône: shield, couleur: bleu }
    poison: { icône: poison-bottle, couleur: vert }
    damage: { icône: drop, couleur: rouge, mots: [dégâts, dégât, damage] }
    Attack: broadsword
    Defence: shield
    Movement: walking-boot
    Support: health-normal
  sortes:
    character: { couleur: "#2f4558", couleur selon: [colour, second colour], dos: swordman }
    ability: { couleur: "#8a7d68", bandeau: [types, rank, colour], trier par: [rank, colour] }
    enemy:
      couleur: "#7a2630"
      écussons: [attack, speed, health]
      trier par: level
      dos: { illustration: goblin-head, couleur: "#5c2229" }
    boss action: { couleur: "#45264f", corps: [master, effect], dos: { illustration: crowned-skull, couleur: "#45264f" } }
    battlefield: { couleur: "#5f6b3a", dos: { illustration: hill-fort, couleur: "#4b5530" } }
