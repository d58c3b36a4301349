cards:
  - name: Cull
    kind: spell
    effect: Smash a Wolf or a creature you control.
