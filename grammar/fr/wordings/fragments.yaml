# Orders with no sentence around them, as a spreadsheet has them.
step:
  - ["<thing> <whole:step>", "=headedOnce", 2.0]
  - ["<thing> <whole:steps>", "=headed", 2.0]
  - ["<range> (:|-|—) <whole>", "=ranged"]
  - ["<order> (à|sur|→|,|) <thing>", "=aimedAt", 1.2]
  - ["<step> (pour|à) <thing>", "=doneFor", 2.0]
  - ["<step> \\( <thing> \\)", "=doneFor", 1.5]
  - ["<bonus> <duration>", "<sujet> gagne <bonus> <duration>", 1.2]
  - ["<duration> $TO <bonus>", "<sujet> gagne <bonus> <duration>", 1.2]
  - ["<thing> (:|) <bonus> <duration>", "<thing> gagne <bonus> <duration>", 1.1]
  - ["<condition> $TO <whole>", "si <condition>, <whole>", 1.2]
  - ["<N> <unit> → <whole>", "payez <N> <unit> pour <whole>", 0.5]
  - ["dégât(s) = <amount> (,|à|sur|→) <thing>", "infligez des dégâts à <thing> égaux à <amount>"]
  - ["dégât(s) = <amount>", "infligez des dégâts à <cible> égaux à <amount>"]
  - ["<target> (=|→|à) <amount>", "fixez <target> à <amount>"]
  - ["se soigne [de] <N> [dégât(s)]", "<sujet> se soigne de <N>", 0.5]
steps:
  - ["<thing> $TO <whole>", "=headed"]
  - ["<range> [,] <thing> $TO <whole>", "=headed"]
  - ["<steps> ([,|.] <range>|\\( <range> \\))", "=ranged", 1.2]
  - ["<step> , <range> , <steps>", "=rangedFirst"]
priced:
  - ["<outlay> $TO <whole>", "<outlay> pour <whole>", 1.1]
range:
  - ["<complement>", "=onlyRange", 0.1]
sentence:
  - ["<range> (,|.) <whole>", "=ranged"]
outlay:
  - ["<steps imperative>", "=spent", 0.1]
