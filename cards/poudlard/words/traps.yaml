# Wordings that do less here than a designer would think. The cards of a mod are warned of them.
language: en
traps:
  - wording: [discard an object, discard this object, discard a mission]
    warning: Only a card in a hand can be discarded, and objects and missions are never in one.
    write: Write “drop an object”, or “put away a mission in your agenda”.
---
language: fr
words:
  Only a card in a hand can be discarded, and objects and missions are never in one.: Seule une carte en main se défausse, et les objets comme les missions n'y sont jamais.
  Write “drop an object”, or “put away a mission in your agenda”.: Écrivez « déposez un objet », ou « rangez une mission dans votre agenda ».
