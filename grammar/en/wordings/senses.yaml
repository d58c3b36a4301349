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
lose:
  frames: ["{lose|forfeit} <N> UNIT"]
  fragments: ["- <N figure> UNIT", "UNIT - <N figure>"]
pay:
  frames: ["{pay|spend|use|expend|consume} <N> UNIT", "{use} up <N> UNIT"]
  fragments: ["- <N figure> UNIT"]
steal:
  frames: ["{steal|take|swipe|pinch|nick|siphon} <N> UNIT (from|off) <thing>", "{rob} <thing> of <N> UNIT"]
  aimed: ["{steal} <N> UNIT"]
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
draw:
  frames: ["{draw} <N> UNIT", "{draw} <N> UNIT from (your|their|his|her|the) (deck|library|pile)", "{draw|take|get|gain|grab|pull} <N> (|new) UNIT", "{pick} up <N> UNIT"]
  fragments: ["+ <N figure> UNIT"]
discard:
  frames: ["{discard|toss|ditch|dump|bin|pitch} <thing>", "{throw} (away|out) <thing>", "{throw} <thing> (away|out)", "{get} rid of <thing>"]
recover:
  frames: ["{recover|retrieve|reclaim} <thing>", "{get|take|grab} (back <thing>|<thing> back)"]
exile:
  frames: ["{exile|banish} <thing>"]
play:
  frames: ["{play|cast|use} <thing>"]
summon:
  frames: ["{summon|spawn|conjure|call} <thing> [(in|into|to|at|on|onto) <thing2>]", "{call|bring} (up|in|forth) <thing> [(in|into|to|at) <thing2>]"]
defeat:
  frames:
    - "{defeat|kill|slay|destroy|eliminate|beat|vanquish} <thing>"
    - "{knock|take} (out <thing>|<thing> out)"
    - "{finish} (off <thing>|<thing> off)"
    - "{take} down <thing>"
  aimed: ["{kill|destroy}"]
destroy:
  frames: ["{destroy|smash|demolish} <thing>"]
activate:
  frames: ["{activate|trigger|use} <thing>"]
ready:
  frames: ["{ready|untap|refresh|rearm|re-arm|reset} <thing>", "{stand} <thing> [back] up"]
exhaust:
  frames: ["{exhaust|tap} <thing>"]
stun:
  frames: ["{stun|daze} <thing>"]
  aimed: ["{stun}"]
attack:
  frames: ["<thing> {attack} <thing2>", "<thing> {go} after <thing2>"]
complete:
  frames: ["{complete|finish|accomplish|fulfil|fulfill} <thing>"]
take:
  frames: ["{take|grab|collect|get} <thing>", "{pick} up <thing>"]
give:
  frames:
    - "{give|apply|inflict|add|put|place|deal} <N> UNIT (to|on|onto) <thing>"
    - "{give} <thing> <N> UNIT"
    - "<thing> {get|receive} <N> UNIT"
  aimed: ["{give|apply|inflict} <N> UNIT", "[+] <N figure> UNIT", "UNIT <N figure>"]
  fragments: ["<N figure> UNIT (to|on|→) <thing>"]
place:
  frames: ["{place|put|add|drop|leave|dump} <N> UNIT (in|into|on|onto|to|at) <thing>"]
  aimed: ["{place|put|add|drop|leave} <N> UNIT", "[+] <N figure> UNIT"]
  fragments: ["[+] <N figure> UNIT (in|into|on|to|at) <thing>"]
convert:
  frames: ["{convert} <N> UNIT (in|on|of|from) <thing>"]
  aimed: ["{convert} <N> UNIT"]
block:
  frames: ["{block} <N> UNIT", "{block} <N figure>"]
move:
  frames: ["{move|advance|run|walk|dash|go|travel|step|sprint} <N> (UNIT|space(s)|step(s))", "{move|advance|dash} <N figure>", "{move|go} (forward|ahead) <N> (UNIT|space(s))", "{move} <N> (UNIT|space(s)) (forward|ahead)"]
shift:
  frames: ["{move|slide|shift} <thing> (|by) <N figure> [UNIT|space(s)]"]
push:
  frames:
    - "{push|shove|repel} <thing> (|back|away|by) <N figure> [UNIT|space(s)] [away|back|away from you|away from it]"
    - "{knock} (<thing> back|back <thing>) <N figure> [UNIT|space(s)]"
    - "{shove} <thing>"
  aimed: ["{push|knockback} <N figure> [UNIT]"]
pull:
  frames: ["{pull|drag|yank} <thing> (|by) <N figure> [UNIT|space(s)] [closer|(towards|closer to) (you|yourself|it)]"]
  aimed: ["{pull} <N figure> [UNIT]"]
swap:
  frames: ["{swap|switch|exchange|trade|change} (places|place|positions|position|spots|your position|your place|$PLACES) with <thing>", "{swap|switch} with <thing>"]
core move:
  frames:
    - "<thing> {go|teleport|return|jump|travel|warp|head|run|walk|fly|step|move} [back|directly|straight] (to|into|onto) <thing2>"
    - "<thing> {be|get} (sent|moved|teleported) [back] to <thing2>"
    - "{send|teleport|return|bring|drag|pull|push|shove} <thing> [back] (to|into|onto) <thing2>"
  fragments: ["tp (to|→|) <thing2>"]
core increase:
  frames: ["{raise|boost} <property> by <amount>", "{add} <amount> to <property>"]
core decrease:
  frames: ["{lower} <property> by <amount>", "{subtract} <amount> from <property>"]
core set:
  frames: ["{reset|put|bring|return} <property> [back] (to|at) <anything>"]
core look:
  frames: ["{peek} at <thing>", "{check|view} <thing>"]
core reveal:
  frames: ["{show} <thing>"]
core reorder:
  frames: ["{rearrange} <thing>"]
core roll:
  frames: ["{throw|toss} <N> UNIT", "{roll} <N> d 6", "{roll} <N> six sided UNIT"]
  fragments: ["<N figure> d 6"]
core create:
  frames: ["{place|put|drop|spawn|set|lay|leave|light|summon} <recipe> (in|on|onto|at) <destination>"]
core takeControl:
  frames: ["{seize|get} control of <thing>", "{take} over <thing>"]
range:
  frames:
    - "<thing> (within|at|in|up to|) (|a) range (|of|≤|up to) <N figure> [or less] [of you|from you]"
    - "<thing> (within|up to|at most|no more than) <N figure> [$PLACES|space(s)|range] [away|of you|from you|away from you]"
    - "<thing> <N figure> [$PLACES|space(s)] (or (less|fewer) away|away or less|away maximum|maximum)"
    - "<thing> ≤ <N figure> ($PLACES|space(s)) [away]"
    - "range <N figure> <thing>"
range from:
  frames:
    - "<thing> (within|at|in) range <N figure> (of|from) <thing2>"
    - "<thing> (within|up to|at most|no more than) <N figure> [$PLACES|space(s)] (of|from|away from) <thing2>"
adjacent:
  frames: ["<thing> (next door|in melee|in melee range|in contact)", "next door <thing>"]
nearest:
  frames: ["closest <thing>"]
affectable:
  frames: ["affectable <thing>", "<thing> (that|) this card can affect"]
empty:
  frames: ["(free|unoccupied|vacant|open) <thing>"]
wounded:
  frames: ["(wounded|injured|hurt|damaged) <thing>"]
enemy:
  frames: ["(enemy|opposing|rival|hostile) <thing>"]
ally:
  frames: ["(allied|friendly|ally) <thing>"]
