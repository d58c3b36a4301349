# The cards' names and notes in English, then the genders of the French names.
language: en
words:
  Équipements: Equipment
  Fiole caustique: Caustic Vial
  Cet effet n'est résolu qu'à la fin du tour de l'ennemi choisi.: This effect is not resolved until the chosen enemy's turn ends.
  Sceptre d'absorption: Sceptre of Absorption
  Bottes à poudre: Powder Boots
  Gourde d'eau-de-vie: Brandy Flask
  Lanterne sourde: Dark Lantern
  Grappin: Grappling Hook
  Chausse-trapes: Caltrops
  Sablier fêlé: Cracked Hourglass
  Celui d'un autre héros convient aussi.: Another hero's will do as well.
  Rocher de poche: Pocket Boulder
  Ajoutez de l'eau. Reculez.: Add water. Stand back.
  Besace sans fond: Bottomless Satchel
  Dé pipé: Loaded Die
  Gantelet à piston: Piston Gauntlet
  Hache du bourreau: Headsman's Axe
  Baliste de poing: Hand Ballista
  Cuirasse à pointes: Spiked Cuirass
  Pierre à aiguiser: Whetstone
  Cor de guerre: War Horn
  Calice de sang: Blood Chalice
  Baril de poudre: Powder Keg
  La mèche ne reconnaît pas ses amis.: The fuse does not know its friends.
  Sarbacane: Blowpipe
  Cape de brume: Mist Cloak
  Filet lesté: Weighted Net
  Arc long: Longbow
  Boomerang: Boomerang
  Éperons du vent: Wind Spurs
  Carquois du glaneur: Gleaner's Quiver
  Pavois: Pavise
  Bouclier à ressort: Spring Shield
  Miroir de passage: Passage Mirror
  Encensoir: Censer
  Orbe de givre: Frost Orb
  Grimoire enchaîné: Chained Grimoire
  Étendard: Standard
  L'Étranger: The Stranger
  Vous ne choisissez aucun autre équipement.: You pick no other equipment.
  Tirer: Shoot
  Pistolet à barillet: Revolver
  Pistolet caché: Hidden Pistol
  Cette carte est votre carte Adepte.: This is your adept card.
  L'Artificière: The Artificer
  Choisissez vos 3 explosifs parmi les 12, et un seul autre équipement.: Pick your 3 explosives from the 12, and only one other piece of equipment.
  Atelier de fortune: Makeshift Workshop
  Sac d'explosifs: Bag of Explosives
  Pétard: Firecracker
  Bombe à mitraille: Shrapnel Bomb
  Fumigène: Smoke Pot
  Bombe collante: Sticky Bomb
  Grenade aveuglante: Flash Grenade
  Boule de miasmes: Miasma Ball
  Mine: Mine
  Fusée: Rocket
  Charge de recul: Recoil Charge
  Bombe à souffle: Concussion Bomb
  Feu grégeois: Greek Fire
  Bombe surprise: Surprise Bomb
  Mise au point: Fine Tuning
  Tir d'instinct: Snap Shot
  Coup de crosse: Pommel Blow
  Mouvement perpétuel: Perpetual Motion
  Embuscade: Ambush
  Posture du roc: Rock Stance
  Rouilleur: Rustling
  Feu follet: Will-o'-the-Wisp
  Porte-bouclier: Shield Bearer
  Gargouille: Gargoyle
  Golem de pierre: Stone Golem
  Chasseur de reliques: Relic Hunter
  Le Profané: The Profaned
  Bénédiction purifiante: Cleansing Blessing
  Commandement: Command
  Réveil impie: Unholy Awakening
  Onde noire: Black Wave
  Emprise: Grasp
  Mur d'os: Wall of Bones
  Couronne d'épines: Crown of Thorns
  Fers du pénitent: Penitent's Shackles
  Masque sans yeux: Eyeless Mask
  Dague parjure: Oathbreaker's Dagger
  Cœur de cendre: Heart of Ash
  Défilé: Gorge
  Ruines: Ruins
  Poterne: Postern
  Sanctuaire: Sanctuary
  Éboulis: Scree
---
langue: fr
mots:
  Fiole caustique: une Fiole caustique
  Sceptre d'absorption: un Sceptre d'absorption
  Gourde d'eau-de-vie: une Gourde d'eau-de-vie
  Lanterne sourde: une Lanterne sourde
  Grappin: un Grappin
  Sablier fêlé: un Sablier fêlé
  Rocher de poche: un Rocher de poche
  Besace sans fond: une Besace sans fond
  Dé pipé: un Dé pipé
  Gantelet à piston: un Gantelet à piston
  Hache du bourreau: une Hache du bourreau
  Baliste de poing: une Baliste de poing
  Cuirasse à pointes: une Cuirasse à pointes
  Pierre à aiguiser: une Pierre à aiguiser
  Cor de guerre: un Cor de guerre
  Calice de sang: un Calice de sang
  Baril de poudre: un Baril de poudre
  Sarbacane: une Sarbacane
  Cape de brume: une Cape de brume
  Filet lesté: un Filet lesté
  Arc long: un Arc long
  Boomerang: un Boomerang
  Carquois du glaneur: un Carquois du glaneur
  Pavois: un Pavois
  Bouclier à ressort: un Bouclier à ressort
  Miroir de passage: un Miroir de passage
  Encensoir: un Encensoir
  Orbe de givre: un Orbe de givre
  Grimoire enchaîné: un Grimoire enchaîné
  Étendard: un Étendard
  Pistolet à barillet: un Pistolet à barillet
  Pistolet caché: un Pistolet caché
  Atelier de fortune: un Atelier de fortune
  Sac d'explosifs: un Sac d'explosifs
  Pétard: un Pétard
  Bombe à mitraille: une Bombe à mitraille
  Fumigène: un Fumigène
  Bombe collante: une Bombe collante
  Grenade aveuglante: une Grenade aveuglante
  Boule de miasmes: une Boule de miasmes
  Mine: une Mine
  Fusée: une Fusée
  Charge de recul: une Charge de recul
  Bombe à souffle: une Bombe à souffle
  Feu grégeois: un Feu grégeois
  Bombe surprise: une Bombe surprise
  Mise au point: une Mise au point
  Tir d'instinct: un Tir d'instinct
  Coup de crosse: un Coup de crosse
  Mouvement perpétuel: un Mouvement perpétuel
  Embuscade: une Embuscade
  Posture du roc: une Posture du roc
  Rouilleur: un Rouilleur
  Feu follet: un Feu follet
  Porte-bouclier: un Porte-bouclier
  Gargouille: une Gargouille
  Golem de pierre: un Golem de pierre
  Chasseur de reliques: un Chasseur de reliques
  Bénédiction purifiante: une Bénédiction purifiante
  Commandement: un Commandement
  Réveil impie: un Réveil impie
  Onde noire: une Onde noire
  Emprise: une Emprise
  Mur d'os: un Mur d'os
  Couronne d'épines: une Couronne d'épines
  Masque sans yeux: un Masque sans yeux
  Dague parjure: une Dague parjure
  Cœur de cendre: un Cœur de cendre
  Défilé: un Défilé
  Poterne: une Poterne
  Sanctuaire: un Sanctuaire
  Éboulis: un Éboulis
  Tirer: { nom: un Tirer, pluriel: Tirer }
  Bottes à poudre: { nom: les Bottes à poudre, genre: f }
  Chausse-trapes: { nom: les Chausse-trapes, genre: f }
  Éperons du vent: les Éperons du vent
  Fers du pénitent: les Fers du pénitent
  Ruines: { nom: les Ruines, genre: f }
