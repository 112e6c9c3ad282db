# A lab report. report-rows.yaml judges each row, and report-links.yaml what they mean together.
thresholds:
  算作化验单的项数: {value: 4, source: kgbot}  # told in a sentence, with no rows

messages:
  report_unsaved: 这些结果还没有存入档案；核对无误请回复“保存”。
  report_save: 保存

sections:
  化验要点: {heading: 最要紧的, recap: true}
  肾功能分期: {heading: 肾功能, layout: prose, recap: true}
  化验的关联: {heading: 合起来看, layout: prose, limit: 3}
  化验就诊: {heading: 下一步, layout: prose, recap: true}
  化验各项: {heading: 各项结果, layout: table, columns: [项目, 结果, 参考范围或目标, 判断]}
  问到的那一项: {layout: prose, limit: 4}
  化验的遗留: {heading: 还要说明, layout: prose}

facts:
  发来了化验单:
    any: [刚发来的各行.个数 >= 2, 刚说的化验.个数 >= 算作化验单的项数, 提到 说的是化验单 且 刚说的化验.个数 >= 算作化验单的项数 - 1]
  被问起的化验: {for: {项: 提到的 化验}, when: [已知 项.数值, 项 不属于 血糖, 项.分组 不是 不是化验]}
  刚看过化验单:
    any: [刚看过 = "report.review", 刚看过 = "report.priorities", 刚看过 = "report.kidneys", 刚看过 = "report.asked"]
  接着发化验结果:
    when: [有 刚看过化验单, 刚说的化验.个数 >= 2]
    unless: [问 提问, 提到 质疑化验值]
  追问化验单:
    any: [提到 问先后、问看哪科, 有 刚看过化验单 且 问 提问 且 重提的化验.个数 >= 2, 有 刚看过化验单 且 提到 糖尿病 且 问 是否患病]
  点名问的各项:
    each: {项: 化验单各项}
    when: [已知 项.单上结果, 项 不属于 血糖, 提到 项]
    rank: 项.要紧分
  点名问化验单:
    when: [提到 化验, 有 点名问的各项, 点名问的各项.个数 < 化验单各项.个数, 问 是否正常、是否严重、是什么、去哪看、怎么办、为什么、后果]
    unless: [有 发来了化验单、问到肾功能分期, 提到 问先后、质疑化验值、药物、食物、症状, 已知 刚说的化验]
  担心肾衰竭:
    when: [提到 肾衰竭, 已知 分期滤过率]
    unless: 患有 肾衰竭 或 没有 肾衰竭 且 并非 提到 问会不会得 或 提到 药物、食物、症状
  问到肾功能分期:
    any: [提到 问肾功能分期, 有 担心肾衰竭, 有 刚看过化验单 且 提到 肾衰竭、肾功能检查 且 问 提问 且 并非 提到 药物、食物、症状, 提到 问算几期 且 (有 刚看过化验单 或 提到 eGFR)]

tables:
  化验单何时就诊:
    gives: 化验就诊时限
    source: kgbot-triage
    rows:
      - {when: 要就诊的各项.第一个.要紧分 >= 一两天内就诊的分数 或 有 怀孕 且 尿蛋白.处置 是 要就诊, then: '"最好今天，最迟明天，"'}
      - {then: '"一周之内"'}
  单项何时就诊:
    for: 项
    gives: 就诊的早晚
    source: kgbot-triage
    rows:
      - {when: 项.处置 是 不能等, then: '"先照开头说的办，之后"'}
      - {when: 项.要紧分 >= 一两天内就诊的分数, then: '"最好今天，最迟明天"'}
      - {then: '"一周之内"'}
  化验单先看哪科:
    gives: 先看的科室
    source: kgbot-triage
    rows:
      - {when: 有 怀孕, then: '"产科"'}
      - {when: 有 是儿童, then: '"儿科"'}
      - {then: 领头的各项.第一个.科室}

