language: fr
kinds:
  créature:
    has:
      marque: un parmi côte, côté
cards:
  - name: Braise
    kind: sort
    effect: Détruisez une créature cote.
