// The help of each command in French, by the name of the command, then of its argument or its option.

type Descriptions = Readonly<Record<string, string>>;

/** What several commands share. A command's own line wins. */
export const SHARED_HELP: Descriptions = {
  pack: "un dossier, un pack fourni ou un paquet installé",
  "--with": "pose un mod sur le pack (répétable)",
  "--lang": "la langue du résultat et des messages",
  "--json": "écrit un seul document JSON sur la sortie standard",
  "--option": "règle une option du jeu (répétable)",
  "--playouts": "combien de parties le robot search imagine à chaque décision",
  "--players": "combien de places remplir",
  "--version": "affiche le numéro de version",
};

/** The key "" holds what the command does. */
export const FRENCH_HELP: Readonly<Record<string, Descriptions>> = {
  cartouche: { "": "Le texte d'une carte est son programme." },
  init: {
    "": "crée un jeu à partir du jeu d'exemple, ou un mod",
    folder: "un dossier nouveau ou vide",
    "--extends": "crée un mod de ce pack, avec une carte et un scénario",
  },
  check: { "": "signale toutes les erreurs d'un pack", "--fix": "corrige celles qui n'ont qu'une correction sûre" },
  build: { "": "compile un pack en TypeScript typé et en JavaScript", "--out": "où écrire" },
  test: {
    "": "joue les scénarios d'un pack",
    "--filter": "seulement ceux dont le nom ou une étiquette contient ce texte",
    "--inherited": "joue aussi les scénarios des packs qu'il étend",
  },
  text: { "": "affiche le texte imprimé de chaque carte" },
  words: {
    "": "montre ce que l'on peut dire dans ce jeu, avec des exemples",
    word: "seulement ce mot, avec son sens et tous ses emplois",
  },
  explain: {
    "": "montre comment les phrases d'une carte ont été lues",
    pack: "le pack, que l'on peut omettre pour le dossier courant",
    card: "le nom ou l'identifiant de la carte",
  },
  translate: {
    "": "réécrit un pack dans l'autre langue, en gardant ses commentaires",
    "--to": "la langue dans laquelle l'écrire",
    "--out": "un dossier nouveau ou vide, hors du pack",
  },
  export: {
    "": "écrit les cartes d'un pack dans un tableau qui se relit à l'identique",
    "--out": "un fichier .csv, .tsv ou .xlsx, hors du pack",
    "--separator": "ce qui sépare les cellules d'un fichier .csv",
    "--inherited": "ajoute les cartes des packs qu'il étend",
  },
  print: {
    "": "produit une aide de jeu, des cartes à découper, une page web, des images ou un paquet virtuel",
    "--lang": "la langue de ce qui est imprimé",
    "--as": "ce qu'il faut produire",
    "--out": "le fichier à écrire, ou le dossier pour png et tts (par défaut : sous out/)",
    "--kind": "seulement les cartes de cette sorte (répétable)",
    "--card": "seulement cette carte (répétable)",
    "--own": "seulement les cartes que le pack ajoute à ceux qu'il étend ; avec --with, celles des mods",
    "--no-invented": "omet les cartes entièrement inventées",
    "--since": "seulement ce qui diffère de cette ancienne copie, avec la liste de ce qu'il faut retirer",
    "--one-each": "un seul exemplaire de chaque carte",
    "--paper": "la feuille, ou une page par carte (par défaut : a4)",
    "--duplex": "ajoute les dos, pour une feuille qui se retourne sur ce bord",
    "--offset": "décale les dos, en millimètres : 1.5,-0.5",
    "--bleed": "le fond perdu, imprimé au-delà de la coupe : 3mm, 1/8in",
    "--printer": "la page et le fond perdu d'un imprimeur",
    "--dpi": "la résolution des png (par défaut : 300)",
    "--base-url": "l'adresse où seront hébergées les images de tts",
    "--ink-saving": "fonds blancs et cadres fins",
    "--force": "écrit même si un texte ne tient pas",
  },
  diff: {
    "": "montre ce qui change entre deux packs, ou ce que change un mod",
    old: "l'ancien pack ; seul, un mod à comparer à ce qu'il étend",
    new: "le nouveau pack",
  },
  play: {
    "": "joue une partie dans le terminal, entre personnes et robots",
    "--seats": "qui joue, comme dans Ann,Bob=search,random (par défaut : vous, puis des robots)",
    "--bot": "le robot des autres places, et des conseils",
    "--seed": "la même graine donne les mêmes mélanges et les mêmes dés",
    "--save": "où garder la partie (par défaut : un nouveau fichier dans .cartouche/saves)",
    "--load": "reprend une partie sauvegardée",
  },
  studio: {
    "": "crée, montre, essaie et imprime des cartes dans un navigateur",
    "--port": "le port d'écoute (4810, ou sinon un port libre)",
    "--no-open": "n'ouvre pas de navigateur",
  },
  lsp: {
    "": "lance le serveur de langage, pour un éditeur",
    "--stdio": "communique par l'entrée et la sortie standard, le seul moyen possible",
  },
  simulate: {
    "": "fait jouer des parties entières à des robots, et fait le bilan de chaque carte",
    "--games": "combien de parties jouer",
    "--seed": "la même graine donne les mêmes parties",
    "--bot": "random, goals ou search ; plusieurs, séparés par des virgules, prennent les places à tour de rôle",
    "--against": "compare à une autre version, sans les mods, sur les mêmes graines",
    "--against-seed": "donne d'autres graines à cette version",
    "--out": "écrit aussi le bilan, en .html ou en .json",
    "--limit": "une partie qui dépasse ce nombre de décisions est enlisée",
    "--no-audit": "ne vérifie pas les invariants et les cartes après chaque coup",
    "--saves": "où écrire la sauvegarde de chaque partie qui échoue",
    "--workers": "combien de fils d'exécution employer (par défaut : un par cœur)",
    "--shard": "joue une part des parties, et l'écrit en JSON",
    "--merge": "fait le bilan des parts d'une simulation répartie",
  },
};
