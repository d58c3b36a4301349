# A model-written mod, tried as a new user would. Its sheet is saved as French Excel saves it: Windows-1252, with semicolons.
pack: forge
format: 1
langue: fr
étend: equipements
