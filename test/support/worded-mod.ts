// A model-written mod of the starter, with phrases, reminders, a sense, a subject and a target.
export const WORDED_MOD = `pack: mod
format: 1
extends: starter
kinds:
  trick:
    is: spell
    target: an enemy creature
  totem:
    is: creature
    subject: this totem
verbs:
  zap <creature>:
    sense: stun
    does: Deal 1 damage to that creature.
phrases:
  # Said of the dying.
  "Last Words: <effect>": When this creature dies, <effect>
  big <creature>: <creature> costing 3 or more
  <totem> of mine: <totem> you control
  cycle <N>: draw <N> cards. Discard <N> cards
  smite <creature>: zap <creature>
  end the hunt: destroy a Pup
cards:
  - name: Pup
    kind: creature
    cost: 1
    attack: 1
    health: 1
    rules: "Last Words: draw a card (a parting <b>gift</b>)."
  - name: Blast
    kind: trick
    cost: 1
    effect: Smite a big creature (it tingles). Draw a card. (Thunder comes after.)
  - name: Bolt
    kind: trick
    cost: 1
    effect: 2 damage. Cycle 2.
  - name: Wild
    kind: spell
    cost: 1
    effect: |
      Choose one (think well):
        - Stun a totem of mine (ouch).
        - End the hunt.
---
language: fr
words:
  trick: une ruse
  totem: un fétiche
  zap <creature>: foudroyer <creature>
  Pup: le Chiot
  Blast: Explosion
  Bolt: Éclair vif
  Wild: Sauvage
phrases:
  <totem> à moi: <totem> que vous contrôlez
`;