rules:
  - id: report.review
    title: 逐项看一张化验单
    when: 报告 化验、未收录的项目
    any: [有 发来了化验单, 有 接着发化验结果]
    shows: [化验要点, 肾功能分期, 化验的关联, 化验就诊, 化验各项, 化验的遗留]
    answers: [是否正常, 是否严重, 是否患病, 是什么, 哪些, 怎么办, 去哪看, 查什么]
    beside: [danger.lab.critical, danger.high.reading, danger.high.ketones, danger.high.child, danger.hypo.treat, danger.hypo.very_low, danger.hypo.relapse, danger.unit_assumed]
    act: Explanation
    then:
      verdict: >-
        {% if 要留意的各项 %}一共读到 {{ 化验单各项.个数 }} 项，其中 {{ 要留意的各项.个数 }} 项要留意。{% elif 判断不了的各项 %}一共读到 {{ 化验单各项.个数 }}
        项，能判断的都没有问题。{% else %}这 {{ 化验单各项.个数 }} 项都在正常范围或已达标，没有发现问题。{% endif %}
    source: kgbot
    examples:
      fires:
        - turns: "2型糖尿病\n肌酐 72 57-97\n钾 4.3 3.5-5.3\n糖化血红蛋白 6.4 ↑ 4.0-6.0"
          says: [3 项都在正常范围或已达标, 对糖尿病人算达标]
        - {turns: "K 6.7 H 3.5-5.3\nCREA 268 H 57-111", urgency: act_now, says: [现在就带着化验单, 肌酐 268]}
        - {turns: ["钾 4.3 3.5-5.3\n钠 140 137-147", "ALT 21 9-50\nAST 20 15-40"], says: 4 项}
        - turns: "孕25周 糖耐\n葡萄糖(空腹) 5.2 3.9-5.1\n葡萄糖(2h) 8.0 <8.5\n糖化 5.3 4-6"
          urgency: see_doctor
          says: [5.2 偏高，达到了妊娠糖尿病的诊断线, 8.0 没到, 产科]
        - {turns: 糖化6.2 肌酐70 尿酸300 甘油三酯1.1, says: 4 项}
      silent: [血钾4.3, 空腹6.1 餐后8.2 糖化6.5, "我爸叫不醒\n钾 4.3 3.5-5.3\n钠 140 137-147"]

  - id: report.priorities
    title: 看过化验单，问哪个最急、看哪个科
    when: [有 追问化验单, 化验单各项.个数 >= 2]
    unless: [有 发来了化验单、点名问化验单、问到肾功能分期, 正在 症状 且 并非 有 刚看过化验单 且 并非 提到 问先后]
    shows: [化验要点, 化验就诊, 用药问题]
    answers: [是否正常, 是否严重, 是否患病, 是什么, 哪些, 怎么办, 去哪看, 查什么]
    beside: [danger.lab.critical, danger.high.reading, danger.high.ketones, danger.high.child]
    act: Advice
    then:
      verdict: >-
        {% if 要留意的各项 %}化验里有 {{ 要留意的各项.个数 }} 项要留意，最该先管的是{{ 领头的各项.第一个.项目名 }}。{% else %}这些化验结果里没有要紧的。{% endif %}
    source: kgbot-triage
    examples:
      fires:
        - {turns: ["尿酸 480 208-428\n钾 5.8 3.5-5.3", 哪个最急], urgency: see_doctor, says: 先管的是血钾}
        - {turns: ["ALT 160 9-50\n钾 4.2 3.5-5.3", 该挂什么科], urgency: see_doctor, says: 消化内科}
        - {turns: ["ALT 60 9-50\n钾 4.2 3.5-5.3", 严重吗], says: 不是急事}
        - {turns: ["ALT 60 9-50\n钾 4.2 3.5-5.3", 下周再去行吗], says: 不是急事}
      silent: [糖尿病看哪个科, ["ALT 60 9-50\n钾 4.2 3.5-5.3", 饮食上注意什么]]

  - id: report.kidneys
    title: 问肾功能正不正常、算几期
    when: [有 问到肾功能分期, 已知 肾功能结论]
    unless: 有 发来了化验单
    shows: [肾功能分期]
    answers: [提问]
    act: Explanation
    then:
      verdict: "{% if 离肾衰竭多远 %}{{ 离肾衰竭多远 }}{% else %}我按已知的化验结果来说，确切的分期要由医生复查后定。{% endif %}"
    source: kgbot
    examples:
      fires:
        - {turns: ["eGFR 84 >90\nUACR 68 0-30", 以后会不会尿毒症], urgency: routine, says: 离肾衰竭很远, never: 透析}
        - {turns: ["eGFR 75 >90\nUACR 12 0-30", 我肾功能算几期], says: [G2, A1, 不算慢性肾病]}
        - {turns: ["eGFR 55 >90\nUACR 380 0-30", 肾是不是出毛病了], urgency: see_doctor, says: ["55", "380"]}
      silent: [糖尿病肾病分几期]

  - id: report.asked
    title: 看过化验单，点名问其中一项
    when: 有 点名问化验单
    shows: [问到的那一项]
    answers: [是否正常, 是否严重, 是什么, 去哪看, 怎么办, 为什么, 后果, 查什么]
    beside: [danger.lab.critical]
    act: Explanation
    then:
      verdict: 按您的化验单说。
    source: kgbot
    examples:
      fires: [{turns: ["TSH 6.8 0.27-4.2\n尿酸 450 208-428", 那个尿酸是啥意思 挂哪个科], says: [尿酸 450, 内分泌科], never: "6.8"}]
      silent: [尿酸高是啥意思, ["TSH 6.8 0.27-4.2\n尿酸 450 208-428", 尿酸高能吃豆腐吗]]

  - id: report.asked_visit
    title: 点名问到的那一项要就诊
    in: 问到的那一项
    when: 点名问的各项.第一个.处置 是 要就诊、不能等
    urgency: see_doctor
    then:
      next_step: "{{ 点名问的各项.第一个.就诊的早晚 }}去{{ 点名问的各项.第一个.科室 }}就诊，带上化验单和在用的药。"
    source: kgbot-triage
    examples:
      fires: [{turns: ["钾 5.8 3.5-5.3\n尿酸 450 208-428", 那个血钾要紧吗], says: 最迟明天}]
      silent: [["钾 5.8 3.5-5.3\n尿酸 450 208-428", 尿酸高要紧吗]]

  - id: report.asked_row
    title: 点名问到的那一项
    in: 问到的那一项
    each: {项: 点名问的各项}
    then:
      verdict: "{{ 项.项目名 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，{{ 项.单项评语 }}。"
      reason: "{% if 项.高低 in ['高', '低', '异常'] %}{{ 项.单项含义 }}。{% endif %}"
      next_step: "{% if 项.处置 == '复诊时看' %}不是急事，下次复诊时带给{{ 项.科室 }}的医生看。{% endif %}"
    source: kgbot-triage
    examples:
      fires: [{turns: ["钠 140 137-147\n尿酸 450 208-428", 血钠正常吗], says: 血钠 140}]
      silent: ["钠 140 137-147\n尿酸 450 208-428"]

  - id: report.worst
    title: 化验单上要就诊的一项
    in: 化验要点
    each: {项: 最要紧的各项}
    when: 项.处置 是 要就诊、不能等
    rank: 项.要紧分
    urgency: see_doctor
    then:
      verdict: >-
        {{ 项.时点名 }}{{ 项.项目名 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，{{ 项.单项评语 }}：{{ 项.单项含义 }}。
    source: kgbot-triage
    examples:
      fires: [{turns: "甘油三酯 7.2 0-1.7\n尿酸 450 208-428", says: [1. 甘油三酯 7.2, 胰腺炎]}]
      silent: ["甘油三酯 2.2 0-1.7\n尿酸 450 208-428"]

  - id: report.worth_watching
    title: 化验单上要留意、但不急的一项
    in: 化验要点
    each: {项: 最要紧的各项}
    when: 项.处置 是 复诊时看
    rank: 项.要紧分
    then:
      verdict: >-
        {{ 项.时点名 }}{{ 项.项目名 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，{{ 项.单项评语 }}：{{ 项.单项含义 }}。
    source: kgbot
    examples:
      fires: [{turns: "糖尿病，58岁\n低密度脂蛋白 2.9 0-3.4\n钾 4.2 3.5-5.3", says: [没到糖尿病人的目标, "1.8"]}]
      silent: ["低密度脂蛋白 1.5 0-3.4\n钾 4.2 3.5-5.3"]

  - id: report.stage
    title: eGFR 和尿白蛋白合起来分期
    in: 肾功能分期
    when: 已知 肾功能结论
    any: [有 问到肾功能分期, 有 化验显示肾有问题 且 (eGFR.高低 是 低 或 肌酐.高低 是 高 且 已知 G期 或 尿白蛋白肌酐比.高低 是 高)]
    then:
      verdict: >-
        {% if G期 %}{{ 滤过率的来由 }}eGFR {{ 分期滤过率 | round(0) }} 是 {{ G期 }} 期（{{ G期说法 }}），{% elif 肌酐 %}肌酐是 {{ 肌酐 }} μmol/L，{% endif %}{% if A期 %}尿白蛋白肌酐比 {{ 尿白蛋白肌酐比 }}
        mg/g 是 {{ A期 }}（{{ A期说法 }}），{% endif %}{{ 肾功能结论 }}。
    source: cds-2024#第十四章 表14
    examples:
      fires:
        - {turns: "eGFR 47 >90\nUACR 186 mg/g 0-30", urgency: see_doctor, says: [G3a, A2, 3 个月]}
        - {turns: "eGFR 28 >90\nUACR 45 mg/mmol 0-3", urgency: see_doctor, says: [G4, A3]}
      silent: ["eGFR 96 >90\nUACR 12 mg/g 0-30"]

  - id: report.link
    title: 几项结果合起来的意思
    in: 化验的关联
    each: {关联: 化验的关联.各种}
    when: 已知 关联.合看的结论
    rank: 关联.合看的分量
    then:
      verdict: "{% if 关联.牵涉的药 %}{{ 关联.牵涉的药 }}{% endif %}{{ 关联.合看的结论 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: "血红蛋白 108 115-150\n糖化血红蛋白 6.1 4-6", says: 糖化可能不准}
        - {turns: "在吃螺内酯\n钾 5.7 3.5-5.3\n钠 140 137-147", urgency: see_doctor, says: 螺内酯会升高血钾}
      silent: ["血红蛋白 128 115-150\n糖化血红蛋白 5.6 4-6"]

  - id: report.visit
    title: 拿着化验单看哪个科，多快
    in: 化验就诊
    when: 有 要就诊的各项
    urgency: see_doctor
    then:
      verdict: >-
        {% if 不能等的各项 %}{{ 不能等的各项.项目名 }}不能等预约门诊，先照开头说的办，带上化验单和在用的药；之后到{{ 先看的科室 }}复诊{% else %}{{ 化验就诊时限 }}带上化验单和在用的药去看{{ 先看的科室 }}{%
        endif %}{% if 要另看一科的各项 %}；{{ 要另看一科的各项.项目名 }}可以随后看{{ 要另看一科的各项.科室 }}{% endif %}。
    source: kgbot-triage
    examples:
      fires:
        - {turns: "钾 5.8 3.5-5.3\nALT 150 9-50", says: [最迟明天, 内分泌科, 消化内科]}
        - {turns: "钾 4.8 3.5-5.3\nALT 150 9-50", says: 一周之内}
      silent: ["钾 4.8 3.5-5.3\nALT 55 9-50"]

  - id: report.no_hurry
    title: 化验单上没有要赶着看的
    in: 化验就诊
    when: 有 化验单各项
    unless: 有 要就诊的各项
    then:
      verdict: >-
        {% if 要留意的各项 %}不是急事，一两个月内或下次复诊时带给{{ 先看的科室 }}的医生看；有不舒服就提前去。{%
        elif 判断不了的各项 %}判断不了的几项不等于正常，请连同别的检查结果一起给开单的医生看。{% else %}就这几项来说，照现在这样保持，按医生定的时间复查。{% endif %}
    source: kgbot-triage
    examples:
      fires: [{turns: "钾 4.8 3.5-5.3\nALT 55 9-50", says: 不是急事}]
      silent: ["钾 5.8 3.5-5.3\nALT 55 9-50"]

  - id: report.row
    title: 化验单的一行
    in: 化验各项
    each: {项: 化验单各项}
    rank: 项.要紧分
    cells:
      - "{{ 项.时点名 }}{{ 项.项目名 }}"
      - "{{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}{% if 项.折合值 %}（合 {{ 项.折合值 | round(1) }} {{ 项.单位 }}）{% endif %}"
      - "{% if 项.单上范围 %}{{ 项.单上范围 }} {% endif %}{% if 项.个人目标值 %}{{ 项.个人目标说法 }} {{ 项.个人目标值 }}{% endif %}"
      - "{{ 项.单项评语 }}"
    then:
      verdict: >-
        {{ 项.时点名 }}{{ 项.项目名 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}{% if 项.折合值 %}（合 {{ 项.折合值 | round(1) }} {{ 项.单位 }}）{% endif %} {{ 项.单项评语 }}{% if 项.个人目标值 %}（{{ 项.个人目标说法 }} {{ 项.个人目标值 }}）{%
        elif 项.单上范围 %}{% if 项.高低 != '正常' %}（参考 {{ 项.单上范围 }}）{% endif %}{% endif %}
    source: kgbot
    examples:
      fires: [{turns: "尿酸 450 umol/L 208-428\n钾 4.2 3.5-5.3", says: [尿酸 450 umol/L 偏高（参考 208-428）, 血钾 4.2 正常]},
        {turns: "Glucose 144 mg/dL (70-99)\nHemoglobin A1c 7.2 % (<5.7)", says: [合 8.0 mmol/L, 糖化血红蛋白 7.2]}]
      silent: [尿酸450]

  - id: report.unknown_rows
    title: 化验单上没有收录的项目
    in: 化验的遗留
    when: 有 没收录的各项
    then:
      verdict: "{{ 没收录的各项.项目名 }}我没有收录（或不认识它的单位），只对照了化验单自己的范围和标记。"
    source: kgbot
    examples:
      fires: [{turns: "白介素6 15 pg/ml 0-7\n钾 4.2 3.5-5.3", urgency: see_doctor, says: 白介素6我没有收录}]
      silent: ["钠 140 137-147\n钾 4.2 3.5-5.3"]

  - id: report.fasting
    title: 化验单上的血糖没写是不是空腹
    in: 化验的遗留
    each: {项: 化验单各项}
    when: [项 属于 血糖, 项.时段 是 血糖, 项.高低 是 高]
    unless: [有 不能等的各项, 项 >= 查酮体界值]
    asks: 时点
    then:
      question: 血糖是空腹抽的，还是饭后抽的？
    source: kgbot
    examples:
      silent: ["空腹血糖 8.9 3.9-6.1\n钾 4.2 3.5-5.3"]
      fires:
        - {turns: "葡萄糖 8.9 3.9-6.1\n钾 4.2 3.5-5.3", says: 空腹抽的}

  - id: report.protest
    title: 患者质疑前面说的化验值
    when: [提到 质疑化验值, 有 被问起的化验]
    unless: 有 发来了化验单
    act: Accept
    answers: [提问]
    overrides: talk.which_item
    then:
      verdict: 抱歉让您误会了，以您的结果为准：{{ 被问起的化验.名称和数值 }}。别的数是参考范围或序号，不是您的结果。
    source: kgbot
    examples:
      fires:
        - {turns: [糖化6.8, 怎么一会说糖化6.8一会说4到6达标 我到底哪个], says: 糖化血红蛋白 6.8, never: 4～6}
        - {turns: [尿酸512, 我尿酸不是512吗 哪来的351], says: 尿酸 512, never: "351"}
        - {turns: [血钾5.9, 血钾2？？我钾是5.9啊], urgency: see_doctor, says: 血钾 5.9, never: [血钾 2, 回答不了]}
      silent: [哪来的糖尿病]

  - id: report.save
    title: 患者确认保存化验单
    when: [提到 要存化验单, 已知 化验单各项.单上结果]
    act: Accept
    answers: [提问]
    overrides: [talk.*, record.*]
    then:
      verdict: "{% if 两周读数 %}好的，按您核对过的结果保存。{% else %}登录后才有档案可以保存；现在这些结果只在这次对话里记着。{% endif %}"
    source: kgbot
    examples:
      fires: [{turns: ["钠 140 137-147\n钾 4.2 3.5-5.3", 保存], says: 登录后}]
      silent: [胰岛素怎么保存]

  - id: report.seen
    title: 不能等的结果已经给医生看过
    when: [提到 化验已给医生看过, 有 不能等的各项]
    unless: [报告 化验, 问 提问]
    act: Accept
    overrides: talk.*
    then:
      verdict: 好的，按医生的安排治疗和复查。
      next_step: 如果出现心慌、明显乏力、气短或犯迷糊，马上打 120。
    source: kgbot-triage
    examples:
      fires: [[血钾6.5, 医生已经看过了]]
      silent: [[血钾6.5, 还没给医生看过]]
