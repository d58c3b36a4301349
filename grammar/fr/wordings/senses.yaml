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
lose:
  frames: ["{perdre} <N> UNIT"]
  fragments: ["- <N> UNIT", "UNIT - <N>"]
pay:
  frames: ["{payer|dépenser|utiliser|consommer|retirer} <N> UNIT"]
  fragments: ["- <N> UNIT"]
steal:
  frames: ["{voler|prendre|piquer|dérober|chiper|subtiliser} <N> UNIT à <thing>"]
  aimed: ["{voler} <N> UNIT"]
damage:
  frames:
    - "{infliger|faire|mettre|coller|causer|balancer|envoyer} <N> dégât(s) (à|sur) <thing>"
    - "{frapper|taper|toucher|blesser} <thing> (pour|de|à) <N> [dégât(s)]"
    - "{blesser|taper|frapper} <thing>"
    - "<thing> {subir|prendre|se prendre|recevoir|encaisser|se manger} <N> dégât(s)"
  aimed: ["{infliger|faire|mettre} <N> dégât(s)", "<N> dégât(s)"]
  fragments: ["<N> dégât(s) (à|sur|→) <thing>"]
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
draw:
  frames: ["{piocher|tirer} <N> UNIT", "{piocher|tirer} <N> UNIT (de|dans|depuis) (votre|son|sa|leur|la|le) (deck|pioche|paquet|bibliothèque)", "{repiocher|prendre|gagner|recevoir|obtenir} <N> [nouveau/nouveaux/nouvelle/nouvelles] UNIT"]
  fragments: ["+ <N> UNIT"]
discard:
  frames: ["{défausser|jeter|virer|bazarder} <thing>", "{se défausser|se débarrasser} de <thing>"]
recover:
  frames: ["{récupérer|reprendre|repêcher} <thing>"]
exile:
  frames: ["{exiler|bannir} <thing>"]
play:
  frames: ["{jouer|lancer|utiliser} <thing>"]
summon:
  frames: ["{invoquer|appeler|conjurer} <thing> [(dans|sur|à) <thing2>]", "{faire} (apparaître|venir|pop) <thing> [(dans|sur|à) <thing2>]"]
defeat:
  frames: ["{vaincre|tuer|éliminer|détruire|abattre|battre|terrasser|achever|buter} <thing>"]
destroy:
  frames: ["{détruire|casser|démolir} <thing>"]
activate:
  frames: ["{activer|déclencher|utiliser} <thing>"]
ready:
  frames: ["{redresser|dégager|réarmer|relever} <thing>"]
exhaust:
  frames: ["{épuiser|engager} <thing>"]
stun:
  frames: ["{étourdir|assommer|sonner} <thing>"]
  aimed: ["{étourdir}"]
attack:
  frames: ["<thing> {attaquer} <thing2>", "<thing> {se attaquer} à <thing2>"]
complete:
  frames: ["{accomplir|terminer|finir|réussir|compléter|réaliser|valider|remplir|résoudre} <thing>"]
take:
  frames: ["{prendre|ramasser|récupérer|attraper} <thing>"]
give:
  frames: ["{donner|infliger|appliquer|ajouter|mettre|placer|poser|coller|filer|rajouter} <N> UNIT (à|sur) <thing>", "<thing> {recevoir|obtenir|prendre} <N> UNIT"]
  aimed: ["{donner|infliger|appliquer} <N> UNIT", "[+] <N> UNIT", "UNIT <N>"]
  fragments: ["<N> UNIT (à|sur|→) <thing>"]
place:
  frames: ["{placer|poser|mettre|ajouter|rajouter|déposer|laisser|lâcher} <N> UNIT (dans|sur|à) <thing>"]
  aimed: ["{placer|poser|mettre|ajouter|déposer|laisser} [-y] <N> UNIT", "[+] <N> UNIT"]
  fragments: ["[+] <N> UNIT (dans|sur|à) <thing>"]
convert:
  frames: ["{convertir} <N> UNIT (dans|sur|de) <thing>"]
  aimed: ["{convertir} [-y] <N> UNIT"]
block:
  frames: ["{bloquer|parer} <N> UNIT", "{bloquer} <N>"]
