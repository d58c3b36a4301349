language: fr
words:
  Purgatorio: Purgatorio
  repent: faire pénitence
  Tempter <N>: Tentation <N>
  Cornice dei Superbi: Cornice dei Superbi
  Serpente: un Serpente/Serpente
  Dusk in the Valley: Crépuscule dans la vallée
  The stone is lighter for those who look down.: La pierre pèse moins à qui baisse les yeux.
