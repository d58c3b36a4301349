# A stand-in: the booklet shows no board. Each line joins every square to the next.
langue: fr
plateau:
  zone: board
  graphe:
    # Ground floor
    - [Entrée de Poudlard, Case Action 1, Rosace 1, Tour 1, Grande Salle]
    - [Grande Salle, Case Potion 1, Rosace 2, Tour 2, Case Sortilège 1, Salle de Métamorphose]
    - [Salle de Métamorphose, Case Événement 1, Tour 3, Rosace 3, Bibliothèque]
    - [Bibliothèque, Case Livre 1, Rosace 4, Tour 4, Infirmerie]
    - [Infirmerie, Case Sortilège 2, Tour 5, Rosace 5, Case Duel 1, Entrée de Poudlard]
    # Dungeons
    - [Grande Salle, Tour 6, Case Potion 2, Rosace 6, Salle de Potions]
    - [Salle de Potions, Case Action 2, Cachot oublié, Tour 7, Rosace 7, Chambre des secrets]
    - [Chambre des secrets, Case Soin 1, Rosace 8, Tour 8, Case Potion 3, Salle de Métamorphose]
    # Upper floors
    - [Bibliothèque, Case Sortilège 3, Rosace 9, Tour 9, Salle des Enchantements]
    - [Salle des Enchantements, Case Action 3, Tour 10, Rosace 10, Case Livre 2, Salle de Divination]
    - [Salle de Divination, Case Événement 2, Rosace 11, Tour 11, Bureau du directeur]
    - [Bureau du directeur, Case Soin 2, Case Sortilège 4, Tour 12, Rosace 12, Salle sur Demande]
    - [Salle sur Demande, Case Potion 4, Tour 13, Rosace 13, Salle de Défense]
    - [Salle de Défense, Case Duel 2, Trappe, Case Action 4, Infirmerie]
    - [Salle des Enchantements, Case Livre 3, Case Événement 3, Case Duel 3, Salle de Défense]
    # Grounds
    - [Entrée de Poudlard, Case Sortilège 5, Tour 14, Rosace 14, Serre de Botanique]
    - [Serre de Botanique, Case Potion 5, Rosace 15, Tour 15, Cabane de Hagrid]
    - [Cabane de Hagrid, Case Action 5, Case Soin 3, Case Événement 4, Forêt interdite]
    - [Forêt interdite, Tour 16, Rosace 16, Case Sortilège 6, Saule cogneur]
    - [Saule cogneur, Passage secret, Case Festin 1, Case Action 6, Lac noir]
    - [Lac noir, Rosace 17, Tour 17, Case Duel 4, Terrain de Quidditch]
    - [Terrain de Quidditch, Case Livre 4, Case Soin 4, Entrée de Poudlard]
    - [Terrain de Quidditch, Case Potion 6, Rosace 18, Tour 18, Case Sortilège 7, Salle de Potions]
    - [Saule cogneur, Case Événement 5, Case Festin 2, Bureau du directeur]
    # Annexe 1, the chemin de Traverse
    - [Entrée de Poudlard, Poudlard Express, Chaudron Baveur]
    - [Chaudron Baveur, Étal 1, Ollivander, Fleury et Bott, Étal 2, Gringotts]
    - [Gringotts, Apothicaire, Étal 3, Comptoir des Cheminées, Chaudron Baveur]
    # Annexe 2, where no path leads
    - [Pré-au-Lard]
    - [Cabane hurlante]
    - [Ministère de la Magie]
    - [Square Grimmaurd]
    - [Terrier]
    - [Manoir Malefoy]
    - [Godric's Hollow]
    - [Cimetière]
