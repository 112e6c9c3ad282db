# What shows that a sign is not the danger it resembles.
concepts:
  没数的是饭: {is: 情形}
  时有的反应: {is: 情形, lasts: 4小时}  # as long as the low that it explains
  两头的字母: {is: 情形}  # HI and LO, named together
