pack: affrontements
titre: Affrontements
version: 1.0.0
format: 1
langue: fr
joueurs: 2 à 5
sorte des joueurs: héros
