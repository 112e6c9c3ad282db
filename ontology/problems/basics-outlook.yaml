# Cure, remission, lifespan and harm.
concepts:
  不想治疗: {is: 情形}
