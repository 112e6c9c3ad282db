# Any test, by what is asked about it. The particulars are in ontology/treatment/tests*.yaml.
thresholds:
  旧化验界线: {value: 2200, unit: 小时, source: kgbot}
  危急值持续时间: {value: 24, unit: 小时, source: kgbot-triage}
  胰酶急诊倍数: {value: 3, source: [general-medicine, kgbot-triage]}
  女性肌酐上限: {value: 81, unit: μmol/L, source: general-medicine}
  男性血红蛋白下限: {value: 130, unit: g/L, source: general-medicine}
  孕期血红蛋白下限: {value: 110, unit: g/L, source: general-medicine}
  孕期血红蛋白上限: {value: 150, unit: g/L, source: general-medicine}

facts:
  刚报的化验: {for: {项: 报告的 化验}}

tables:
  # Limits that depend on the person; otherwise the test's own.
  化验界限:
    for: 项
    gives: [本人下限, 本人上限]
    source: kgbot
    rows:
      - {when: [项 属于 肌酐, 有 女性], then: [项.参考下限, 女性肌酐上限]}
      - {when: [项 属于 血红蛋白, 有 怀孕], then: [孕期血红蛋白下限, 孕期血红蛋白上限]}
      - {when: [项 属于 血红蛋白, 有 男性], then: [男性血红蛋白下限, 项.参考上限]}
      - {when: [项 属于 高密度脂蛋白, 有 女性], then: [女性高密度脂蛋白目标下限, 项.参考上限]}
      - {when: 项 属于 高密度脂蛋白, then: [男性高密度脂蛋白目标下限, 项.参考上限]}
      - {when: [项 属于 尿酸, 有 痛风], then: [项.参考下限, 痛风尿酸目标上限]}
      - {when: 项 属于 TIR, then: [范围内目标, 项.参考上限]}
      - {when: [项 属于 血糖变异系数, 未知 项.参考上限], then: [项.参考下限, 血糖变异系数目标上限]}
      # These are to be kept under the target, and not at it.
      - when: [项 属于 总胆固醇、甘油三酯、低于范围时间、高于范围时间、葡萄糖管理指标, 未知 项.参考上限]
        then: [项.参考下限, 项.目标值 - 0.01]
      - {then: [项.参考下限, 项.参考上限]}
  化验判定:
    for: 项
    gives: 判定
    source: kgbot
    rows:
      - {when: 项 > 项.本人上限, then: '"偏高"'}
      - {when: 项 < 项.本人下限, then: '"偏低"'}
      - {when: [项 <= 项.本人上限 或 未知 项.本人上限, 项 >= 项.本人下限 或 未知 项.本人下限, 已知 项.本人上限 或 已知 项.本人下限], then: '"在范围内"'}
      - {when: [已知 项.数值, 已知 项.本人上限 或 已知 项.本人下限], then: '"在界限上下"'}
  化验的缓急:
    for: 项
    gives: 缓急
    source: [general-medicine, kgbot-triage]
    rows:
      - {when: 项.几小时前 > 旧化验界线, then: '"已过去"'}
      # Assays for these differ so much that a printed range counts before the usual limits.
      - {when: [项 属于 肌钙蛋白、淀粉酶、D-二聚体、NT-proBNP, 项.单上高低 是 正常], then: '"不急"'}
      - {when: [项 属于 肌钙蛋白, 项.单上高低 是 高], then: '"不能等"'}
      - {when: [项 属于 淀粉酶、脂肪酶, 项.上限倍数 >= 胰酶急诊倍数], then: '"不能等"'}
      - {when: [项 属于 肌酐, 有 肾衰竭, 项 >= 项.就诊上限], then: '"要就诊"'}
      - {when: 项 >= 项.急诊上限 或 项 < 项.急诊下限, then: '"不能等"'}
      - {when: 项.单上高低 是 正常, then: '"不急"'}
      - {when: 项 >= 项.就诊上限 或 项 < 项.就诊下限, then: '"要就诊"'}
  化验值的写法:
    for: 项
    gives: [空格, 单位写法]
    source: kgbot
    rows:
      - {when: [项.原单位 是 加号, 项 > 0.5, 项 = 项.数值], then: ['" "', '"个加号"']}
      - {when: 项.原单位 是 加号 或 项.单位 是 指数, then: ['""', '""']}
      - {when: 项.单位 = "%" 或 项.单位 = "×10⁹/L", then: ['""', 项.单位]}
      - {then: ['" "', 项.单位]}
  化验的评语:
    for: 项
    gives: 化验评语
    source: kgbot
    rows:
      - {when: [项.原单位 是 加号, 项.判定 是 偏高], then: '"不正常"'}
      - {when: 项.原单位 是 加号, then: '"正常"'}
      - {then: 项.判定}
  化验的含义:
    for: 项
    gives: 结果含义
    source: kgbot
    rows:
      - {when: 项.判定 是 偏高, then: 项.偏高含义}
      - {when: 项.判定 是 偏低, then: 项.偏低含义}

