language: en
words:
  equipment: { noun: equipment, plural: equipment }
  profaned equipment: { noun: profaned equipment, plural: profaned equipment }
  trigger: { noun: trigger, heading: Trigger }
  arming: { noun: arming, heading: Arm }
  loading: { noun: loading, heading: Load }
  nightmare: Nightmare
  impossible: Impossible
  equipment board: { noun: equipment board, preposition: "on" }
