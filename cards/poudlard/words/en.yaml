# The English names of the cards, and how English prints some words of the rules.
language: en
words:
  attack dice: { unit: attack die/attack dice }
  points: { unit: point(s) }
  ambush: { heading: Before your attack }
  riposte: { heading: After your attack }
  serial: { heading: Number }

  # squares.yaml
  Tour: Tower
  Rosace: Rosette
  Case Potion: Potion Square
  Case Sortilège: Spell Square
  Case Livre: Book Square
  Case Action: Action Square
  Case Événement: Event Square
  Case Duel: Duel Square
  Case Soin: Healing Square
  Case Festin: Feast Square
  Étal: Stall
  Entrée de Poudlard: { noun: the Hogwarts Entrance, article: true }
  Grande Salle: { noun: the Great Hall, article: true }
  Bibliothèque: { noun: the Library, article: true }
  Infirmerie: { noun: the Hospital Wing, article: true }
  Bureau du directeur: { noun: the Headmaster's Office, article: true }
  Salle sur Demande: { noun: the Room of Requirement, article: true }
  Chambre des secrets: { noun: the Chamber of Secrets, article: true }
  Cabane de Hagrid: Hagrid's Hut
  Forêt interdite: { noun: the Forbidden Forest, article: true }
  Saule cogneur: { noun: the Whomping Willow, article: true }
  Lac noir: { noun: the Black Lake, article: true }
  Terrain de Quidditch: { noun: the Quidditch Pitch, article: true }
  Salle de Potions: { noun: the Potions Classroom, article: true }
  Salle de Métamorphose: { noun: the Transfiguration Classroom, article: true }
  Salle des Enchantements: { noun: the Charms Classroom, article: true }
  Salle de Défense: { noun: the Defence Classroom, article: true }
  Salle de Divination: { noun: the Divination Classroom, article: true }
  Serre de Botanique: { noun: the Herbology Greenhouse, article: true }
  Trappe: { noun: the Trapdoor, article: true }
  Cachot oublié: { noun: the Forgotten Dungeon, article: true }
  Passage secret: { noun: the Secret Passage, article: true }
  Poudlard Express: { noun: the Hogwarts Express, article: true }
  Chaudron Baveur: { noun: the Leaky Cauldron, article: true }
  Ollivander: Ollivanders
  Fleury et Bott: Flourish and Blotts
  Gringotts: Gringotts
  Apothicaire: { noun: the Apothecary, article: true }
  Comptoir des Cheminées: { noun: the Floo Counter, article: true }
  Pré-au-Lard: Hogsmeade
  Cabane hurlante: { noun: the Shrieking Shack, article: true }
  Ministère de la Magie: { noun: the Ministry of Magic, article: true }
  Square Grimmaurd: Grimmauld Place
  Terrier: { noun: the Burrow, article: true }
  Manoir Malefoy: Malfoy Manor
  Godric's Hollow: Godric's Hollow
  Cimetière: { noun: the Graveyard, article: true }

  # characters.yaml
  Harry Potter: Harry Potter
  Hermione Granger: Hermione Granger
  Ron Weasley: Ron Weasley
  Ginny Weasley: Ginny Weasley
  Neville Londubat: Neville Longbottom
  Luna Lovegood: Luna Lovegood
  Cedric Diggory: Cedric Diggory
  Drago Malefoy: Draco Malfoy
  Harry: Harry
  Hermione: Hermione
  Ron: Ron
  Ginny: Ginny
  Neville: Neville
  Luna: Luna
  Cedric: Cedric
  Drago: Draco
  Crabbe: Crabbe
  Goyle: Goyle
  Cho: Cho
  Seamus: Seamus
  Lucius Malefoy: Lucius Malfoy
  Antonin Dolohov: Antonin Dolohov
  Corban Yaxley: Corban Yaxley
  Alecto Carrow: Alecto Carrow
  Bellatrix Lestrange: Bellatrix Lestrange
  Peter Pettigrow: Peter Pettigrew

  # spells.yaml
  Accio: Accio
  Alohomora: Alohomora
  Expelliarmus: Expelliarmus
  Stupéfix: Stupefy
  Protego: Protego
  Oubliette: Obliviate
  Lumos: Lumos
  Episkey: Episkey
  Portus: Portus
  Revelio: Revelio
  Reparo: Reparo
  Incendio: Incendio
  Reducto: Reducto
  Petrificus Totalus: Petrificus Totalus
  Confringo: Confringo
  Diffindo: Diffindo
  Riddikulus: Riddikulus
  Impedimenta: Impedimenta
  Spero Patronum: Expecto Patronum
  Revigor: Rennervate

  # potions.yaml
  Potion Wiggenweld: Wiggenweld Potion
  Polynectar: Polyjuice Potion
  Solution de Force: Strengthening Solution
  Fluide explosif: Exploding Fluid
  Felix Felicis: Felix Felicis
  Pimentine: Pepperup Potion
  Poussos: Skele-Gro
  Essence de dictame: Essence of Dittany
  Philtre de Paix: Draught of Peace
  Potion Tue-Loup: Wolfsbane Potion
  Amortentia: Amortentia
  Veritaserum: Veritaserum
  Goutte du Mort vivant: Draught of Living Death
  Potion de Ratatinage: Shrinking Solution
  Venin d'acromentule: Acromantula Venom
  Grand Mélange: Great Brew

  # books.yaml
  Mon premier chaudron: My First Cauldron
  Fioles et philtres: Phials and Philtres
  Traité des antidotes: Treatise on Antidotes
  Distillations savantes: Learned Distillations
  Allumettes et aiguilles: Matches and Needles
  Théières à pattes: Teapots with Legs
  Manuel des disparitions: Manual of Vanishings
  Devenir Animagus: Becoming an Animagus
  Plumes en vol: Feathers in Flight
  Charmes domestiques: Household Charms
  Poignet souple: Supple Wrist
  Enchantements muets: Silent Enchantments
  Petites bêtes sombres: Small Dark Beasts
  Parades et esquives: Parries and Dodges
  Atlas des maléfices: Atlas of Curses
  Mémoires d'Auror: Memoirs of an Auror
  Feuilles de thé: Tea Leaves
  Carnet de rêves: Dream Notebook
  Brumes du cristal: Mists of Crystal
  Almanach des présages: Almanac of Omens
  Rempoter sans crier: Repotting without Screams
  Herbier des marais: Marsh Herbal
  Lianes et épines: Vines and Thorns
  Flore carnivore: Carnivorous Flora

  # actions.yaml
  Poudre de Cheminette: Floo Powder
  Bonne réponse: Right Answer
  Devoir soigné: Careful Homework
  Camarade secouru: Friend in Need
  Sang-froid exemplaire: Cool Head
  Services rendus: Services to the School
  Rat de bibliothèque: Bookworm
  Chaudron impeccable: Spotless Cauldron
  Retard en cours: Late for Class
  Bavardage: Chatter
  Chaudron fondu: Melted Cauldron
  Escapade nocturne: Out after Dark

  # events.yaml
  Banquet: Banquet
  Colis par hibou: Owl Post
  Cheminée ramonée: Swept Chimney
  Vieille botte: Old Boot
  Escalier capricieux: Moving Staircase
  Chocogrenouille: Chocolate Frog
  Peeves: Peeves
  Fouille de Rusard: Filch's Search
  Cours de rattrapage: Remedial Class
  Cognard perdu: Rogue Bludger
  Révisions: Revision
  Troc de couloir: Corridor Trade
  Niffleur: Niffler
  Club de duel: Duelling Club

  # objects.yaml
  Épée de Gryffondor: { noun: the Sword of Gryffindor, article: true }
  Phénix: { noun: the Phoenix, article: true }
  Pierre philosophale: { noun: the Philosopher's Stone, article: true }
  Cape d'invisibilité: { noun: the Invisibility Cloak, article: true }
  Carte du Maraudeur: { noun: the Marauder's Map, article: true }
  Retourneur de Temps: { noun: the Time-Turner, article: true }
  Choixpeau: { noun: the Sorting Hat, article: true }
  Balai de course: { noun: the Racing Broom, article: true }
  Vif d'or: { noun: the Golden Snitch, article: true }
  Clé volante: { noun: the Winged Key, article: true }
  Flûte: { noun: the Flute, article: true }
  Miroir du Riséd: { noun: the Mirror of Erised, article: true }
  Journal de Jedusor: Riddle's Diary
  Crochet de serpent: { noun: the Serpent Fang, article: true }
  Œuf d'or: { noun: the Golden Egg, article: true }
  Branchiflore: { noun: the Gillyweed, article: true }
  Coupe de Feu: { noun: the Goblet of Fire, article: true }
  Pensine: { noun: the Pensieve, article: true }
  Prophétie: { noun: the Prophecy, article: true }
  Médaillon de Serpentard: Slytherin's Locket
  Coupe de Poufsouffle: Hufflepuff's Cup
  Diadème de Serdaigle: Ravenclaw's Diadem
  Bague des Gaunt: { noun: the Gaunt Ring, article: true }
  Baguette de sureau: { noun: the Elder Wand, article: true }
  Pierre de résurrection: { noun: the Resurrection Stone, article: true }
  Déluminateur: { noun: the Deluminator, article: true }
  Mandragore: { noun: the Mandrake, article: true }
  Lanterne: { noun: the Lantern, article: true }
  Cavalier d'échecs: { noun: the Chess Knight, article: true }
  Plume d'hippogriffe: { noun: the Hippogriff Feather, article: true }

  # missions.yaml
  Assommer le troll: Knock Out the Troll
  Endormir Touffu: Lull Fluffy to Sleep
  Gagner la partie d'échecs: Win at Chess
  Démasquer Quirrell: Unmask Quirrell
  Vaincre le Basilic: Defeat the Basilisk
  Capturer les lutins: Catch the Pixies
  Échapper à Aragog: Escape Aragog
  Effacer Jedusor: Erase Riddle
  Sauver Buck: Save Buckbeak
  Calmer le loup-garou: Calm the Werewolf
  Affronter le dragon: Brave the Dragon
  Plonger dans le lac: Dive into the Lake
  Traverser le labyrinthe: Cross the Maze
  Survivre au cimetière: Survive the Graveyard
  Confondre Croupton: Expose Crouch
  Repousser les Détraqueurs: Repel the Dementors
  Défier Ombrage: Defy Umbridge
  Protéger la salle secrète: Guard the Secret Room
  Garder la prophétie: Keep the Prophecy
  Chasser l'épouvantard: Banish the Boggart
  Briser la bague: Break the Ring
  Fuir les Inferi: Flee the Inferi
  Défendre le Terrier: Defend the Burrow
  Détruire le médaillon: Destroy the Locket
  Cambrioler Gringotts: Break into Gringotts
  Quitter le manoir: Escape the Manor
  Retrouver le diadème: Find the Diadem
  Abattre Nagini: Slay Nagini
  Tenir le château: Hold the Castle
  Vaincre Voldemort: Defeat Voldemort

  # enemies.yaml
  Troll des montagnes: { noun: the Mountain Troll, article: true }
  Touffu: Fluffy
  Reine blanche: { noun: the White Queen, article: true }
  Quirrell: Quirrell
  Basilic: { noun: the Basilisk, article: true }
  Nuée de lutins: { noun: the Pixie Swarm, article: true }
  Aragog: Aragog
  Souvenir de Jedusor: { noun: the Memory of Riddle, article: true }
  Bourreau: { noun: the Executioner, article: true }
  Loup-garou: { noun: the Werewolf, article: true }
  Magyar à pointes: { noun: the Hungarian Horntail, article: true }
  Strangulot: { noun: the Grindylow, article: true }
  Scroutt à pétard: { noun: the Blast-Ended Skrewt, article: true }
  Voldemort ressuscité: Voldemort Reborn
  Faux Maugrey: { noun: the False Moody, article: true }
  Détraqueur: { noun: the Dementor, article: true }
  Dolores Ombrage: Dolores Umbridge
  Brigade inquisitoriale: { noun: the Inquisitorial Squad, article: true }
  Augustus Rookwood: Augustus Rookwood
  Épouvantard: { noun: the Boggart, article: true }
  Malédiction des Gaunt: { noun: the Gaunt Curse, article: true }
  Inferius: { noun: the Inferius, article: true }
  Fenrir Greyback: Fenrir Greyback
  Ombre du médaillon: { noun: the Shade of the Locket, article: true }
  Dragon des coffres: { noun: the Vault Dragon, article: true }
  Rafleur: { noun: the Snatcher, article: true }
  Feudeymon: { noun: the Fiendfyre, article: true }
  Nagini: Nagini
  Géant: { noun: the Giant, article: true }
  Lord Voldemort: Lord Voldemort

  # The cards' notes
  On lance toujours au moins 1 dé.: A fighter always rolls at least 1 die.
  La résistance ne descend pas sous 2.: Resistance never drops below 2.
  La résistance ne dépasse pas 6.: Resistance never rises above 6.
  Une fiche marquée ne peut pas servir pour un jeton Mangemort.: A marked sheet cannot be used for a Death Eater token.
  L'effet de ce lieu ne s'applique pas.: The effect of that place does not apply.
