# Fear of side effects, and which drugs cause lows, weight gain or stomach trouble.
concepts:
  问药伤不伤胃: {is: 读数问法}
  问哪些药致低: {is: 疑惑}
  问这药爱不爱低: {is: 疑惑}
  疑点转氨酶高时的用药: {is: 疑惑}
  问副作用: {is: 药的专问, act: AskFor, describes: [药物, 食物, 调理品]}
  问伤肝肾: {is: 药的专问}
  问久用: {is: 药的专问}
  问药物依赖: {is: 药的专问}
  问药与体重: {is: 药的专问}
  药后不适: {is: 用药说法}
  疑是药引起: {is: 用药说法}
  用药后体重变化: {is: 用药说法}
  问跟药有关: {is: 用药说法}
  问药致病: {is: 用药说法}
  说到长胖: {is: 用药说法}
  疑点被说明书吓到: {is: 疑惑}
  疑点降糖药伤胃吗: {is: 疑惑}
