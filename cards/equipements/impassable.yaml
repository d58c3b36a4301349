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
    rules: During the enemies' turn, this portcullis is impassable.

terms:
  clear <square>:
    if: there is no impassable entity on that square

rules:
  - As soon as a figure is on the square of an impassable entity other than that figure and there is a clear square adjacent to that figure, that figure moves 1 square.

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
