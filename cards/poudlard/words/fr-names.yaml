# The articles that the names of cards take in French.
language: fr
words:
  Tour: une Tour
  Rosace: une Rosace
  Entrée de Poudlard: { noun: l'Entrée de Poudlard, article: true, gender: f }
  Grande Salle: { noun: la Grande Salle, article: true }
  Bibliothèque: { noun: la Bibliothèque, article: true }
  Infirmerie: { noun: l'Infirmerie, article: true, gender: f }
  Bureau du directeur: { noun: le Bureau du directeur, article: true }
  Salle sur Demande: { noun: la Salle sur Demande, article: true }
  Chambre des secrets: { noun: la Chambre des secrets, article: true }
  Cabane de Hagrid: { noun: la Cabane de Hagrid, article: true }
  Forêt interdite: { noun: la Forêt interdite, article: true }
  Saule cogneur: { noun: le Saule cogneur, article: true }
  Lac noir: { noun: le Lac noir, article: true }
  Terrain de Quidditch: { noun: le Terrain de Quidditch, article: true }
  Salle de Potions: { noun: la Salle de Potions, article: true }
  Salle de Métamorphose: { noun: la Salle de Métamorphose, article: true }
  Salle des Enchantements: { noun: la Salle des Enchantements, article: true }
  Salle de Défense: { noun: la Salle de Défense, article: true }
  Salle de Divination: { noun: la Salle de Divination, article: true }
  Serre de Botanique: { noun: la Serre de Botanique, article: true }
  Trappe: { noun: la Trappe, article: true }
  Cachot oublié: { noun: le Cachot oublié, article: true }
  Passage secret: { noun: le Passage secret, article: true }
  Poudlard Express: { noun: le Poudlard Express, article: true }
  Chaudron Baveur: { noun: le Chaudron Baveur, article: true }
  Apothicaire: { noun: l'Apothicaire, article: true }
  Comptoir des Cheminées: { noun: le Comptoir des Cheminées, article: true }
  Cabane hurlante: { noun: la Cabane hurlante, article: true }
  Ministère de la Magie: { noun: le Ministère de la Magie, article: true }
  Square Grimmaurd: { noun: le Square Grimmaurd, article: true }
  Terrier: { noun: le Terrier, article: true }
  Manoir Malefoy: { noun: le Manoir Malefoy, article: true }
  Cimetière: { noun: le Cimetière, article: true }
  Épée de Gryffondor: { noun: l'Épée de Gryffondor, article: true, gender: f }
  Phénix: { noun: le Phénix, article: true }
  Pierre philosophale: { noun: la Pierre philosophale, article: true }
  Cape d'invisibilité: { noun: la Cape d'invisibilité, article: true }
  Carte du Maraudeur: { noun: la Carte du Maraudeur, article: true }
  Retourneur de Temps: { noun: le Retourneur de Temps, article: true }
  Choixpeau: { noun: le Choixpeau, article: true }
  Balai de course: { noun: le Balai de course, article: true }
  Vif d'or: { noun: le Vif d'or, article: true }
  Clé volante: { noun: la Clé volante, article: true }
  Flûte: { noun: la Flûte, article: true }
  Miroir du Riséd: { noun: le Miroir du Riséd, article: true }
  Journal de Jedusor: { noun: le Journal de Jedusor, article: true }
  Crochet de serpent: { noun: le Crochet de serpent, article: true }
  Œuf d'or: { noun: l'Œuf d'or, article: true }
  Branchiflore: { noun: la Branchiflore, article: true }
  Coupe de Feu: { noun: la Coupe de Feu, article: true }
  Pensine: { noun: la Pensine, article: true }
  Prophétie: { noun: la Prophétie, article: true }
  Médaillon de Serpentard: { noun: le Médaillon de Serpentard, article: true }
  Coupe de Poufsouffle: { noun: la Coupe de Poufsouffle, article: true }
  Diadème de Serdaigle: { noun: le Diadème de Serdaigle, article: true }
  Bague des Gaunt: { noun: la Bague des Gaunt, article: true }
  Baguette de sureau: { noun: la Baguette de sureau, article: true }
  Pierre de résurrection: { noun: la Pierre de résurrection, article: true }
  Déluminateur: { noun: le Déluminateur, article: true }
  Mandragore: { noun: la Mandragore, article: true }
  Lanterne: { noun: la Lanterne, article: true }
  Cavalier d'échecs: { noun: le Cavalier d'échecs, article: true }
  Plume d'hippogriffe: { noun: la Plume d'hippogriffe, article: true }
  Troll des montagnes: { noun: le Troll des montagnes, article: true }
  Reine blanche: { noun: la Reine blanche, article: true }
  Basilic: { noun: le Basilic, article: true }
  Nuée de lutins: { noun: la Nuée de lutins, article: true }
  Souvenir de Jedusor: { noun: le Souvenir de Jedusor, article: true }
  Bourreau: { noun: le Bourreau, article: true }
  Loup-garou: { noun: le Loup-garou, article: true }
  Magyar à pointes: { noun: le Magyar à pointes, article: true }
  Strangulot: { noun: le Strangulot, article: true }
  Scroutt à pétard: { noun: le Scroutt à pétard, article: true }
  Faux Maugrey: { noun: le Faux Maugrey, article: true }
  Détraqueur: { noun: le Détraqueur, article: true }
  Brigade inquisitoriale: { noun: la Brigade inquisitoriale, article: true }
  Épouvantard: { noun: l'Épouvantard, article: true }
  Malédiction des Gaunt: { noun: la Malédiction des Gaunt, article: true }
  Inferius: { noun: l'Inferius, article: true }
  Ombre du médaillon: { noun: l'Ombre du médaillon, article: true, gender: f }
  Dragon des coffres: { noun: le Dragon des coffres, article: true }
  Rafleur: { noun: le Rafleur, article: true }
  Feudeymon: { noun: le Feudeymon, article: true }
  Géant: { noun: le Géant, article: true }
