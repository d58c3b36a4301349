pack: equipements
titre: Équipements
format: 1
langue: fr
étend: affrontements
