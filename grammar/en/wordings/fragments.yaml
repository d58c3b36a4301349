# Orders with no sentence around them, as a spreadsheet has them.
step:
  - ["<range> (:|-|—) <whole>", "=ranged"]
  - ["<order> (to|on|→|,|) <thing>", "=aimedAt", 1.2]
  - ["<step> (for|to) <thing>", "=doneFor", 2]
  - ["<step> \\( <thing> \\)", "=doneFor", 1.5]
  - ["(you get|get|gain|) <bonus> <duration>", "<subject> gets <bonus> <duration>", 1.2]
  - ["<duration> $TO <bonus>", "<subject> gets <bonus> <duration>", 1.2]
  - ["<thing> (:|) <bonus> <duration>", "<thing> gets <bonus> <duration>", 1.1]
  - ["<condition> $TO <whole>", "if <condition>, <whole>", 1.2]
  - ["<N> <unit> → <whole>", "pay <N> <unit> to <whole>", 0.5]
  - ["damage = <amount> (,|to|on|→) <thing>", "deal damage to <thing> equal to <amount>"]
  - ["damage = <amount>", "deal damage to <target> equal to <amount>"]
  - ["<target> (=|→) <amount>", "set <target> to <amount>"]
  - ["<thing> <whole:step>", "=headedOnce", 2.0]
  - ["<thing> <whole:steps>", "=headed", 2.0]
  - ["heals <N> [damage]", "<subject> heals <N>", 0.5]
steps:
  - ["<thing> $TO <whole>", "=headed"]
  - ["<range> [,] <thing> $TO <whole>", "=headed"]
  - ["<steps> ([,|.] <range>|\\( <range> \\))", "=ranged", 1.2]
  - ["<step> , <range> , <steps>", "=rangedFirst"]
priced:
  - ["<outlay> $TO <whole>", "<outlay> to <whole>", 1.1]
range:
  - ["<complement>", "=onlyRange", 0.1]
sentence:
  - ["<range> (,|.) <whole>", "=ranged"]
outlay:
  - ["<steps imperative>", "=spent", 0.1]
