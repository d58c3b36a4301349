cards:
  - name: Cull
    kind: spell
    effect: Destroy a Wolf or a creature you control.
