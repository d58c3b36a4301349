pack: equipements
titre: Équipements
version: 1.0.0
format: 1
langue: fr
étend: affrontements
