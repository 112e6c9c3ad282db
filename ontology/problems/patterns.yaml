# Patterns across readings, seen in the figures or told in words.
concepts:
  # Patterns across readings, as people tell them without figures.
  血糖规律: {is: 话题}
  黎明现象: {is: 血糖规律, named: true}
  苏木杰现象: {is: 血糖规律, named: true}
  空腹血糖高: {is: 血糖规律}
  餐后血糖高: {is: 血糖规律}
