# The things that most games share, each with the ways to say it. A word is here only if it always has that sense.
# <N> is the verb's number and <thing> its first slot for things. UNIT is what the verb counts.
sets:
  WHEN: (quand|lorsque|chaque fois que|à chaque fois que|dès que|après que|si|une fois que)
  TO: (:|→)
  PLACES: <_:placeKind>
  LIFE: (pv|point(s) de vie|vie(s))
gain:
  frames: ["{gagner|obtenir|recevoir|marquer|remporter|prendre|choper|empocher} <N> UNIT", "{gagner|obtenir} + <N> UNIT", "{regagner|récupérer|retrouver} <N> UNIT"]
  fragments: ["+ <N> UNIT", "UNIT + <N>"]
  examples: [Obtenez 2 PP., "+2 PP", Perilium +1]
lose:
  frames: ["{perdre} <N> UNIT"]
  fragments: ["- <N> UNIT", "UNIT - <N>"]
  examples: ["-1 PP"]
pay:
  frames: ["{payer|dépenser|utiliser|consommer|retirer} <N> UNIT"]
  fragments: ["- <N> UNIT"]
  examples: [Payez 1 action physique.]
steal:
  frames: ["{voler|prendre|piquer|dérober|chiper|subtiliser} <N> UNIT à <thing>"]
  aimed: ["{voler} <N> UNIT"]
  examples: [Piquez 1 PP à un mage.]
damage:
  frames:
    - "{infliger|faire|mettre|coller|causer|balancer|envoyer} <N> dégât(s) (à|sur) <thing>"
    - "{frapper|taper|toucher|blesser} <thing> (pour|de|à) <N> [dégât(s)]"
    - "{blesser|taper|frapper} <thing>"
    - "<thing> {subir|prendre|se prendre|recevoir|encaisser|se manger} <N> dégât(s)"
  aimed: ["{infliger|faire|mettre} <N> dégât(s)", "<N> dégât(s)"]
  fragments: ["<N> dégât(s) (à|sur|→) <thing>"]
  examples: [Tu mets 2 dégâts à un ennemi., 3 dgts, Un ennemi se prend 1 dégât., 2 dgts à chaque ennemi]
heal:
  frames:
    - "{soigner|guérir} <N> (UNIT|dégât(s)|blessure(s)|$LIFE) [(à|sur|de) <thing>]"
    - "{soigner} <N>"
    - "{soigner|guérir} <thing> de <N> [UNIT|dégât(s)|blessure(s)|$LIFE]"
    - "{se soigner} [de] <N> [UNIT|dégât(s)|blessure(s)|$LIFE]"
    - "{récupérer|regagner|retrouver|reprendre} <N> $LIFE"
    - "{rendre|redonner} <N> $LIFE à <thing>"
    - "{retirer|enlever} <N> (dégât(s)|blessure(s)) (à|de|sur) <thing>"
    - "{soigner} <thing>"
  fragments: ["soin(s) [de] <N>"]
  examples: [Soignez 2., Tu te soignes 2 blessures., soin 2]
draw:
  frames: ["{piocher|tirer} <N> UNIT", "{piocher|tirer} <N> UNIT (de|dans|depuis) (votre|son|sa|leur|la|le) (deck|pioche|paquet|bibliothèque)", "{repiocher|prendre|gagner|recevoir|obtenir} <N> [nouveau/nouveaux/nouvelle/nouvelles] UNIT"]
  fragments: ["+ <N> UNIT"]
  examples: [+2 cartes, Tirez 2 sorts.]
