language: fr
words:
  Palude Stigia: { noun: le Marais du Styx, article: true }
  Draghignazzo: un Draghignazzo/Draghignazzo
  The Tar Boils: La poix bout
