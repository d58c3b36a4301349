# How players and the rulebook say what the game's own words say.
language: en
phrases:
  everyone: each contender
  anyone: a contender
  opponent(s): enemy contender
  (the|) (mage|player|one) (with|who has|holding|who holds) the Crown: the crown holder
  everyone who (has|holds) the Crown: the crown holder
  (crown holder|crown bearer|the crown bearer|the holder of the Crown): the crown holder
  <player> (have|hold|own|wear) (the|) Crown: <player> is the crown holder
  (have|hold|wear) (the|) Crown: be the crown holder
  (take|gain|get|steal|grab|claim|seize) (the|) Crown: take the Crown
  <evocation> (in play|on the board) (under your control|on your side): <evocation> you control
  <player> ('s got|has got|have got) (the|) Crown: <player> is the crown holder
  <player> already (had|held) the Crown: <player> is the crown holder and no player has lost the Crown this way
  (whoever|the (player|mage) who) loses the Crown: each player that has lost the Crown this way
  (when|whenever|if) <unit> defeats <mage>, <effect> and nobody else scores: if <unit> would score the defeat of <mage>, <effect> instead
  it is moon <N> or later: the moon is at least <N>
  draw <N>: draw <N> spells
  draw <N> (spell(s)|card(s)) from (your|their|his|her) grimoire: draw <N> spells
  discard (your|their|) hand: discard each spell in <subject>'s hand
  draw <N> card(s): draw <N> spells
  push 1 [room]: push that unit
  discard <N>: discard <N> spells
  (move|walk|go) [up to] <N> [room(s)]: move to a room within range <N>
  summon <evocation> here: summon <evocation> in <subject>'s room
  (your|) (own|) room (where you are|where you stand): your room
  (right|) where you (are|stand|are standing): your room
  remove <N> instability from <room>: remove <N> cubes in <room>'s track from the game
  (swap|switch|trade|exchange) (places|positions|rooms) with <unit>: choose <unit>. Choose a room that holds that unit. Move that unit to your room. Move yourself to that room
  <evocation> (activate|attack) immediately: activate <evocation>
  <unit> (affected|hit) [this way]: <unit> that has taken damage this way
  <mage> in (their|his|her) [own] cell(s): <mage> in a cell
  (draw and resolve|reveal and resolve|resolve) the (next|top) event: draw an event
  draw an event and (resolve|apply) (it|its effect(s)): draw an event
  your mage: you
  <room> next to yours: <room> adjacent to your room
  (your room or the next one over|your room or the next room|your room or one next to it): a room within range 1
  discard <spell> (to|into) (your|their) memories: discard <spell>
  convert <N> of (their|his|her|its) damage: convert <N> damage on them
---
language: fr
phrases:
  tout le monde: chaque prétendant
  (quelqu'un|n'importe qui): un prétendant
  (le|) (mage|joueur|celui) (qui a|qui possède|qui détient|qui porte|avec|ayant|possédant|détenant) la Couronne: le porteur de la Couronne
  (le détenteur|le possesseur|porteur|détenteur) (de la|de|) Couronne: le porteur de la Couronne
  <joueur> (avoir|posséder|détenir|porter) (la|) Couronne: <joueur> est le porteur de la Couronne
  (avoir|posséder|détenir|porter) (la|) Couronne: être le porteur de la Couronne
  (prendre|gagner|récupérer|voler|piquer|obtenir) (la|) Couronne: prenez la Couronne
  (s'emparer de la|emparez-vous de la) Couronne: prenez la Couronne
  vous (aviez|possédiez|déteniez|portiez) déjà la Couronne: vous êtes le porteur de la Couronne et aucun joueur n'a perdu la Couronne de cette façon
  vous la (portez|portiez|possédez|possédiez) déjà: vous aviez déjà la Couronne
  # Where « la » could also be a card, these two tie, and the sentence is refused.
  vous la (possédez|possédiez) déjà: vous la possédez
  (le (joueur|mage) qui|celui qui|quiconque) perd la Couronne: chaque joueur qui a perdu la Couronne de cette façon
  (si|quand|lorsque) <unité> (bat|vainc|élimine) <mage>, <effet> et personne d'autre ne marque: si <unité> devait décompter la défaite de <mage>, <effet> à la place
  (si|quand|lorsque) <unité> (bat|vainc|élimine) <mage>, seul(e) <joueur> (gagne|marque) <N> PP: si <unité> devait décompter la défaite de <mage>, <joueur> gagne <N> PP à la place
  la lune <N> est levée: la lune est d'au moins <N>
  (invoc|invocation) <évocation>: invoquez <évocation>
  pioche <N>: piochez <N> sorts
  piocher <N> (sort(s)|carte(s)) (de|dans|depuis) (votre|son|leur) grimoire: piochez <N> sorts
  défausser (votre|sa|toute votre|toute sa|) main: défaussez chaque sort dans la main de <sujet>
  piocher <N> carte(s): piochez <N> sorts
  défausse <N>: défaussez <N> sorts
  (se déplacer|bouger|avancer) (de|de jusqu'à|jusqu'à|) <N> [salle(s)] [maximum]: déplacez-vous vers une salle à portée <N>
  (déplacement|mouvement) <N>: déplacez-vous vers une salle à portée <N>
  invoquer <évocation> ici: invoquez <évocation> dans la salle de <sujet>
  (retirer|enlever) <N> instabilité(s) (de|dans) <salle>: retirez <N> cubes sur la piste de <salle> de la partie
  (échanger|permuter) (votre|de|) (place|position|salle) avec [celle de] <unité>: choisissez <unité>. Choisissez une salle qui contient cette unité-là. Déplacez cette unité-là vers votre salle. Déplacez-vous vers cette salle-là
  <unité> (affecté(e)|touché(e)): <unité> qui a subi des dégâts de cette façon
  <mage> dans (sa|leur|leurs) [propre(s)] cellule(s): <mage> dans une cellule
  piocher (et (appliquez|appliquer|résolvez) les effets de|) (la prochaine carte|le prochain) événement: piochez un événement
  piocher (un|une carte) événement (et (appliquez|résolvez) (ses effets|son effet)|et (appliquez-le|résolvez-le)|de la phase lunaire en cours): piochez un événement
  piocher (les|) <N> [premières] [cartes] quête(s) [de la phase lunaire en cours]: piochez <N> quêtes
  les <N> premières cartes des sorts oubliés: les <N> cartes du dessus du paquet des sorts oubliés
  le deck des sorts oubliés: le paquet des sorts oubliés
  défausser <sort> dans (vos|ses|leurs) souvenirs: défaussez <sort>
  se défausser de (votre|sa|toute votre|toute sa) main: défaussez chaque sort dans la main de <sujet>
  votre mage: vous
  <unité> (avec|ayant) des cubes de dégâts: <unité> blessé
  (une|chaque|la) attaque de <unité> inflige <N> dégât(s) (supplémentaire(s)|de plus) [pour <unité 2>]: <unité> a +<N> en attaque [pour <unité 2>]
  convertir <N> de ses dégâts: convertissez <N> dégâts sur lui
  <effet> pour que <évocation> (puisse agir|agisse): <effet> pour activer <évocation>
