# A format 1 mod with French keys, and a patch of every sort.
pack: tempete
titre: Tempête
format: 1
langue: fr
étend: ../lighthouse@^1.1

plateau:
  zone: sea
  lieux: cove
  hexagones: [[Cap, Anse], [Récif, Passe, Môle]]

sortes:
  épave:
    est: card
    a: { butin: "nombre de 0 à 9, obligatoire", fouillée: indicateur }
    commence avec: { butin: 2 }
    se trouve dans: quay
    se souvient: oui
    numéroté: oui
    règles: Au début de votre tour, gagnez 1 pièce.

zones:
  cale: { par: joueur, vue par: propriétaire, reconstituée depuis: coffre }

verbes:
  piller <épave>:
    exige: le butin de cette épave est au moins 1
    fait: Gagnez X pièces, X étant le butin de cette épave. Fixez le butin de cette épave à 0.

mots-clés:
  Vigie: { signifie: "Chaque fois qu'un bateau sombre, piochez une carte." }

déroulement:
  phases:
    - { nom: aube, avant: round, début: Chaque joueur gagne 1 pièce. }
    - { nom: veillée, après: round, pour: chaque joueur, fin: Augmentez votre renom de 1. }

cartes:
  - { nom: Carcasse, sorte: épave, coût: 0, exemplaires: 2, règles: Vigie. }

retouches:
  - { carte: Sloop, fixer: { coût: 0 }, ajouter: { règles: Vigie. }, retirer: [note] }
  - { carte: Mermaid, retirer: oui }
  - { cartes: { pack: lighthouse, sorte: relic }, fixer: { coût: 5 } }
  - { verbe: stow <card>, ajouter: { fait: Augmentez votre renom de 2. } }
  - { mot-clé: Toll, fixer: { signifie: "Chaque fois que vous piochez une carte, gagnez N pièces." } }
  - { terme: cheap <card>, fixer: { si: le coût de cette carte est au plus 2 } }
  - règle: As soon as a player has at least 25…
    fixer: Dès qu'un joueur a au moins 15 pièces, ce joueur gagne la partie.
  - { sorte: keeper, fixer: { commence avec: { renown: 3 } } }
  - { zone: attic, fixer: { vue par: personne } }
  - { option: purse, fixer: { par défaut: 4 } }
  - { table: tariff, ajouter: { lignes: [{ tide: high, bounty: 7 }] } }
  - { phase: turn, fixer: { début: Gagnez 3 pièces. } }
  - { déroulement: mise en place, fixer: Chaque joueur gagne 2 pièces. }
  - { scénario: The grid gives distances, retirer: oui }

scénarios:
  - nom: Les retouches changent cartes, termes, sortes, options, tables et zones
    étiquettes: [retouches]
    soit: Sloop et Barge sont sur le quai d'Ann. Sextant est dans le grenier.
    étapes:
      - vérifier: Le coût de Sloop est 0. Sloop a Vigie. Le coût de Sextant est 5. Barge est modeste.
      - vérifier: Le renom d'Ann est 3. La bourse est 4. Le nombre de tarifs est 3. Ann ne voit pas Sextant.
      - vérifier: La distance entre Cap et Môle est 2.

  - nom: Les retouches changent verbes, mots-clés et règles
    soit: Barge est sur le quai d'Ann. Sextant et Salvage sont dans la pioche d'Ann.
    étapes:
      - forcer: Piochez 2 cartes. Rangez une carte.
        choisir: [Sextant]
      - vérifier: Ann a 4 pièces. Le renom d'Ann est 5.
      - forcer: Gagnez 11 pièces.
      - vérifier: Ann a gagné la partie pendant la partie.

  - nom: Les phases ajoutées prennent leur place
    mise en place: oui
    graine: 1
    étapes:
      - vérifier: Ann a 6 pièces. Bob a 3 pièces.
      - faire: Ann termine le tour.
      - faire: Bob termine le tour.
      - vérifier: Le renom de Bob est 4. Bob a 7 pièces.

  - nom: Une carte du classeur se joue
    soit: Ann a 1 pièce. Razzia est dans la main d'Ann. Carcasse est sur le quai de Bob.
    étapes:
      - faire: Ann joue Razzia.
      - vérifier: Ann a 2 pièces. Le butin de Carcasse est 0.
