kinds:
  moth: { is: creature, faces: [fed, hungry], has: { health: "number, required" } }
terms:
  fed <moth>: { if: that moth is tired }
  hungry <moth>: { if: that moth is not tired }
cards:
  - { name: Luna, kind: moth, cost: 1, attack: 1, fed: { health: 2 } }
