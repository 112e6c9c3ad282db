# Planning a family, pregnancy, birth and nursing with diabetes.
concepts:
  刚发现怀孕: {is: 情形}
  孕产话题: {is: 话题}
  男方患病: {is: 情形}
  能否生育: {is: 孕产话题}
  对胎儿的影响: {is: 孕产话题}
  问孕期控糖: {is: 常识问法}
  分娩方式: {is: 孕产话题}
  产后转归: {is: 孕产话题}
  母乳话题: {is: 孕产话题}
