pack: affrontements
titre: Affrontements
format: 1
langue: fr
joueurs: 2 à 5
sorte des joueurs: héros
