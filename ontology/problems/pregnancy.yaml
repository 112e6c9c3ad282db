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
  孕期何时筛查: {is: 糖尿病常识, named: false}
  妊娠糖尿病会不会再得: {is: 糖尿病常识, named: false}
  生过巨大儿: {is: 糖尿病常识, named: false}
  妊娠糖尿病怪谁: {is: 糖尿病常识, named: false}
  无痛分娩话题: {is: 糖尿病常识}
  问孕前血糖: {is: 读数问法}
  问产后会不会降: {is: 读数问法}
  问产后血糖: {is: 话题}
  问胎儿筛查: {is: 话题}
  孕前糖化: {is: 血糖规律}
  问孕期糖尿病去留: {is: 疑惑}
  孩子生下来会不会有: {is: 疑惑}
  结婚生育: {is: 疑惑}
  怕伤孩子: {is: 用药说法}
  疑点孕期糖化准不准: {is: 疑惑}
