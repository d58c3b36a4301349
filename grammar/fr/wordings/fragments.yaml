# Orders with no sentence around them, as a spreadsheet has them.
step:
  - ["<thing> <whole:step>", "=headedOnce", "Un mage -1 PP", 2.0]
  - ["<thing> <whole:steps>", "=headed", "Chaque mage piochez un sort, +1 perilium", 2.0]
  - ["<range> (:|-|—) <whole>", "=ranged", "Portée 3 : 2 poison"]
  - ["<order> (à|sur|→|,|) <thing>", "=aimedAt", "2 dgts tous ennemis adjacents", 1.2]
  - ["<step> (pour|à) <thing>", "=doneFor", "+1 PP à chaque mage", 2.0]
  - ["<step> \\( <thing> \\)", "=doneFor", "Infligez 1 dégât à un mage, perilium -1 (cible)", 1.5]
  - ["<bonus> <duration>", "<sujet> gagne <bonus> <duration>", "+1 attaque ce tour", 1.2]
  - ["<duration> $TO <bonus>", "<sujet> gagne <bonus> <duration>", "Ce tour : +1 attaque", 1.2]
  - ["<thing> (:|) <bonus> <duration>", "<thing> gagne <bonus> <duration>", "Un démon : +1 attaque ce tour", 1.1]
  - ["<condition> $TO <whole>", "si <condition>, <whole>", "4+ blessures : piochez 2 cartes", 1.2]
  - ["<N> <unit> → <whole>", "payez <N> <unit> pour <whole>", "1 PP -> piochez 2 sorts", 0.5]
  - ["dégât(s) = <amount> (,|à|sur|→) <thing>", "infligez des dégâts à <thing> égaux à <amount>", "dégâts = votre armure, ennemi adjacent"]
  - ["dégât(s) = <amount>", "infligez des dégâts à <cible> égaux à <amount>", "dégâts = votre armure"]
  - ["<target> (=|→|à) <amount>", "fixez <target> à <amount>", "Perilium = 0"]
  - ["se soigne [de] <N> [dégât(s)]", "<sujet> se soigne de <N>", "Après attaque : se soigne de 1.", 0.5]
steps:
  - ["<thing> $TO <whole>", "=headed", "Ennemi adjacent : 2 dégâts"]
  - ["<range> [,] <thing> $TO <whole>", "=headed", "Portée 2, 1 unité : 2 dgts"]
  - ["<steps> ([,|.] <range>|\\( <range> \\))", "=ranged", "3 dégâts, portée 1", 1.2]
  - ["<step> , <range> , <steps>", "=rangedFirst", "3 dgts, portée 3, pousse 1"]
priced:
  - ["<outlay> $TO <whole>", "<outlay> pour <whole>", "-1 PP : piochez 2 sorts", 1.1]
range:
  - ["<complement>", "=onlyRange", "2 dgts, portée 3", 0.1]
sentence:
  - ["<range> (,|.) <whole>", "=ranged", "Portée 3, 2 poison"]
outlay:
  - ["<steps imperative>", "=spent", "-1 PP : piochez 2 sorts", 0.1]
