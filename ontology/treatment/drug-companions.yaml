# Drugs for other illnesses: aspirin, statins, pressure pills, steroids, cold remedies.
concepts:
  问阿司匹林该不该吃: {is: 疑惑}
  疑点自己吃阿司匹林: {is: 疑惑}
  疑点血脂正常还吃他汀: {is: 疑惑}
  疑点血压不高用沙坦: {is: 疑惑}
  疑点激素升血糖: {is: 疑惑}
  疑点感冒药避开哪些: {is: 疑惑}
  疑点沙星类扰乱血糖: {is: 疑惑}
  说到开了药: {is: 用药说法}
  怕药升糖: {is: 用药说法}
  不想再吃: {is: 用药说法}
  说到冲剂: {is: 用药说法}
  疑点他汀后血糖略高: {is: 疑惑}
