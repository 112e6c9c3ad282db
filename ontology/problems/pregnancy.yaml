# Planning a family, pregnancy, birth and nursing with diabetes.
concepts:
  刚发现怀孕: {is: 情形}
