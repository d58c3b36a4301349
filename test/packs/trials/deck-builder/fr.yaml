language: fr
words:
  Wax and Wing: Cire et Ailes
  honey: un miel
  garden: un jardin
  pest: un nuisible
  helper: un auxiliaire
  attack: une attaque
  reaction: une réaction
  fixture: une installation
  coins: les pièces
  actions: les actions
  buys: les achats
  turns taken: les tours joués
  cost: le coût
  points: les points
  effect: un effet
  rare: rare
  supply: la réserve
  cart: la charrette
  row: l'étal
  compost: le compost
  deck: la pioche
  hand: la main
  play area: la zone de jeu
  discard pile: la défausse
  turn: le tour
  work phase: la phase de travail
  market phase: la phase de marché
  available <card>: <card> disponible
  score of <player>: le score de <player>
  get <N> coin(s): gagner <N> pièce(s)
  get <N> action(s): gagner <N> action(s)
  get <N> buy(s): gagner <N> achat(s)
  draw <N> card(s): piocher <N> carte(s)
  discard <card>: défausser <card>
  trash <card>: écarter <card>
  gain <card>: recevoir <card>
  play <card>: jouer <card>
  use <helper>: employer <helper>
  buy <card>: acheter <card>
  sting <player>: piquer <player>
  infest <player>: infester <player>
  Drop: une Goutte
  Jar: un Pot
  Cask: un Fût
  Window Box: une Jardinière
  Orchard: un Verger
  Mite: un Acarien
  Wild Meadow: Prairie sauvage
  Forager: Butineuse
  Veil: Voile
  Smoker: Enfumoir
  Hornet: Frelon
  Robber Bee: Abeille pillarde
  Waggle Dance: Danse frétillante
  Joiner: Menuisier
  Grafter: Greffeur
  Winter Store: Provisions d'hiver
  Guard Bee: Gardienne
  Honey Fair: Foire au miel
  Scout Bee: Éclaireuse
