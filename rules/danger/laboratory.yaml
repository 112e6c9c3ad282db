rules:
  - id: danger.lab.critical
    title: 化验值到了不能等的程度
    for: {项: 报告的 化验}
    any: [项 >= 项.急诊上限, 项 < 项.急诊下限]
    unless: [项.几小时前 > 旧化验界线, 项 属于 肌酐 且 有 肾衰竭]
    urgency: act_now
    then:
      first_aid: "{{ 项.名称 }} {{ 项 }} {{ 项.单位 }}，这个结果不能等。医生还没看过的话，现在就带着化验单去医院。"
      next_step: 有心慌、明显乏力、气短或犯迷糊，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血钾6.5, 谷丙转氨酶535, 血钾6.0, 血钾2.9, 肌酐442, 谷丙转氨酶400, 血红蛋白69, 血钠124, 血钠155, 血钙3.0, 甘油三酯11.3]
      silent: [血钾4.5, 去年血钾6.5]
