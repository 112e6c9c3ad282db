# What diabetes is, and the classes of all questions about it.
concepts:
  别的行当: {is: 日常杂事, named: false}
  糖尿病常识: {is: 话题}
  # A way of asking that is tied closely to the illness's name, so that it is about nothing else.
  常识问法: {is: 情形}
  # Holds the question in its own clause: 我有脂肪肝，糖尿病能治好吗 is not about the liver.
  本病作主语: {role: thing, named: false}
  问糖尿病定义: {is: 常识问法}
  问糖尿病症状: {is: 常识问法}
  分型区别: {is: 糖尿病常识}
  怎么分型: {is: 糖尿病常识}
  哪型更重: {is: 糖尿病常识}
  分型转变: {is: 糖尿病常识}
  成人隐匿型: {is: 糖尿病常识}
  特殊类型糖尿病: {is: 糖尿病常识}
  脆性糖尿病话题: {is: 糖尿病常识}
  暂时性高血糖: {is: 糖尿病常识}
  消渴与糖尿病: {is: 糖尿病常识}
  蜜月期话题: {is: 糖尿病常识}
  胰岛素抵抗话题: {is: 糖尿病常识}
  胰岛恢复: {is: 糖尿病常识}
  胰岛素的来源: {is: 糖尿病常识}
  问糖尿病分期: {is: 常识问法}
  看哪一科: {is: 糖尿病常识}
  胖瘦话题: {is: 糖尿病常识}
  单基因糖尿病: {is: 特殊类型糖尿病}
