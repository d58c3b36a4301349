// Sentence patterns to suggest for a refused effect or rule.
import type { Pattern } from "./index.ts";

const ANY = ["effect", "rules", "event", "condition"] as const;

export const SENTENCES: readonly Pattern[] = [
  {
    nodes: ["arithmetic"],
    en: [
      /(\+|\bplus) \d.*(\b(per|for (each|every))\b|\/)|\b(more|extra|additional)\b.* (per|for each)\b/,
      "<instruction with X>, where X is <number> plus the number of <things>",
    ],
    fr: [
      /(\+|\bplus) \d.*(\b(par|pour chaque)\b|\/)|\b(de plus|supplementaires?) (par|pour chaque)\b/,
      "<instruction avec X>, X étant <nombre> plus le nombre de <éléments>",
    ],
  },
  {
    en: [
      /\b(you|you 've|you have) \w+ed\b.*\b(this|so far|before)\b/,
      "<instruction> for each <noun> you have <passive participle> this <period>",
    ],
    fr: [
      /\bque (vous avez|tu as) \w+/,
      "<instruction> pour chaque <nom> que vous avez <participe passif> ce <période>-ci",
    ],
  },
  {
    sorts: ["effect"],
    en: [
      /\b(swaps?|exchanges?|switch\w*|trades?)\b/,
      "Choose another player. Swap your <own property> with that player's <own property>",
    ],
    fr: [
      /\b(echang|permut|interverti)\w+/,
      "Choisissez un autre joueur. Échangez votre <propriété personnelle> avec celle de ce joueur",
    ],
  },
  {
    sorts: ["effect"],
    en: [/\b(pick|designate|name|of your choice)\b|^(range|target)\b/, "Choose a <noun>. <instruction that names it>"],
    fr: [
      /\b(design\w+|celui -?ci|de (ton|votre) choix|que tu veux)\b|^(portee|cible)\b/,
      "Choisissez une <nom>. <instruction qui la nomme>",
    ],
  },
  {
    needs: "places",
    nodes: ["place"],
    en: [/\b(go(es)? (back )?to|teleport\w*|hops?|jumps?|warps?|sent to|back to)\b/, "Move to a <place>"],
    fr: [/\b(allez|va (a|sur|dans)|retour\w*|teleport\w+|saut\w+|fil\w+ a)\b/, "Allez sur une <lieu>"],
  },
  {
    sorts: ["rules"],
    en: [
      /\b(starts? (with|w)|(begins?|starts?) (the|each|every) \w+ with|begins? with|enters? (play )?with|at the outset|to start)\b/,
      "When this card enters play, <instruction>",
    ],
    fr: [
      /\b(a le depart|a le debut$|commence[sz]? ((la|le|chaque) \w+ )?avec|arrive (en jeu )?avec|de depart)\b/,
      "Quand cette carte arrive en jeu, <instruction>",
    ],
  },
  {
    nodes: ["extreme"],
    en: [
      /\b(max(imum)? (of )?\d|maximum$|no more than|at most \d+$|capped|limit|\d+ (tops|max))\b/,
      "<instruction with X>, where X is the lesser of <amount> and <number>",
    ],
    fr: [
      /\b(max(imum)? (de )?\d|, \d+ max(imum)?|pas plus de|limite|plafond)\b/,
      "<instruction avec X>, X étant le minimum entre <montant> et <nombre>",
    ],
  },
  {
    en: [/\b(half|halved?)\b/, "<instruction with X>, where X is <amount> divided by 2, rounded down"],
    fr: [/\bmoitie\b/, "<instruction avec X>, X étant <montant> divisé par 2, arrondi à l'inférieur"],
  },
  {
    nodes: ["choose number"],
    en: [
      /\b(any (number|amount)|(pay|spend|discard) x|as (many|much)\b.* as you (like|want|wish))\b/,
      "Choose a number X from 0 to <amount>. <instruction with X>",
    ],
    fr: [
      /\b(autant\b.* que (tu|vous) (veux|voulez|le souhaitez)|importe quel nombre|(pay|depens|defauss)\w+ x)\b/,
      "Choisissez un nombre X entre 0 et <montant>. <instruction avec X>",
    ],
  },
  {
    en: [/\b(\d* ?d ?6|rolls? (a|one|1) die)\b/, "Roll a die. If that die's value is at least <number>, <instruction>"],
    fr: [
      /\b(\d* ?d ?6|lance\w* (un|1) de)\b/,
      "Lancez un dé. Si la valeur de ce dé est au moins <nombre>, <instruction>",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["rest", "edge"],
    en: [
      /\b(keep (\d|one|two)|the other$|the rest$|top|mills?)\b/,
      "Look at the top <number> cards of <zone>. Put one of those cards into <zone>. Put the rest into <zone>",
    ],
    fr: [
      /\b(gard\w+|le autre$|le reste$|dessus|meul\w+)\b/,
      "Regardez les <nombre> cartes du dessus de <zone>. Mettez une de ces cartes dans <zone>. Mettez le reste dans <zone>",
    ],
  },
  {
    nodes: ["did"],
    en: [
      /\b(who (did|do|does|can ?not)|those who|if (you|they) (did|do|can ?not)|otherwise|else)\b/,
      "<instruction>. If you do not, <instruction>",
    ],
    fr: [
      /\b(ceux qui|qui le (a fait|fait|font)|ne (le )?(peu\w+|pouvez) pas( le faire)?$|sinon)\b/,
      "<instruction>. Si vous ne le faites pas, <instruction>",
    ],
  },
  {
    sorts: ["rules"],
    nodes: ["replacement"],
    en: [
      /\b(would|instead|(?<!or )(less|fewer)|reduced?|prevent\w*|ignores?|absorbs?|taken|double\w*)\b/,
      "If <thing> would <verb>, prevent <number> of it",
      "If <thing> would <verb>, <instruction> instead",
    ],
    fr: [
      /\b(devr\w+|devait|deviez|a la place|a le lieu|(de|en) moins|redui\w+|preven\w+|annul\w+|ignor\w+|subis|doubl\w+)\b/,
      "Si <élément> devait <verbe>, prévenez-en <nombre>",
      "Si <élément> devait <verbe>, <instruction> à la place",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["replacement", "next time", "shield"],
    en: [
      /\b((?<!if you )would|prevent\w*|(?<!or )less|cancel\w*|negates?|reduced?|instead of|next time)\b/,
      "The next time <thing> would <verb> this <period>, prevent it",
      "The next time <thing> would <verb> this <period>, reduce that amount by <number>",
    ],
    fr: [
      /\b(devr\w+|preven\w+|annul\w+|de moins|redui\w+|a le lieu|prochaine fois)\b/,
      "La prochaine fois que <élément> devrait <verbe> ce <période>-ci, prévenez cela",
      "La prochaine fois que <élément> devrait <verbe> ce <période>-ci, prévenez-en <nombre>",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["instead", "otherwise"],
    en: [/\b(instead|already|x ?2|doubled?)\b/, "If <condition>, <instruction>. Otherwise, <instruction>"],
    fr: [/\b(a la place|deja|x ?2|doubl\w+)\b/, "Si <condition>, <instruction>. Sinon, <instruction>"],
  },
  {
    sorts: ["rules"],
    nodes: ["prohibition"],
    en: [
      /\b(can ?not|can't|ca n't|do(es)? (not|n't)|never|immune|ignores?|nobody|no one|only)\b/,
      "<thing> cannot <verb>",
    ],
    fr: [
      /\b(ne (peu\w+|pouvez)|ni|jamais|immunis\w+|insensible|ignor\w+|personne|impossible)\b/,
      "<élément> ne peut pas <verbe>",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["prohibition"],
    en: [
      /\b(can ?not|ca n't|do(es)? (not|n't) affect|immune|ignor\w+)\b/,
      "<thing> cannot <verb> until the end of the <period>",
    ],
    fr: [/\b(ne (peu\w+|pouvez)|immunis\w+|ignor\w+)\b/, "<élément> ne peut pas <verbe> jusqu'à la fin du <période>"],
  },
  {
    sorts: ["rules"],
    nodes: ["replacement"],
    en: [/\b(vs|versus|against)\b/, "If <thing> would <verb>, increase it by <number>"],
    fr: [/\+ \d.*\b(vs|contre)\b|^(vs|contre)\b/, "Si <élément> devait <verbe>, augmentez cela de <nombre>"],
  },
  {
    en: [/\b(controller|owner|master)\b/, "<thing>'s controller <verb with -s>"],
    fr: [/\b(controleur|proprietaire|maitre)\b/, "Le contrôleur de <élément> <verbe à la 3e personne>"],
  },
  {
    nodes: ["unless pays", "price"],
    en: [/\b(cost|pay|in exchange)\b/, "<instruction> to <instruction>"],
    fr: [/\b(cout|pay\w+|paie\w*|en echange)\b/, "<instruction> pour <verbe>"],
  },
  {
    sorts: ["effect"],
    en: [/\b(ends?|is over|flee\w*|escapes?)\b(?! (of|up|your|this move))/, "End this <period>"],
    fr: [/\b(arrete\w*|se termine|prend fin|fuy\w+|fui[st])\b/, "Terminez ce <période>"],
  },
  {
    en: [/\bunless\b/, "<instruction> unless <condition>", "You may <instruction>. If you do not, <instruction>"],
    fr: [
      /\b(sauf si|a moins)\b/,
      "<instruction>, sauf si <condition>",
      "Vous pouvez <verbe>. Si vous ne le faites pas, <instruction>",
    ],
  },
  {
    nodes: ["stored"],
    en: [/\b(cop(y|ies)|use|repeat|apply)\b.*\beffect\b/, "Resolve <thing>'s <text property>"],
    fr: [/\b(copi|utilis|repet|appliqu)\w+.*\beffet\b/, "Résolvez le <texte> de <élément>"],
  },
  {
    needs: "places",
    sorts: ANY,
    nodes: ["adjacent"],
    en: [/\b(next to|beside|next door|touching|adjacent to)\b/, "<thing> adjacent to <thing>"],
    fr: [/\b(a cote|collee?s?|voisine?s?|a le contact)\b/, "<élément> adjacent à <élément>"],
  },
  {
    sorts: ANY,
    nodes: ["best"],
    en: [
      /\b(?<!at )(most|least|highest|lowest|fewest|biggest|strongest|weakest|leader|best|worst)\b(?! \d)/,
      "<thing> with the highest <property>",
    ],
    fr: [
      /\b(?<!\ba )(le|la|les) (plus|moins|meilleur\w*|pire)\b(?! \d)/,
      "<élément> ayant le <propriété> le plus élevé",
    ],
  },
  {
    nodes: ["where", "count", "property"],
    en: [
      /\b(as (many|much)|equal|x|same (number|amount)|that (many|much))\b/,
      "<instruction with X>, where X is the number of <things>",
      "Let X be <amount>. <instruction with X>",
    ],
    fr: [
      /\b(autant|y en a|egale?s?|egaux|x|meme nombre)\b/,
      "<instruction avec X>, X étant le nombre de <éléments>",
      "Soit X égal à <montant>. <instruction avec X>",
    ],
  },
  {
    nodes: ["scaled"],
    en: [/\b((?<!once |twice )per|for (each|every)|each$|apiece)\b|\/ \p{L}/u, "<instruction> for each <noun>"],
    fr: [/\b((?<!fois )par (?!contre)|pour chaque|chacune?$)|\/ \p{L}/u, "<instruction> pour chaque <nom>"],
  },
  {
    sorts: ["rules"],
    nodes: ["limited"],
    en: [
      /\b(once (per|a|each|every)|only once|1 x|first time)\b/,
      "Once per <period>, whenever <event>, <instruction>",
    ],
    fr: [
      /\b(une (seule )?fois|1 x|premiere fois)\b/,
      "Une fois par <période>, chaque fois que <événement>, <instruction>",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["either", "modes"],
    en: [/\b(either(?! way)|must choose|chooses? between)\b/, "Either <instruction> or <instruction>"],
    fr: [/\b(soit|a le choix|doi\w+ choisir)\b/, "Au choix, <instruction> ou <instruction>"],
  },
  {
    sorts: ["effect"],
    nodes: ["lasting"],
    en: [
      /\b(until|rest of|during|this (turn|round|fight|phase))\b|^\+ \d(?!.*\b(per|each)\b)/,
      "<thing> gets +<number> <property> until the end of the <period>",
      "Until the end of the <period>, whenever <event>, <instruction>",
    ],
    fr: [
      /\b(jusque? ?'?a (la fin|le debut)|reste de|pendant|ce (tour|combat)|cette manche)\b|^\+ \d(?!.*\b(par|chaque)\b)/,
      "<élément> gagne +<nombre> en <propriété> jusqu'à la fin du <période>",
      "Jusqu'à la fin du <période>, chaque fois que <événement>, <instruction>",
    ],
  },
  {
    sorts: ["effect"],
    nodes: ["delayed"],
    en: [/\b(next (?!to|time|door|\d)|later)/, "At the start of your next <period>, <instruction>"],
    fr: [/\b(prochaine?|suivante?|plus tard)\b/, "Au début de votre prochain <période>, <instruction>"],
  },
  {
    sorts: ["rules"],
    nodes: ["trigger"],
    en: [/\b(when|whenever|(each|every) time|after|before|on)\b|→/, "Whenever <event>, if <condition>, <instruction>"],
    fr: [/\b(quand|lorsque|chaque fois|apres|avant)\b|→/, "Chaque fois que <événement>, si <condition>, <instruction>"],
  },
  {
    sorts: ["rules"],
    nodes: ["modifier", "while"],
    en: [
      /\+ \d|- \d|\b(while|as long as|bonus|more|extra|increased|once (he|she|it|you))\b/,
      "While <condition>, <thing> has +<number> <property>",
    ],
    fr: [
      /\+ \d|- \d|\b(tant que|bonus|(de|en) plus|augment\w+)\b/,
      "Tant que <condition>, <élément> a +<nombre> en <propriété>",
    ],
  },
];
