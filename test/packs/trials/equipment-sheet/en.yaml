langue: en
mots:
  « Clic, clac… et on recommence ! »: “Click, clack… and again!”
  Qui s'y frotte s'y pique.: Touch it and bleed.
  Il bat encore.: It still beats.