move:
  frames: ["{se déplacer|avancer|bouger|courir|foncer|filer} de <N> UNIT", "{avancer|bouger|se déplacer} [de] <N> [UNIT]", "{parcourir} <N> UNIT", "{se déplacer|avancer|bouger} [de] <N allowance> UNIT"]
  fragments: ["(déplacement|mouvement) [de] <N> [UNIT]"]
shift:
  frames: ["{déplacer|bouger} <thing> de <N> [UNIT]"]
push:
  frames: ["{repousser|pousser|éloigner|projeter} <thing> [de] <N> [UNIT] [en arrière|plus loin]", "{faire} reculer <thing> de <N> [UNIT]"]
  aimed: ["{repousser|pousser} [de] <N> [UNIT]", "(poussée|recul) <N>"]
pull:
  frames: ["{attirer|tirer|ramener|rapprocher} <thing> [de] <N> [UNIT] [vers (vous|lui|elle)]", "{attirer|tirer|ramener} <thing> vers (vous|lui|elle) de <N> [UNIT]"]
  aimed: ["{attirer|tirer} [de] <N> [UNIT]"]
swap:
  frames: ["{échanger|intervertir|permuter|changer} (votre|sa|de|vos|) (place(s)|position(s)|$PLACES) (avec|contre) (celle de|) <thing>"]
core move:
  frames:
    - "<thing> {aller|se rendre|se téléporter|retourner|revenir|filer|foncer|partir|sauter|avancer|se placer} (dans|sur|à|vers|jusque à|en) <thing2>"
    - "<thing> {être} (envoyé(e)|renvoyé(e)|déplacé(e)|téléporté(e)) (dans|sur|à|vers) <thing2>"
    - "<thing> {se déplacer} (à|jusque à) <thing2>"
    - "{envoyer|téléporter|renvoyer|ramener|amener|attirer|pousser|repousser} <thing> (dans|sur|à|vers) <thing2>"
  fragments: ["(tp|téléportation) (dans|sur|à|vers|→|) <thing2>"]
core increase:
  frames: ["{monter|accroître} <property> de <amount>", "{ajouter} <amount> à <property>"]
core decrease:
  frames: ["{baisser|abaisser|descendre} <property> de <amount>"]
core set:
  frames: ["{remettre|mettre|réinitialiser|passer} <property> à <anything>"]
core look:
  frames: ["{examiner} <thing>", "{jeter} un œil à <thing>"]
core reveal:
  frames: ["{dévoiler} <thing>"]
core reorder:
  frames: ["{réarranger|réorganiser} <thing>", "{remettre|replacer} <thing> dans (le ordre (de votre choix|que vous (veux|voulez))|n'importe quel ordre)"]
core roll:
  frames: ["{jeter} <N> UNIT", "{lancer|jeter} <N> d 6"]
  fragments: ["<N> d 6", "<N> UNIT"]
core create:
  frames: ["{placer|poser|mettre|laisser|allumer|déposer} <recipe> (sur|dans) <destination>"]
core takeControl:
  frames: ["{obtenir} le contrôle de <thing>", "{se emparer} de <thing>"]
range:
  frames:
    - "<thing> (à|à une|dans une|de|) portée (de|≤|) <N> [$PLACES] [ou moins|maximum]"
    - "<thing> (à|dans un rayon de) <N> [$PLACES] (ou moins|maximum|au maximum|au plus) [de vous]"
    - "<thing> (dans un rayon de|à au plus|à maximum|jusque à|à ≤|≤) <N> $PLACES [de vous|de distance]"
    - "portée <N> <thing>"
range from:
  frames:
    - "<thing> à portée [de] <N> de <thing2>"
    - "<thing> (à <N> $PLACES (ou moins|maximum|au plus)|dans un rayon de <N> $PLACES [autour]) de <thing2>"
adjacent:
  frames: ["<thing> (voisin(e)|de à côté|[juste] à côté|à le contact|à le corps à corps)"]
nearest:
  frames: ["<thing> (la|le) plus (proche|près)", "plus proche <thing>"]
affectable:
  frames: ["<thing> atteignable(s)", "<thing> que cette carte peut affecter"]
empty:
  frames: ["<thing> (vide(s)|libre(s)|inoccupé(e))"]
wounded:
  frames: ["<thing> (blessé(e)|endommagé(e)|amoché(e))"]
enemy:
  frames: ["<thing> (ennemi(e)|adverse(s)|rival(e)|hostile(s))"]
ally:
  frames: ["<thing> (allié(e)|ami(e))"]
