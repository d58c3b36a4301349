- name: Ember
  kind: spell
