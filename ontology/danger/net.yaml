# What the catch-all danger rules read.
concepts:
  急变的迹象: {is: 情形, lasts: 1小时}
  身体骤变: {is: 急变的迹象}
  忽然有事: {is: 急变的迹象}
  人骤变: {is: 急变的迹象}
  身体异样: {is: 急变的迹象}
  人不对劲: {is: 急变的迹象}
  做不了了: {is: 急变的迹象}
  疼得撑不住: {is: 急变的迹象}
  身体刚有事: {is: 急变的迹象}
  呼救: {is: 急变的迹象}
  慌张: {is: 情形, lasts: 1小时}
  刚起的事: {is: 情形}
  像是药: {is: 情形}
  药的俗名: {is: 像是药, role: treatment, named: false}  # a subject, so no earlier drug stands in for it
  说到身体: {is: 情形}
  说到头和躯干: {is: 说到身体}
  天天打针: {is: 情形, lasts: 1天}
  羊水破了: {is: 破水, named: false}
  下身出血: {is: 阴道出血, named: false}
  # No kind of 人不对劲, so that a reading named just before cannot excuse it.
  明说人不对劲: {is: 情形, lasts: 1小时}
