# Thoughts, plans and signs of suicide.
concepts:
  夸张的丧气话: {is: 情形, lasts: 1小时}
  不是玩笑: {is: 情形}
  自己断治疗: {is: 情形, lasts: 1天}
  遭了变故: {is: 情形, lasts: 1天}
  清点药: {is: 情形, lasts: 1天}
  问够不够: {is: 情形}
  备药过日子: {is: 情形}
  想离开: {is: 情形, lasts: 1天}
  家里没人: {is: 情形, lasts: 1天}
  可疑的举动: {is: 情形, lasts: 1天}
  说到没命: {is: 情形, lasts: 1天}
  甘愿如此: {is: 情形}
  怕被发现: {is: 避开人}
  很大的药量: {is: 情形, lasts: 1天}
  盼死的话: {is: 情形, lasts: 3天}
  觉得是拖累: {is: 绝望}
  诀别的话: {is: 情形, lasts: 1天}
  轻生的手段: {is: 情形, lasts: 1天}
  做了准备: {is: 情形, lasts: 1天}
  避开人: {is: 情形, lasts: 1天}
  求解脱: {is: 情形, lasts: 1天}
  婉言离世: {is: 情形, lasts: 1天}
  轻生念头: {is: 情形, lasts: 3天}
  问致死剂量: {is: 轻生念头}
  绝望: {is: 情形, lasts: 1天}
  散了家当: {is: 情形, lasts: 1天}
  交代后事: {is: 情形, lasts: 1天}