discard:
  frames: ["{défausser|jeter|virer|bazarder} <thing>", "{se défausser|se débarrasser} de <thing>"]
  examples: [Défaussez-vous d'un sort.]
recover:
  frames: ["{récupérer|reprendre|repêcher} <thing>"]
  examples: [Repêchez une capacité de votre défausse.]
exile:
  frames: ["{exiler|bannir} <thing>"]
  examples: [Bannissez une capacité de votre main.]
play:
  frames: ["{jouer|lancer|utiliser} <thing>"]
  examples: [Jouez un sort de votre main.]
summon:
  frames: ["{invoquer|appeler|conjurer} <thing> [(dans|sur|à) <thing2>]", "{faire} (apparaître|venir|pop) <thing> [(dans|sur|à) <thing2>]"]
  examples: [Faites apparaître une Arpia dans votre salle.]
defeat:
  frames: ["{vaincre|tuer|éliminer|détruire|abattre|battre|terrasser|achever|buter} <thing>"]
  examples: [Terrassez un ennemi.]
destroy:
  frames: ["{détruire|casser|démolir} <thing>"]
  examples: [Cassez un piège.]
activate:
  frames: ["{activer|déclencher|utiliser} <thing>"]
  examples: [Déclenchez une salle à portée 1.]
ready:
  frames: ["{redresser|dégager|réarmer|relever} <thing>"]
  examples: [Dégagez un équipement que vous contrôlez.]
exhaust:
  frames: ["{épuiser|engager} <thing>"]
  examples: [Engagez un équipement que vous contrôlez.]
stun:
  frames: ["{étourdir|assommer|sonner} <thing>"]
  aimed: ["{étourdir}"]
  examples: ["2 dgts, étourdit"]
attack:
  frames: ["<thing> {attaquer} <thing2>", "<thing> {se attaquer} à <thing2>"]
  examples: ["Quand ce démon s'attaque à un mage, piochez un sort."]
complete:
  frames: ["{accomplir|terminer|finir|réussir|compléter|réaliser|valider|remplir|résoudre} <thing>"]
  examples: ["Quand vous terminez une quête, gagnez 1 PP."]
take:
  frames: ["{prendre|ramasser|récupérer|attraper} <thing>"]
  examples: [Attrapez un objet à 2 cases ou moins.]
give:
  frames: ["{donner|infliger|appliquer|ajouter|mettre|placer|poser|coller|filer|rajouter} <N> UNIT (à|sur) <thing>", "<thing> {recevoir|obtenir|prendre} <N> UNIT"]
  aimed: ["{donner|infliger|appliquer} <N> UNIT", "[+] <N> UNIT", "UNIT <N>"]
  fragments: ["<N> UNIT (à|sur|→) <thing>"]
  examples: [Mettez 2 marqueurs poison sur un ennemi., 2 poison]
place:
  frames: ["{placer|poser|mettre|ajouter|rajouter|déposer|laisser|lâcher} <N> UNIT (dans|sur|à) <thing>"]
  aimed: ["{placer|poser|mettre|ajouter|déposer|laisser} [-y] <N> UNIT", "[+] <N> UNIT"]
  fragments: ["[+] <N> UNIT (dans|sur|à) <thing>"]
  examples: [Posez 2 instabilités dans votre salle., 2 instabilités]
convert:
  frames: ["{convertir} <N> UNIT (dans|sur|de) <thing>"]
  aimed: ["{convertir} [-y] <N> UNIT"]
  examples: [Convertissez 1 instabilité.]
block:
  frames: ["{bloquer|parer} <N> UNIT", "{bloquer} <N>"]
  examples: [Bloque 2.]
move:
  frames: ["{se déplacer|avancer|bouger|courir|foncer|filer} de <N> UNIT", "{avancer|bouger|se déplacer} [de] <N> [UNIT]", "{parcourir} <N> UNIT", "{se déplacer|avancer|bouger} [de] <N allowance> UNIT"]
  fragments: ["(déplacement|mouvement) [de] <N> [UNIT]"]
  examples: [Tu bouges de 3 cases., Dépl. 2]
shift:
  frames: ["{déplacer|bouger} <thing> de <N> [UNIT]"]
  examples: [Bougez un ennemi de 2 cases.]
push:
  frames: ["{repousser|pousser|éloigner|projeter} <thing> [de] <N> [UNIT] [en arrière|plus loin]", "{faire} reculer <thing> de <N> [UNIT]"]
  aimed: ["{repousser|pousser} [de] <N> [UNIT]", "(poussée|recul) <N>"]
  examples: [Faites reculer un ennemi de 2 cases., "1 dégât, pousse 2"]
pull:
  frames: ["{attirer|tirer|ramener|rapprocher} <thing> [de] <N> [UNIT] [vers (vous|lui|elle)]", "{attirer|tirer|ramener} <thing> vers (vous|lui|elle) de <N> [UNIT]"]
  aimed: ["{attirer|tirer} [de] <N> [UNIT]"]
  examples: [Tirez un ennemi de 2 cases vers vous.]
swap:
  frames: ["{échanger|intervertir|permuter|changer} (votre|sa|de|vos|) (place(s)|position(s)|$PLACES) (avec|contre) (celle de|) <thing>"]
  examples: [Échangez votre position avec celle d'un autre héros.]
core move:
  frames:
    - "<thing> {aller|se rendre|se téléporter|retourner|revenir|filer|foncer|partir|sauter|avancer|se placer} (dans|sur|à|vers|jusque à|en) <thing2>"
    - "<thing> {être} (envoyé(e)|renvoyé(e)|déplacé(e)|téléporté(e)) (dans|sur|à|vers) <thing2>"
    - "<thing> {se déplacer} (à|jusque à) <thing2>"
    - "{envoyer|téléporter|renvoyer|ramener|amener|attirer|pousser|repousser} <thing> (dans|sur|à|vers) <thing2>"
  fragments: ["(tp|téléportation) (dans|sur|à|vers|→|) <thing2>"]
  examples: [Foncez dans une salle à portée 2., Envoyez un mage dans Limbo.]
core increase:
  frames: ["{monter|accroître} <property> de <amount>", "{ajouter} <amount> à <property>"]
  examples: [Montez votre armure de 1.]
core decrease:
  frames: ["{baisser|abaisser|descendre} <property> de <amount>"]
  examples: [Baissez votre armure de 1.]
core set:
  frames: ["{remettre|mettre|réinitialiser|passer} <property> à <anything>"]
  examples: [Remettez votre perilium à 0.]
core look:
  frames: ["{examiner} <thing>", "{jeter} un œil à <thing>"]
  examples: [Examinez les 2 premières cartes de votre deck.]
core reveal:
  frames: ["{dévoiler} <thing>"]
  examples: [Dévoilez une carte de votre main.]
core reorder:
  frames: ["{réarranger|réorganiser} <thing>", "{remettre|replacer} <thing> dans (le ordre (de votre choix|que vous (veux|voulez))|n'importe quel ordre)"]
  examples: [Regardez les 2 premières cartes de votre deck et réorganisez-les.]
core roll:
  frames: ["{jeter} <N> UNIT", "{lancer|jeter} <N> d 6"]
  fragments: ["<N> d 6", "<N> UNIT"]
  examples: [Lancez 1d6.]
core create:
  frames: ["{placer|poser|mettre|laisser|allumer|déposer} <recipe> (sur|dans) <destination>"]
  examples: [Placez un piège sur une case libre.]
core takeControl:
  frames: ["{obtenir} le contrôle de <thing>", "{se emparer} de <thing>"]
  examples: [Obtenez le contrôle d'une évocation.]
range:
  frames:
    - "<thing> (à|à une|dans une|de|) portée (de|≤|) <N> [$PLACES] [ou moins|maximum]"
    - "<thing> (à|dans un rayon de) <N> [$PLACES] (ou moins|maximum|au maximum|au plus) [de vous]"
    - "<thing> (dans un rayon de|à au plus|à maximum|jusque à|à ≤|≤) <N> $PLACES [de vous|de distance]"
    - "portée <N> <thing>"
  examples: [Infligez 1 dégât à un ennemi à portée 3., Infligez 1 dégât à un mage à 2 salles max.]
range from:
  frames:
    - "<thing> à portée [de] <N> de <thing2>"
    - "<thing> (à <N> $PLACES (ou moins|maximum|au plus)|dans un rayon de <N> $PLACES [autour]) de <thing2>"
  examples: [Infligez 1 dégât à chaque ennemi à portée 2 d'un piège.]
adjacent:
  frames: ["<thing> (voisin(e)|de à côté|[juste] à côté|à le contact|à le corps à corps)"]
  examples: [Placez 1 instabilité dans une salle d'à côté.]
nearest:
  frames: ["<thing> (la|le) plus (proche|près)", "plus proche <thing>"]
  examples: [Infligez 1 dégât au plus proche ennemi.]
empty:
  frames: ["<thing> (vide(s)|libre(s)|inoccupé(e))"]
  examples: [Créez un piège sur une case vide.]
wounded:
  frames: ["<thing> (blessé(e)|endommagé(e)|amoché(e))"]
  examples: [Infligez 1 dégât à un ennemi amoché.]
enemy:
  frames: ["<thing> (ennemi(e)|adverse(s)|rival(e)|hostile(s))"]
  examples: [Infligez 1 dégât à un mage adverse.]
ally:
  frames: ["<thing> (allié(e)|ami(e))"]
  examples: [Un héros ami pioche une carte.]
