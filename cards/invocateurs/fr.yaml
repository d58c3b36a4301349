language: fr
words:
  "Black Rose Wars: Summoners' War": "Black Rose Wars : Guerres d'Invocateurs"
  variant: la variante
  war: guerre
  ordinary: ordinaire
  fusion: fusion
  chaotic: chaotique
  Inferno spells: sorts d'Inferno
  extraordinary summoners: invocateurs extraordinaires
  marker: un marqueur
  marker space: { noun: la case de marqueur, preposition: sur }
  marker reserve: la réserve de marqueurs
  decline: le déclin
  neighbour: la proche
  centre: le centre
  challenger: une assaillante
  defender: la défenseuse
  Waning <N>: Évocation en Déclin <N>

  swappable <marker>: <marker> échangeable(s)
  <neighbour> within <N> room(s) of <centre>: <neighbour> à <N> salle(s) au plus de <centre>
  hasten <evocation>: presser <evocation>
  fuse the lodges: fusionner les loges
  swap <marker>: permuter <marker>
  seize <evocation>: subjuguer <evocation>

  Lucifero: Lucifero
  Forgotten Spell 001: Sort Oublié 001
  Forgotten Spell 002: Sort Oublié 002
  Farfarello Marker: Marqueur Farfarello
  Mending Marker: Marqueur de guérison
  Arpia Marker: Marqueur Arpia
  Brood Marker: Marqueur de couvée
  Command Marker: Marqueur de commandement
  Landsknecht Marker: Marqueur Landsknecht
  Malacoda Marker: Marqueur Malacoda
  Centauro Marker: Marqueur Centauro
  Corruption Marker: Marqueur de corruption
  Cerbero Marker: Marqueur Cerbero
  Duel Marker: Marqueur de duel
