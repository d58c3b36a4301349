# Other ways to write this game's words. They are read, and the word itself is printed.
language: fr
synonyms:
  figure: [une figurine, une unité]
  enemy: un monstre
  deck: la pioche
  health: [les PV, un point de vie]
  armour: un bouclier
  battle: [un combat, une bataille]
  round: un round
  allied <hero>: un allié
  <target> in line: [<target> en ligne, <target> en ligne droite]
  <figure> take <N> damage: [prendre, recevoir]
  suffer <N> wound(s): subir
  heal <N> wound(s) [from <hero>]: [guérir, soigner <N> blessure(s) (de|sur) <hero>, soigner <hero> de <N> blessure(s)]
  gain <N> armour: [gagner <N> armure(s), gagner <N> point(s) de défense]
  give <N> poison to <figure>: [infliger, (donner|infliger) <N> poison(s) à <figure>]
  defeat <enemy>: [vaincre, abattre]
  recover <ability>: [reprendre, récupérer en main <ability>, récupérer <ability> en main]
  deal <N> damage to <figure>: renvoyer
  block <N> damage: [parer, réduire cette attaque de <N>]
  block all the damage: parer tous les dégâts
  cancel this attack: [annuler l'attaque, esquiver cette attaque, esquiver l'attaque]
  pull <figure> onto an adjacent square: attirer <figure> (au contact|à côté de vous|jusqu'à vous)
  move <N> square(s): [avancer de <N> case(s), effectuer <N> déplacement(s)]
  push <figure> <N> square(s): pousser
  swap places with <figure>: échanger (votre|sa|de) place avec <figure>
---
language: en
synonyms:
  square: [space, tile]
  enemy: monster
  armour: armor
  colour: color
  deck: draw pile
  discard pile: [discard, graveyard]
  health: [HP, life, hit point]
  battle: [fight, combat]
  allied <hero>: ally
  gain <N> armour: gain <N> (armor|block)
  recover <ability>: [retrieve, take back <ability>, take <ability> back]
  block <N> damage: reduce this attack by <N>
  block all the damage: block all damage
  cancel this attack: [cancel the attack, dodge this attack, dodge the attack]
  pull <figure> onto an adjacent square: pull <figure> next to you
  move <N> square(s): move <N> space(s)
  push <figure> <N> square(s): push <figure> <N> space(s)
  pull <figure> <N> square(s): pull <figure> <N> space(s)