rules:
  - id: lab.value
    title: 化验值对照参考范围
    for: {项: 提到的 化验}
    when: [项 不属于 血糖, 已知 项.判定]
    unless: [未知 项.参考说明, 项 属于 血酮、尿酮、酮体 且 项 > 项.本人上限, 项 属于 空腹胰岛素 且 提到 糖负荷后的胰岛素]
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: "{{ 项.名称 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，{{ 项.化验评语 }}（{{ 项.参考说明 }}）。"
      reason: "{{ 项.结果含义 }}。"
      caution: 有痛风的一般要降到 {{ 项.痛风目标 }} 以下。
    source: kgbot
    examples:
      fires:
        - {turns: 尿酸486高吗, says: [偏高, "420"]}
        - {turns: 有痛风，尿酸390, says: [偏高, "360"]}
        - {turns: 尿白蛋白肌酐比55, says: 复查}
        - {turns: 尿蛋白2个加号, urgency: see_doctor, says: 2 个加号}
        - {turns: 尿蛋白++, urgency: see_doctor, says: 尿蛋白 2 个加号}
      silent: [30分钟胰岛素水平4.5, 尿酸是什么, 空腹血糖6.2]

  - id: lab.value.target
    title: 化验值对照控制目标
    for: {项: 提到的 总胆固醇、甘油三酯}
    when: 已知 项.判定
    unless: 已知 项.参考说明
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: "{{ 项.名称 }} {{ 项 }}{{ 项.空格 }}{{ 项.单位写法 }}，{{ 项.判定 }}，{{ 项.目标的说法 }} {{ 项.目标值 }}{{ 项.目标的单位 }}。"
      reason: "{{ 项.结果含义 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: 甘油三酯1.2, says: [在范围内, "1.7"]}
        - {turns: 总胆固醇4.5, says: 偏高}
      silent: [甘油三酯是什么]

  - id: lab.value.unjudged
    title: 有数值，但只能给出范围
    for: {项: 提到的 果糖胺、尿肌酐}
    when: 已知 项.数值
    about: 化验值
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: "{{ 项.名称 }} {{ 项 }} 要对照化验单上的具体项目看：{{ 项.参考说明 }}。"
    source: kgbot
    examples:
      fires: [果糖胺2.9高吗]
      silent: [果糖胺是什么]

  - id: lab.value.see_doctor
    title: 化验值偏得多，要就诊
    for: {项: 报告的 化验}
    when: 项.缓急 是 要就诊、不能等
    urgency: see_doctor
    about: 化验就诊
    answers: [是否严重, 怎么办]
    then:
      next_step: 这个结果需要近几天就诊。
    source: kgbot-triage
    examples:
      fires: [甘油三酯7.4]
      silent: [甘油三酯2.1]

  - id: lab.high
    title: 某项偏高是什么意思
    for: {项: 提到的 化验}
    when: [提到 化验偏高, 未知 项.数值, 已知 项.偏高含义]
    unless: 项 属于 C肽 且 提到 C肽偏低
    about: 化验值
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: "{{ 项.名称 }}偏高，{{ 项.偏高含义 }}。"
      reason: "{{ 项.参考说明 }}。"
      caution: "{{ 项.目标的说法 }} {{ 项.目标值 }}{{ 项.目标的单位 }}。"
    source: kgbot
    examples:
      fires: [糖化偏高是怎么回事, 胱抑素有点高]
      silent: [糖化是什么]

  - id: lab.low
    title: 某项偏低是什么意思
    for: {项: 提到的 化验}
    when: [提到 化验偏低、C肽偏低, 未知 项.数值, 已知 项.偏低含义]
    unless: [提到 化验偏高 且 并非 提到 C肽偏低, 提到 C肽偏低 且 项 不属于 C肽]
    about: 化验值
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: "{{ 项.名称 }}偏低，{{ 项.偏低含义 }}。"
    source: kgbot
    examples:
      fires: [C肽偏低说明什么]
      silent: [C肽是什么]

  - id: lab.lower
    title: 某项高了怎么办
    for: {项: 问到的 化验}
    when: [问 怎么办, 未知 项.数值, 已知 项.偏高含义]
    unless: 提到 化验偏低、C肽偏低
    then:
      verdict: "{{ 项.名称 }}偏高，{{ 项.偏高含义 }}。"
    source: kgbot
    examples:
      fires: [甘油三酯怎么降]
      silent: [甘油三酯是什么]

  - id: lab.what
    title: 这项检查查的是什么
    for: {项: 问到的 检查}
    when: [问 是什么、有无效果、查什么, 未知 项.数值, 已知 项.检查内容]
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      reason: "{{ 项.参考说明 }}。"
      caution: "{{ 项.目标的说法 }} {{ 项.目标值 }}{{ 项.目标的单位 }}。"
      next_step: "{{ 项.复查间隔 }}。"
    source: kgbot
    examples:
      fires: [糖化血红蛋白是啥, 馒头餐试验是看啥的, C肽是什么意思, 糖化白蛋白有什么用, 尿微量白蛋白是查什么的]
      silent: [糖化7.5是啥意思]

  - id: lab.needed
    title: 为什么要查，有没有必要
    for: {项: 问到的 检查}
    when: [问 要不要, 未知 项.数值, 已知 项.检查内容]
    unless: 提到 化验偏高、化验偏低、C肽偏低
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      reason: "{{ 项.复查间隔 }}。"
      next_step: "{{ 项.检查准备 }}。"
    source: kgbot
    examples:
      fires: [有必要查眼底吗, 糖尿病人为啥要查乳酸, 需要查C肽吗, 一定要做肌电图吗]
      silent: [眼底多久查一次]

  - id: lab.how
    title: 这项检查怎么做
    for: {项: 问到的 检查}
    when: [问 方法, 未知 项.数值, 已知 项.检查内容, 已知 项.检查准备]
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      next_step: "{{ 项.检查准备 }}。"
    source: kgbot
    examples:
      fires: [糖耐怎么做]
      silent: [糖耐多少正常]

  - id: lab.range
    title: 这项检查的正常范围
    for: {项: 问到的 检查}
    when: [问 正常范围, 已知 项.参考说明]
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}：{{ 项.参考说明 }}。"
      caution: 有痛风的一般要降到 {{ 项.痛风目标 }} 以下。
    source: kgbot
    examples:
      fires: [尿酸的正常值, 肌酐多少算正常]
      silent: [查糖化多少钱]

  - id: lab.prepare
    title: 检查前要不要空腹，注意什么
    for: {项: 问到的 检查}
    when: [问 注意事项 或 问 要不要、能否 且 提到 空腹、餐后, 问 提问, 未知 项.数值, 已知 项.检查准备]
    act: Advice
    then:
      verdict: "{{ 项.名称 }}：{{ 项.检查准备 }}。"
    source: kgbot
    examples:
      fires: [{turns: 查血常规要空腹吗, says: 不用空腹}, 验肝功能需要空腹吗, 查C肽用不用空腹, 做糖耐要注意什么]
      silent: [空腹血糖6.1]

  - id: lab.interval
    title: 多久查一次
    for: {项: 问到的 检查}
    when: [问 多久、何时, 已知 项.复查间隔]
    act: Advice
    then:
      verdict: "{{ 项.名称 }}：{{ 项.复查间隔 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖化几个月查一次, says: 3 个月}, 多久查一次眼底]
      silent: [糖化是啥]

  - id: lab.may
    title: 能不能做这项检查
    for: {项: 问到的 辅助检查}
    when: [问 能否、是否严重、副作用, 已知 项.检查内容]
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      next_step: "{{ 项.检查准备 }}。"
    source: kgbot
    examples:
      fires: [糖尿病人做心脏彩超有危险吗, 糖尿病能做肌电图吗]
      silent: [心电图多久查一次]

  - id: lab.ketones
    title: 问化验单上的酮体是什么意思
    for: {项: 问到的 血酮、尿酮、酮体}
    when: [问 是什么、是否正常、是否严重、为什么, 项 > 项.本人上限]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}，这个结果不正常。"
      next_step: 如果是眼下的结果，请当天就医；伴恶心、呕吐、腹痛或犯迷糊要马上急诊。
    source: [primary-care-2022#第十章 转诊, nhs-sick-day, kgbot-triage]
    examples:
      fires: [糖尿病酮体两个加号是啥意思]
      silent: [酮体是什么]

cards:
  - id: lab.chat.report
    question: 能帮忙看化验单吗
    wordings: [帮忙看下这张报告单, 请医生看看我的化验结果, 检查报告传上来了，麻烦分析一下, 这份体检报告有问题吗, 化验单看不懂, 我发张图片你给看看, 帮我解读一下检验单,
      看看我的单子是不是糖尿病, 检查结果出来了，帮我瞧瞧, 这个化验单正常吗, 糖尿病的化验单怎么看, 糖耐结果帮我看一下, 照片上的指标严重吗, 能否帮助解读化验报告, 给看看单子呗,
      我有张检查结果，你能帮我看吗, 是否可以协助解读化验报告, 糖尿病患者的检查报告应如何解读, 帮我看看化验单行吗, 你会看检查结果不, 验血单子看不懂能问你吗,
      我把报告上的数发你能给讲讲吗, 糖尿病化验单解读, 我刚拿到体检报告，你能帮我瞧瞧吗]
    not: [糖化7.2, 糖尿病要做哪些化验, 血糖控制不好，帮忙看看]
    say: 我看不了图片。请把项目和数值打出来，比如“空腹血糖 7.8，糖化 7.2”，我逐项对照；怎么治疗、要不要住院得由医生定。
    status: asked
    source: kgbot

  - id: lab.cost
    question: 查血糖、糖化这些检查要多少钱
    wordings: [验个血糖多少钱, 查糖尿病大概花多少钱, 糖化血红蛋白检查的费用, 糖耐量试验什么价格, 做一次糖筛贵不贵, 糖尿病化验费是多少, 胰岛功能检查收费多少,
      医院测一次血糖的价钱, 糖尿病全套检查得多少钱, C肽和抗体化验贵吗, 并发症筛查要花多少, 查眼底多少钱, 孕妇做糖耐的费用, 血糖检查的费用是多少, 查个糖化多少钱,
      去医院验血糖，大概花多少, 血糖及糖化血红蛋白检测的费用, 糖尿病相关检查项目的收费情况, 查个血糖多少钱, 验一次糖化得花多少, 做糖尿病的化验贵不贵, 去医院查血糖和糖化啥价,
      糖尿病这些检查下来要多少钱, 血糖糖化检查价格, 我想去查血糖和糖化，大概要多少钱, 带我妈查糖尿病，化验费得准备多少]
    not: [血糖仪卖多少钱, 胰岛素多少钱一支, 治糖尿病要花多少钱]
    say: 检查的价格各地、各级医院不同，我没有可靠的数字，请问医院收费处或查它的公众号。一般单查血糖最便宜，糖化和糖耐量贵一些，胰岛功能和并发症筛查更贵；能不能报销问当地医保。
    source: kgbot
