cards:
  - name: Ember
	kind: spell
