# Needles, pens, cartridges, and keeping insulin.
concepts:
  针头断在皮下: {is: 情形}
  胰岛素受热: {is: 情形}
