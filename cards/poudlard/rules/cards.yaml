# What players do with cards, points and tokens. A verb that says "the doer" also serves a Death Eater.
verbs:
  gain <N> point(s):
    sense: gain
    does: Add N to your House Cup points.
    does (fr): Votre total pour la Coupe des maisons augmente d'autant.
    does means: Increase your points by N.
  lose <N> point(s):
    sense: lose
    does: Take N from your House Cup points, to a minimum of 0.
    does (fr): Votre total pour la Coupe des maisons baisse d'autant, sans descendre sous 0.
    does means: Decrease your points by N.
  gain <N> HP:
    sense: [gain, heal]
    does: Add N to your HP, even beyond the number on your sheet.
    does (fr): Vos PV augmentent d'autant, même au-delà de la valeur de votre fiche.
    does means: Increase the doer's HP by N.
  return to health:
    logged: false
    does: Gain the HP that you lack, up to the number on your sheet.
    does (fr): Gagnez les PV qui vous manquent, jusqu'à la valeur de votre fiche.
    does means: |
      If you are the doer and there is a character in your sheet:
        Gain X HP, where X is the greater of 0 and (that character's HP minus your HP).
      Otherwise:
        Gain X HP, where X is the greater of 0 and (the doer's printed HP minus the doer's HP).
  <fighter> lose <N> HP:
    sense: [lose, damage]
    does: Take N from their HP, to a minimum of 0.
    does (fr): Ses PV baissent d'autant, sans descendre sous 0.
    does means: Decrease that fighter's HP by N.
  gain <N> Floo Powder:
    does: Take N powder tokens. On a tower, spend 1 to visit any place of the second annexe but the graveyard.
    does (fr): Prenez autant de jetons. Sur une tour, dépensez-en 1 pour visiter un lieu de la seconde annexe, sauf le cimetière.
    does means: Increase your powder by N.
  spend <N> Floo Powder:
    sense: pay
    does: Decrease your powder by N.
  gain <N> Portkey(s):
    does: Take N Portkey tokens. On the pitch, spend 1 to visit the graveyard.
    does (fr): Prenez autant de jetons. Sur le terrain de Quidditch, dépensez-en 1 pour visiter le cimetière.
    does means: Increase your portkeys by N.
  spend <N> Portkey(s):
    sense: pay
    does: Decrease your portkeys by N.

  draw <N> potion(s):
    one at a time: true
    does: Each card comes from the top of the Potion deck, into your hand.
    does (fr): Chaque carte passe du dessus de la pioche Potion à votre main.
    does means: Put the top card of the potion deck into the doer's hand.
  draw <N> spell(s):
    one at a time: true
    does: Each card comes from the top of the Spell deck, into your hand.
    does (fr): Chaque carte passe du dessus de la pioche Sortilège à votre main.
    does means: Put the top card of the spell deck into the doer's hand.
  draw <N> book(s):
    one at a time: true
    does: Each card comes from the top of the Book deck, into your hand.
    does (fr): Chaque carte passe du dessus de la pioche Livre à votre main.
    does means: Put the top card of the book deck into the doer's hand.
  draw <N> mission(s):
    one at a time: true
    does: Each card comes from the top of the Mission deck, and lies face up with your other missions.
    does (fr): Chaque carte vient du dessus de la pioche Mission et rejoint vos autres missions, face visible.
    does means: Put the top card of the mission deck into your agenda.
  draw <N> event(s):
    one at a time: true
    does: Each card drawn from the Event deck is revealed and applied at once, then goes under the deck.
    does (fr): Chaque carte tirée de la pioche Événement est révélée, appliquée aussitôt, puis remise sous la pioche.
    does means: |
      Put the top event of the event deck into the arena.
      Reveal that event.
      Resolve that event's effect.
      Put away that event.
  draw <N> action(s):
    one at a time: true
    does: Each card drawn from the Action deck is revealed and applied at once, then goes under the deck unless it says to keep it.
    does (fr): Chaque carte tirée de la pioche Action est révélée, appliquée aussitôt, puis remise sous la pioche, sauf si elle dit de la garder.
    does means: |
      Put the top action of the action deck into the arena.
      Reveal that action.
      Resolve that action's effect.
      If that action is in the arena, put away that action.
  keep <action>:
    does: Put it in your bag.
    does (fr): Mettez-la dans votre sac.
    does means: Put that action into your bag.

  discard <card in the doer's hand>:
    sense: discard
    does: Put it under the deck that it came from.
    does (fr): Remettez-la sous la pioche d'où elle vient.
    does means: Put away that card.
  put away <card>:
    logged: false
    does: |
      If that card is a potion, put that card under the potion deck.
      If that card is a spell, put that card under the spell deck.
      If that card is a book, put that card under the book deck.
      If that card is an event, put that card under the event deck.
      If that card is an action, put that card under the action deck.
      If that card is a pupil, put that card under the duel deck.
      If that card is an enemy, put that card under the combat deck.
      If that card is a mission, put that card under the mission deck.
      If that card is a Death Eater, put that card into the reserve.

  <fighter called caster> play <magic card in the doer's hand>:
    sense: play
    noun: casting
    does: Apply the potion or the spell, then put it under its deck. Whoever plays it is its caster or its drinker. An offensive card takes the place of your attack roll; after a defensive one, you still attack.
    does (fr): Appliquez la potion ou le sortilège, puis remettez la carte sous sa pioche. Celui qui la joue en est le lanceur ou le buveur. Une carte offensive remplace votre jet d'attaque ; après une carte défensive, vous attaquez quand même.
    does means: |
      Put that magic card into the arena.
      Resolve that magic card's effect.
      Put away that magic card.

rules:
  # Powder is a count; the kept cards stand for the last of it.
  - text: An Action card kept as powder goes under its deck once that powder is spent or stolen.
    text (fr): Une carte Action gardée comme poudre retourne sous sa pioche quand cette poudre est dépensée ou volée.
    means: As soon as a player's powder is less than the number of actions in that player's bag, put away an action in that player's bag.
