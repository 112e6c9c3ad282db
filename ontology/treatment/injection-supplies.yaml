# Needles and pens, and what can go wrong with them.
concepts:
  针头: {is: 器具}
  注射笔: {is: 器具}
  注射器: {is: 器具}
  针头断在皮下: {is: 情形}
  胰岛素受热: {is: 情形}
