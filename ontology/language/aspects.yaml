# What a question asks about its subject. Rules test these with 问, as in 问 能否.
concepts:
  提问: {role: aspect, named: false, act: AskForSure}
  能否: {is: 提问}
  要不要: {is: 提问}
  是否正常: {is: 提问}
  有无效果: {is: 提问}
  有无影响: {is: 提问}
  是否严重: {is: 提问}
  能否治好: {is: 提问}
  比较: {is: 提问}
  多少: {is: 提问, act: AskFor}
  何时: {is: 提问, act: AskFor}
  多久: {is: 提问, act: AskFor}
  哪些: {is: 提问, act: AskFor}
  是什么: {is: 提问, act: AskFor}
  表现: {is: 提问, act: AskFor, slot: 问题.症状}
  注意事项: {is: 提问, act: AskFor}
  查什么: {is: 提问, act: AskFor, slot: 治疗.检查项}
  为什么: {is: 提问, act: AskWhy}
  怎么做: {is: 提问, act: AskHow}
  怎么办: {is: 怎么做}
  预防: {is: 怎么做}
  方法: {is: 怎么做}
