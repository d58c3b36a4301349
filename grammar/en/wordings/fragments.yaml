# Orders with no sentence around them, as a spreadsheet has them.
step:
  - ["<range> (:|-|—) <whole>", "=ranged", "Range 3: 2 poison"]
  - ["<order> (to|on|→|,|) <thing>", "=aimedAt", "2 dmg all adjacent enemies", 1.2]
  - ["<step> (for|to) <thing>", "=doneFor", "+1 PP to each mage", 2]
  - ["<step> \\( <thing> \\)", "=doneFor", "Deal 1 damage to a mage, perilium -1 (target)", 1.5]
  - ["(you get|get|gain|) <bonus> <duration>", "<subject> gets <bonus> <duration>", "+1 attack this round", 1.2]
  - ["<duration> $TO <bonus>", "<subject> gets <bonus> <duration>", "This round: +1 attack", 1.2]
  - ["<thing> (:|) <bonus> <duration>", "<thing> gets <bonus> <duration>", "A demon: +1 attack this round", 1.1]
  - ["<condition> $TO <whole>", "if <condition>, <whole>", "4+ wounds: draw 2 cards", 1.2]
  - ["<N> <unit> → <whole>", "pay <N> <unit> to <whole>", "1 PP -> draw 2 spells", 0.5]
  - ["damage = <amount> (,|to|on|→) <thing>", "deal damage to <thing> equal to <amount>", "dmg = your armour, adjacent enemy"]
  - ["damage = <amount>", "deal damage to <target> equal to <amount>", "dmg = your armour"]
  - ["<target> (=|→) <amount>", "set <target> to <amount>", "Perilium = 0"]
  - ["<thing> <whole:step>", "=headedOnce", "A mage -1 PP", 2.0]
  - ["<thing> <whole:steps>", "=headed", "Each mage draw a spell, +1 perilium", 2.0]
  - ["heals <N> [damage]", "<subject> heals <N>", "After attacking: heals 1.", 0.5]
steps:
  - ["<thing> $TO <whole>", "=headed", "Adjacent enemy: 2 damage"]
  - ["<range> [,] <thing> $TO <whole>", "=headed", "Range 2, 1 unit: 2 dmg"]
  - ["<steps> ([,|.] <range>|\\( <range> \\))", "=ranged", "3 dmg, range 4", 1.2]
  - ["<step> , <range> , <steps>", "=rangedFirst", "3 dmg, range 3, push 1"]
priced:
  - ["<outlay> $TO <whole>", "<outlay> to <whole>", "-1 PP: draw 2 spells", 1.1]
range:
  - ["<complement>", "=onlyRange", "2 dmg, range 3", 0.1]
sentence:
  - ["<range> (,|.) <whole>", "=ranged", "Range 3, 2 poison"]
outlay:
  - ["<steps imperative>", "=spent", "-1 PP: draw 2 spells", 0.1]
