langue: en
mots:
  Arbalète à répétition: Repeating Crossbow
  Bouclier à pointes: Spiked Shield
  Grappin du contrebandier: Smuggler's Grapnel
  Encensoir de sœur Agathe: Sister Agatha's Censer
  Cœur de forge: Forge Heart
  « Clic, clac… et on recommence ! »: “Click, clack… and again!”
  Qui s'y frotte s'y pique.: Touch it and bleed.
  Il bat encore.: It still beats.
