zones:
  vault: { per: player, seen by: ownr }
