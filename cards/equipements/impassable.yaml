# Impassable (Infranchissable): what it stops, and the terrain that has it.
language: en

kinds:
  entity:
    has:
      impassable: flag
  rock:
    is: terrain
    starts with:
      impassable: true
  portcullis:
    is: terrain
    rules: Impassable during the enemies' turn.
    rules (fr): Infranchissable pendant le tour des ennemis.
    rules means: During the enemies' turn, this portcullis is impassable.

terms:
  clear <square>:
    if: A square with nothing impassable on it.
    if (fr): Une case où rien n'est infranchissable.
    if means: there is no impassable entity on that square
  affectable <figure>:
    sense: affectable
    if: A hero or an enemy within the card's range. An ability or an equipment affects no other, even when it says “each”.
    if (fr): Un héros ou un ennemi à portée de la carte. Une capacité ou un équipement n'en affecte aucun autre, même s'il dit « chaque ».
    if means: >-
      (the source is not an ability and the source is not an equipment) or the source is not unable to reach that figure
      or there is no square that holds that figure or there is no square that holds you

rules:
  - text: "Whatever is impassable blocks both moves and effects: a target is in range only if a path of clear squares, all within the range, leads to it. Anyone else who finds themselves on its square must move 1 square as soon as they can."
    text (fr): "Ce qui est infranchissable arrête les déplacements et les effets : une cible est à portée seulement si un chemin de cases dégagées, toutes dans la portée, mène à elle. Quiconque se retrouve sur sa case doit se déplacer de 1 case dès que possible."
    means: As soon as a figure is on the square of an impassable entity other than that figure and there is a clear square adjacent to that figure, that figure moves 1 square.

invariants:
  - There is no figure that is on the square of an impassable entity other than it that can move 1 square.

patches:
  - term: reachable <square>
    set:
      if: that square is adjacent to the doer and that square is clear
  # A path tests only the squares between its ends, so an impassable figure can still be reached.
  - term: <target> reached from <origin> by <weapon>
    set:
      if: the target's square is covered by the weapon and there is a path from the origin to the target through clear squares covered by the weapon
  - term: remoteness of <square>
    set:
      is: the distance from that square to the hero with the shortest distance from that square through clear squares
