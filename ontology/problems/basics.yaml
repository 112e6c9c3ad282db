# Kinds of diabetes that are asked about by name.
concepts:
  成人隐匿性自身免疫糖尿病: {is: 1型糖尿病}
