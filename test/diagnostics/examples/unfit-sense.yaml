verbs:
  scrap <creature>: { sense: gain, does: Destroy that creature. }
cards:
  - { name: Scrapper, kind: spell, effect: Scrap a creature. }
