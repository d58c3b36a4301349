# The things that most games share, each with the ways to say it. A word is here only if it always has that sense.
# <N> is the verb's number and <thing> its first slot for things. UNIT is what the verb counts.
sets:
  MORE: (more|additional|extra)
  WHEN: (when|whenever|each time|every time|any time|anytime|after|once|as soon as|if)
  TO: (:|→)
  PLACES: <_:placeKind>
  HAVE: ({have?}|{have?} got|'s got)
  DEAL: "{deal|inflict|do|cause}"
  FIELD: (play|the battlefield|the board|the game|the table)
  CHOICE: (of your choice|of your choosing|you choose|you like|you want|of choice)
gain:
  frames: ["{gain|get|receive|earn|obtain|collect|score} <N> UNIT", "{gain|get|receive} + <N> UNIT", "{regain|recover} <N> UNIT", "{get|gain} <N> UNIT back", "{get} back <N> UNIT"]
  fragments: ["+ <N figure> UNIT", "UNIT + <N figure>"]
  examples: [Earn 2 PP., "+2 PP", Perilium +1]
lose:
  frames: ["{lose|forfeit} <N> UNIT"]
  fragments: ["- <N figure> UNIT", "UNIT - <N figure>"]
  examples: [Forfeit 1 PP., "-1 PP"]
pay:
  frames: ["{pay|spend|use|expend|consume} <N> UNIT", "{use} up <N> UNIT"]
  fragments: ["- <N figure> UNIT"]
  examples: [Pay 1 physical action.]
steal:
  frames: ["{steal|take|swipe|pinch|nick|siphon} <N> UNIT (from|off) <thing>", "{rob} <thing> of <N> UNIT"]
  aimed: ["{steal} <N> UNIT"]
  examples: [Swipe 1 PP off a mage.]
damage:
  frames:
    - "{deal|inflict|do|cause} <N> damage (to|on|upon) <thing>"
    - "{hit|strike|whack|zap|blast|smack|damage|hurt|shoot|burn|stab|bite|ping|punch|slash|smash} <thing> for <N figure> [damage]"
    - "{damage|hurt|wound|injure|hit} <thing>"
    - "<thing> {take|suffer|receive|sustain} <N> damage"
    - "<thing> {get|be} hit for <N figure> [damage]"
    - "<thing> {get|be} (hurt|hit)"
    - "<thing> {be|get} dealt <N> damage"
  aimed: ["{deal|inflict|do} <N> damage", "{hit} for <N figure> [damage]", "{deal} <N figure>", "<N figure> damage"]
  fragments: ["<N figure> damage (to|on|→) <thing>"]
  examples: [Whack an enemy for 2., 3 dmg, An enemy suffers 1 damage., "2 dmg to each enemy"]
heal:
  frames:
    - "{heal|cure} <N> (UNIT|damage|wound(s)|health|hp|life) [(from|on|to|off) <thing>]"
    - "{heal|cure} <N figure> [(from|on) <thing>]"
    - "{heal} <thing> (for|by|of|) <N figure> [UNIT|damage|wound(s)|health|hp]"
    - "{recover|regain|restore} <N> (health|hp|life)"
    - "{restore} <N> (health|hp|life) to <thing>"
    - "{recover} <N> (damage|wound(s))"
    - "{get} <N> (health|hp|life) back"
    - "{remove} <N> (damage|wound(s)) from <thing>"
    - "{heal} for <N figure>"
    - "{heal} <thing>"
  examples: [Heal 2., Heal a mage for 2., Regain 2 health.]
draw:
  frames: ["{draw} <N> UNIT", "{draw} <N> UNIT from (your|their|his|her|the) (deck|library|pile)", "{draw|take|get|gain|grab|pull} <N> (|new) UNIT", "{pick} up <N> UNIT"]
  fragments: ["+ <N figure> UNIT"]
  examples: [+2 cards, Draw 2 spells from your deck.]
discard:
  frames: ["{discard|toss|ditch|dump|bin|pitch} <thing>", "{throw} (away|out) <thing>", "{throw} <thing> (away|out)", "{get} rid of <thing>"]
  examples: [Throw away a spell.]
recover:
  frames: ["{recover|retrieve|reclaim} <thing>", "{get|take|grab} (back <thing>|<thing> back)"]
  examples: [Get back an ability from your discard pile.]
exile:
  frames: ["{exile|banish} <thing>"]
  examples: [Banish an ability in your hand.]
play:
  frames: ["{play|cast|use} <thing>"]
  examples: [Use an Attack ability.]
summon:
  frames: ["{summon|spawn|conjure|call} <thing> [(in|into|to|at|on|onto) <thing2>]", "{call|bring} (up|in|forth) <thing> [(in|into|to|at) <thing2>]"]
  examples: [Spawn an Arpia in your room.]
defeat:
  frames:
    - "{defeat|kill|slay|destroy|eliminate|beat|vanquish} <thing>"
    - "{knock|take} (out <thing>|<thing> out)"
    - "{finish} (off <thing>|<thing> off)"
    - "{take} down <thing>"
  aimed: ["{kill|destroy}"]
  examples: [Slay an enemy.]
destroy:
  frames: ["{destroy|smash|demolish} <thing>"]
  examples: [Smash a trap.]
activate:
  frames: ["{activate|trigger|use} <thing>"]
  examples: [Trigger a room within range 1.]
ready:
  frames: ["{ready|untap|refresh|rearm|re-arm|reset} <thing>", "{stand} <thing> [back] up"]
  examples: [Untap an equipment you control.]
exhaust:
  frames: ["{exhaust|tap} <thing>"]
  examples: [Tap an equipment you control.]
stun:
  frames: ["{stun|daze} <thing>"]
  aimed: ["{stun}"]
  examples: ["2 dmg, stun"]
attack:
  frames: ["<thing> {attack} <thing2>", "<thing> {go} after <thing2>"]
  examples: ["Whenever this demon goes after a mage, gain 1 PP."]
complete:
  frames: ["{complete|finish|accomplish|fulfil|fulfill} <thing>"]
  examples: ["Whenever you finish a quest, gain 1 PP."]
take:
  frames: ["{take|grab|collect|get} <thing>", "{pick} up <thing>"]
  examples: [Grab an object within 2 squares.]
give:
  frames:
    - "{give|apply|inflict|add|put|place|deal} <N> UNIT (to|on|onto) <thing>"
    - "{give} <thing> <N> UNIT"
    - "<thing> {get|receive} <N> UNIT"
  aimed: ["{give|apply|inflict} <N> UNIT", "[+] <N figure> UNIT", "UNIT <N figure>"]
  fragments: ["<N figure> UNIT (to|on|→) <thing>"]
  examples: [Put 2 poison counters on an enemy., 2 poison]
place:
  frames: ["{place|put|add|drop|leave|dump} <N> UNIT (in|into|on|onto|to|at) <thing>"]
  aimed: ["{place|put|add|drop|leave} <N> UNIT", "[+] <N figure> UNIT"]
  fragments: ["[+] <N figure> UNIT (in|into|on|to|at) <thing>"]
  examples: [Drop 2 instability into your room., 2 instability]
convert:
  frames: ["{convert} <N> UNIT (in|on|of|from) <thing>"]
  aimed: ["{convert} <N> UNIT"]
  examples: [Convert 1 instability.]
block:
  frames: ["{block} <N> UNIT", "{block} <N figure>"]
  examples: [Block 2.]
move:
  frames: ["{move|advance|run|walk|dash|go|travel|step|sprint} <N> (UNIT|space(s)|step(s))", "{move|advance|dash} <N figure>", "{move|go} (forward|ahead) <N> (UNIT|space(s))", "{move} <N> (UNIT|space(s)) (forward|ahead)"]
  examples: [Run 3 squares., Move 2]
shift:
  frames: ["{move|slide|shift} <thing> (|by) <N figure> [UNIT|space(s)]"]
  examples: [Move an enemy 2 squares.]
push:
  frames:
    - "{push|shove|repel} <thing> (|back|away|by) <N figure> [UNIT|space(s)] [away|back|away from you|away from it]"
    - "{knock} (<thing> back|back <thing>) <N figure> [UNIT|space(s)]"
    - "{shove} <thing>"
  aimed: ["{push|knockback} <N figure> [UNIT]"]
  examples: [Knock an enemy back 2 squares., "1 dmg, push 2"]
pull:
  frames: ["{pull|drag|yank} <thing> (|by) <N figure> [UNIT|space(s)] [closer|(towards|closer to) (you|yourself|it)]"]
  aimed: ["{pull} <N figure> [UNIT]"]
  examples: [Drag an enemy 2 squares towards you.]
swap:
  frames: ["{swap|switch|exchange|trade|change} (places|place|positions|position|spots|your position|your place|$PLACES) with <thing>", "{swap|switch} with <thing>"]
  examples: [Trade positions with another hero.]
core move:
  frames:
    - "<thing> {go|teleport|return|jump|travel|warp|head|run|walk|fly|step|move} [back|directly|straight] (to|into|onto) <thing2>"
    - "<thing> {be|get} (sent|moved|teleported) [back] to <thing2>"
    - "{send|teleport|return|bring|drag|pull|push|shove} <thing> [back] (to|into|onto) <thing2>"
  fragments: ["tp (to|→|) <thing2>"]
  examples: [Teleport to a room within range 2., Send a mage to Limbo.]
core increase:
  frames: ["{raise|boost} <property> by <amount>", "{add} <amount> to <property>"]
  examples: [Raise your armour by 1.]
core decrease:
  frames: ["{lower} <property> by <amount>", "{subtract} <amount> from <property>"]
  examples: [Lower your armour by 1.]
core set:
  frames: ["{reset|put|bring|return} <property> [back] (to|at) <anything>"]
  examples: [Reset your perilium to 0.]
core look:
  frames: ["{peek} at <thing>", "{check|view} <thing>"]
  examples: [Peek at the top 2 cards of your deck.]
core reveal:
  frames: ["{show} <thing>"]
  examples: [Show a card in your hand.]
core reorder:
  frames: ["{rearrange} <thing>"]
  examples: [Look at the top 2 cards of your deck and rearrange them.]
core roll:
  frames: ["{throw|toss} <N> UNIT", "{roll} <N> d 6", "{roll} <N> six sided UNIT"]
  fragments: ["<N figure> d 6"]
  examples: [Roll 1d6.]
core create:
  frames: ["{place|put|drop|spawn|set|lay|leave|light|summon} <recipe> (in|on|onto|at) <destination>"]
  examples: [Place a trap on an empty square.]
core takeControl:
  frames: ["{seize|get} control of <thing>", "{take} over <thing>"]
  examples: [Seize control of an evocation.]
range:
  frames:
    - "<thing> (within|at|in|up to|) (|a) range (|of|≤|up to) <N figure> [or less] [of you|from you]"
    - "<thing> (within|up to|at most|no more than) <N figure> [$PLACES|space(s)|range] [away|of you|from you|away from you]"
    - "<thing> <N figure> [$PLACES|space(s)] (or (less|fewer) away|away or less|away maximum|maximum)"
    - "<thing> ≤ <N figure> ($PLACES|space(s)) [away]"
    - "range <N figure> <thing>"
  examples: [Deal 1 damage to an enemy within range 3., Deal 1 damage to a mage up to 2 rooms away.]
range from:
  frames:
    - "<thing> (within|at|in) range <N figure> (of|from) <thing2>"
    - "<thing> (within|up to|at most|no more than) <N figure> [$PLACES|space(s)] (of|from|away from) <thing2>"
  examples: [Deal 1 damage to each enemy within range 2 of a trap.]
adjacent:
  frames: ["<thing> (next door|in melee|in melee range|in contact)", "next door <thing>"]
  examples: [Place 1 instability in a room next door.]
nearest:
  frames: ["closest <thing>"]
  examples: [Deal 1 damage to the closest enemy.]
empty:
  frames: ["(free|unoccupied|vacant|open) <thing>"]
  examples: [Create a trap on a free square.]
wounded:
  frames: ["(wounded|injured|hurt|damaged) <thing>"]
  examples: [Deal 1 damage to an injured enemy.]
enemy:
  frames: ["(enemy|opposing|rival|hostile) <thing>"]
  examples: [Deal 1 damage to an opposing mage.]
ally:
  frames: ["(allied|friendly|ally) <thing>"]
  examples: [A friendly hero draws a card.]
