# What an assessment is asked for, the five domains, and the steps that it chooses among.
settings:
  open_question: 泛问
  height: 身高
  weight: 体重

concepts:
  # A question with no subject of its own. Each kind is known by the list of its name.
  泛问: {role: signal, named: false}
  泛问做法: {is: 泛问}
  泛问先后: {is: 泛问}
  泛问注意: {is: 泛问}
  泛问好坏: {is: 泛问}
  泛问检查: {is: 泛问}

  要评估: {role: signal, named: false}
  问下一步: {is: 要评估}
  只问怎么办: {is: 要评估}
  问控制得怎样: {is: 要评估}
  要计划: {is: 要评估}
  问该查什么: {is: 要评估}
  要总结: {is: 要评估}
  问何时复查: {is: 要评估}
  问先不用药: {is: 要评估}

  生活方面: {role: signal, named: false}
  饮食方面: {is: 生活方面, 方面名: 饮食, 方面要点: 主食定量, source: diet-2023#三}
  运动方面: {is: 生活方面, 方面名: 运动, 方面要点: 饭后活动, source: diet-2023#三}
  行为方面: {is: 生活方面, 方面名: 行为, 方面要点: 不沾烟酒, source: cds-2024#第七章}

  # The table 可做的事 says when each applies, in what words, and how early it comes.
  候选步骤: {role: signal, named: false}
  先看医生: {is: 候选步骤}
  先防低血糖: {is: 候选步骤}
  先护肾: {is: 候选步骤}
  先管血压: {is: 候选步骤}
  先管血脂: {is: 候选步骤}
  先用好药: {is: 候选步骤}
  先勤测: {is: 候选步骤}
  先补检查: {is: 候选步骤}
  先说症状: {is: 候选步骤}
  先戒烟: {is: 候选步骤}
  先限酒: {is: 候选步骤}
  先管体重: {is: 候选步骤}
  先管饮食: {is: 候选步骤}
  先动起来: {is: 候选步骤}
  先保持: {is: 候选步骤}
  先护心: {is: 候选步骤}
  先查打鼾: {is: 候选步骤}
  先顾心情: {is: 候选步骤}
  # These fit the plan to a circumstance, and are said besides the first three.
  因人的步骤: {role: signal, named: false}
  先说药费: {is: [候选步骤, 因人的步骤]}
  先学打针: {is: [候选步骤, 因人的步骤]}
  先管出院后: {is: [候选步骤, 因人的步骤]}
  先顾就医: {is: [候选步骤, 因人的步骤]}
  先安排照看: {is: [候选步骤, 因人的步骤]}
  先顾倒班: {is: [候选步骤, 因人的步骤]}
  先顾开车: {is: [候选步骤, 因人的步骤]}
  先备孕: {is: [候选步骤, 因人的步骤]}
  先护眼: {is: [候选步骤, 因人的步骤]}
  先护脚: {is: [候选步骤, 因人的步骤]}
  先谈胰岛素: {is: [候选步骤, 因人的步骤]}
  先守住成果: {is: [候选步骤, 因人的步骤]}
  先降甘油三酯: {is: [候选步骤, 因人的步骤]}

  计划的目标: {role: signal, named: false}
  血糖的目标: {is: 计划的目标}
  体重的目标: {is: 计划的目标}
  运动的目标: {is: 计划的目标}
  复查的安排: {is: 计划的目标}

  小结的段落: {role: signal, named: false}
  小结的病史: {is: 小结的段落}
  小结的用药: {is: 小结的段落}
  小结的化验: {is: 小结的段落}
  小结的血糖: {is: 小结的段落}
  小结的低血糖: {is: 小结的段落}
  小结的症状: {is: 小结的段落}
