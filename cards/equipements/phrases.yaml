# How players say what the expansion's own words say.
language: en
phrases:
  your hero: you
  loaded: loaded abilities
  <ability> (loaded|stored) (on|onto|in|under|beneath) <equipment>: <ability> under <equipment>
  <ability> (loaded here|under here): <ability> under this equipment
  (load|tuck) <ability> [here]: load <ability> under this equipment
  (load|tuck|put|place|slide|stick) <ability> (under here|under it|underneath): load <ability> under this equipment
  (tuck|put|place|slide|stick) <ability> (under|beneath) <equipment>: load <ability> under <equipment>
  (discard|unload) (|all|the|all the|all of the) loaded [card(s)]: unload this equipment
  (ammo|ammunition) <N>: when this equipment enters play, set its ammunition to <N>
  <N> (ammo|ammunition): when this equipment enters play, set its ammunition to <N>
  (remove|use) <N> (ammo|ammunition) [counter(s)|token(s)] from (this|this equipment|it): spend <N> ammunition
  "<N> (ammo|ammunition) (:|→) <effect>": spend <N> ammunition to <effect>
  spend any (number|amount) of (ammo|ammunition): choose a number V from 0 to this equipment's ammunition, then spend V ammunition
  (add|put|place) <N> (ammo|ammunition) [to it|on it|here|back]: gain <N> ammunition
  (you|) play <ability>, <ability 2>, then <ability 3> in a row: you play <ability> then <ability 2> then <ability 3> in a row
  (tapped|exhausted) <equipment>: tilted <equipment>
  (untapped|ready|armed) <equipment>: upright <equipment>
  (remove|spend) X (ammo|ammunition) [counter(s)]: choose a number X from 0 to this equipment's ammunition, then spend X ammunition
---
language: fr
phrases:
  votre héros: vous
  <capacité> (chargé(e)|placé(e)|stocké(e)) (sous|sur|dans) <équipement>: <capacité> sous <équipement>
  <capacité> (chargé(e)|) (dessous|en dessous|ici): <capacité> sous cet équipement
  charger <capacité> [dessous|ici]: chargez <capacité> sous cet équipement
  (glisser|mettre|placer) <capacité> (dessous|en dessous): chargez <capacité> sous cet équipement
  (défausser|vider) (|les|toutes les) (cartes chargées|chargées|charges): déchargez cet équipement
  munitions [:] <N>: quand cet équipement arrive en jeu, fixez ses munitions à <N>
  <N> munition(s) [au départ|de départ]: quand cet équipement arrive en jeu, fixez ses munitions à <N>
  "<N> munition(s) (:|→) <effet>": dépensez <N> munitions pour <effet>
  dépenser autant de munitions que vous (voulez|veux|le souhaitez|le voulez): choisissez un nombre V entre 0 et les munitions de cet équipement, puis dépensez V munitions
  (ajouter|rajouter|remettre|mettre) <N> munition(s) [dessus|ici]: gagnez <N> munitions
  (vous|) jouez à la suite <capacité>, <capacité 2>, puis <capacité 3>: vous jouez <capacité> puis <capacité 2> puis <capacité 3> à la suite
  <équipement> (engagé(e)|épuisé(e)): <équipement> incliné
  <équipement> (armé(e)|prêt(e)|dégagé(e)): <équipement> redressé
  (retirer|dépenser) X munitions: choisissez un nombre X entre 0 et les munitions de cet équipement, puis dépensez X munitions
