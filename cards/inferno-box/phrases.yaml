# How the rulebook says what the box's own words say.
language: fr
phrases:
  copier les effets de <salle>: copiez l'effet de <salle>
