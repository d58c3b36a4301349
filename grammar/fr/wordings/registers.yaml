# Other ways to write the same words. Each word or phrase is followed by what may be written for it.
# An abbreviation is listed with its full stop.
words:
  vous: [tu, te, toi]
  votre: [ton, ta]
  vos: [tes]
  vous-même: [toi-même, toi même, vous même]
  avez: [avoir]
  êtes: [être]
  dégâts: [dgts., dgt., dmg., dég., dégât, dommages, dommage]
  dégât: [dgts., dgt., dmg., dég., dégâts]
  adjacent: [adj.]
  adjacente: [adj.]
  adjacents: [adj.]
  attaque: [att., atq., atk., attq.]
  mouvement: [mvt., mouv.]
  déplacement: [dépl., dépla., dép.]
  maximum: [max., maxi]
  minimum: [min., mini]
  points: [pts., pt., point]
  adversaire: [adv.]
  différents: [diff.]
  versus: [vs.]
  portée: [port., p]
  dans: [ds, "@"]
  avec: [av.]
  chaque: [chq]
  tous: [ts]
  vitesse: [vit.]
  sur: [s /]
  avant: [avt]
  même: [mm]
  et: ["&"]
  dé: [dés]
  jusque à: [jusqu'a, jusque a]
  au-dessus: [au dessus]
  au-dessous: [au dessous]
  tout le monde: [tlm]
  celui qui: [quiconque]
  fin de tour: [fdt]
idle:
  - en outre
  - après ça
  - simplement
  - tout simplement
  - obligatoirement
  - du coup
  - au passage
  - en prime
  - par contre
  - pas de bol
  - pas de chance
  - hélas
  - oups
  - aïe
  - hop
  - bim
  - boum
  - bah
  - ben
  - déjà
  - tant pis
  - dommage
  - bravo
  - coup de bol
  - bonne nouvelle
  - mauvaise nouvelle
  - malheureusement
  - tout bêtement
  - carrément
  - tranquille
  - tranquillement
  - bien sûr
  - évidemment
  - c'est tout
  - point barre
  - voilà
  - paf
  - bam
  - maintenant
  - actuellement
# These add nothing in most places. compiler/check/dropped-words.ts says where each sort does, and refuses it there.
weighty:
  when: [immédiatement, aussitôt, tout de suite, instantanément, direct, directement, automatiquement, normalement, encore, toujours, juste]
  forGood: [définitivement]
  fromNowOn: [désormais, toujours]
  exchange: [en échange, en contrepartie, en retour]
  free: [librement]
  regardless: [quand même]
  together: []
  top: []
more: [de plus, en plus, supplémentaire, supplémentaires]
already: [déjà, deja]
single: [seul, seule, même]
classes:
  card: ["carte(s) #", "carte(s) de #"]
  unit: ["point(s) de #", "cube(s) de #", "cube(s) #", "marqueur(s) #", "marqueur(s) de #", "jeton(s) #", "jeton(s) de #", "de #"]
  period: []
# Words that make a reminder look like a rule. The first always does.
limiting: [si, ne, pas, aucun, aucune, jamais, seulement, uniquement, sauf, max, maximum, min, minimum, fois, chaque, par, place, sans, même, peut, pouvez, doit, arrondi, arrondie, mais, compris]
# What follows one of these, to the end of the sentence, makes no difference. It is a reminder.
concessions: ["qu'il y ait ou non", peu importe, quel que soit, quelle que soit, quels que soient, quelles que soient, "quoi qu'il"]
