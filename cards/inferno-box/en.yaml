words:
  Barbariccia: Barbariccia/Barbariccia
  Malacoda: Malacoda/Malacoda
  Centauro: Centauro/Centauro
  Cerbero: Cerbero/Cerbero
  Farfarello: Farfarello/Farfarello
  Arpia: Arpia/Arpia
