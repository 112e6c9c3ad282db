# Planning a family, pregnancy, birth and nursing with diabetes.
concepts:
  刚发现怀孕: {is: 情形}
  怀孕之前: {is: 情形}
  男方: {is: 情形}
  受孕难易: {is: 情形}
