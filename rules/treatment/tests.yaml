# Any test, by what is asked about it. The particulars are in ontology/treatment/tests*.yaml.
facts:
  请人看化验:
    for: {项: 问到的 化验}
    when: [已知 项.数值, 问 是否正常、是否严重、是什么]
  化验只是背景:
    when: 问到 食物、运动项目、生活行为、药物
    unless: 有 请人看化验
  报了化验值:
    for: {项: 报告的 化验}
    when: 项 不属于 血糖、糖化血红蛋白
  # Read beside a value, so that the question counts as answered by its verdict.
  请人评价:
    any: [问 是否正常, 问到 肾病、肾功能检查、肝功能检查]

vetoes:
  别的化验不套降糖药的话:
    when: 有 报了化验值
    unless: 提到 血糖、糖化血红蛋白
    forbids: [drug.start]

tables:
  # Limits that depend on the person; otherwise the test's own.
  化验界限:
    for: 项
    gives: [本人下限, 本人上限]
    source: general-medicine
    rows:
      - {when: [项 属于 肌酐, 有 女性], then: [41, 81]}
      - {when: [项 属于 血红蛋白, 有 怀孕], then: [110, 150]}
      - {when: [项 属于 血红蛋白, 有 男性], then: [130, 175]}
      - {when: [项 属于 高密度脂蛋白, 有 女性], then: [1.3, 5], source: cds-2024}
      - {when: 项 属于 高密度脂蛋白, then: [1.0, 5], source: cds-2024}
      - {when: [项 属于 尿酸, 有 痛风], then: [0, 360]}
      - {when: 项 属于 尿白蛋白肌酐比, then: [0, 29.99], source: cds-2024}
      - {when: [项 属于 TIR, 有 是老人], then: [50, 100], source: cds-2024}
      - {when: 项 属于 TIR, then: [70, 100], source: cds-2024}
      - {then: [项.参考下限, 项.参考上限]}
  化验判定:
    for: 项
    gives: 判定
    source: general-medicine
    rows:
      - {when: 项 > 项.本人上限, then: '"偏高"'}
      - {when: 项 < 项.本人下限, then: '"偏低"'}
      - {when: [项 <= 项.本人上限 或 未知 项.本人上限, 项 >= 项.本人下限 或 未知 项.本人下限, 已知 项.本人上限 或 已知 项.本人下限], then: '"在范围内"'}
      - {when: [已知 项.数值, 已知 项.本人上限 或 已知 项.本人下限], then: '"在界限上下"'}

rules:
  - id: lab.value
    title: 化验值对照参考范围
    for: {项: 提到的 化验}
    when: [项 不属于 血糖 且 已知 项.判定, 有 请人评价 或 已知 项.数值]
    unless: [有 化验只是背景, 项 属于 血酮、尿酮、酮体 且 项 > 项.本人上限, 项 属于 空腹胰岛素 且 提到 糖负荷后的胰岛素]
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 正常范围, 是什么, 多少, 比较, 能否, 怎么办, 有无影响]
    then:
      verdict: >-
        {{ 项.名称 }} {{ 项 }}{% if 项.原单位 == '加号' %}{% if 项 == 项.数值 %} 个加号{% endif %}{%
        elif 项.单位 in ('%', '×10⁹/L') %}{{ 项.单位 }}{% elif 项.单位 != '指数' %} {{ 项.单位 }}{% endif %}，{% if 项.原单位 == '加号' %}{% if 项.判定 == '偏高' %}不{% endif %}正常{% else %}{{ 项.判定 }}{% endif %}（{{ 项.参考说明 }}）。
      reason: >-
        {% if 项.判定 == '偏高' %}{{ 项.偏高含义 }}。{% elif 项.判定 == '偏低' %}{{ 项.偏低含义 }}。{% endif %}
    source: general-medicine
    examples:
      fires:
        - {turns: 尿酸486高吗, says: [偏高, "420"]}
        - {turns: 甘油三酯1.2, says: 在范围内}
        - {turns: 尿白蛋白肌酐比55, says: 复查}
        - {turns: 尿蛋白2个加号, urgency: see_doctor, says: 2 个加号}
      silent: [30分钟胰岛素水平4.5, 尿酸是什么, 空腹血糖6.2]

  - id: lab.value.unjudged
    title: 有数值，但只能给出范围
    for: {项: 提到的 血脂、果糖胺、尿肌酐}
    when: 已知 项.数值
    unless: 有 化验只是背景
    about: 化验值
    answers: [是否正常, 是否严重, 正常范围, 是什么, 多少, 比较, 能否, 怎么办, 有无影响]
    then:
      verdict: "{{ 项.名称 }} {{ 项 }} 要对照化验单上的具体项目看：{{ 项.参考说明 }}。"
    source: general-medicine
    examples:
      fires: [血脂5.8高吗]
      silent: [血脂是什么]

  - id: lab.value.see_doctor
    title: 化验值偏得多，要就诊
    for: {项: 报告的 化验}
    any: [项 >= 项.就诊上限, 项 < 项.就诊下限]
    unless: [有 化验只是背景, 项.几小时前 > 旧化验界线]
    urgency: see_doctor
    about: 化验就诊
    answers: [是否正常, 是否严重, 怎么办, 要不要]
    then:
      next_step: 这个结果需要近几天就诊。
    source: kgbot-triage
    examples:
      fires: [甘油三酯7.4]
      silent: [甘油三酯2.1]

  - id: lab.high
    title: 某项偏高是什么意思
    for: {项: 提到的 化验}
    when: [提到 化验偏高 或 问到 化验 且 问 怎么办、能否治好 且 未知 项.偏低含义, 未知 项.数值, 已知 项.偏高含义]
    unless: [有 化验只是背景、报了化验值, 项 属于 C肽 且 提到 C肽偏低]
    about: 化验值
    overrides: [lab.what, lab.range]
    then:
      verdict: "{{ 项.名称 }}偏高，{{ 项.偏高含义 }}。"
      reason: "{{ 项.参考说明 }}。"
    source: general-medicine
    examples:
      fires: [糖化偏高是怎么回事, 尿糖有点高]
      silent: [糖化是什么]

  - id: lab.low
    title: 某项偏低是什么意思
    for: {项: 提到的 化验}
    when: [提到 化验偏低、C肽偏低, 未知 项.数值, 已知 项.偏低含义]
    unless: [有 化验只是背景、报了化验值, 提到 化验偏高 且 并非 提到 C肽偏低, 提到 C肽偏低 且 项 不属于 C肽]
    about: 化验值
    overrides: [lab.what, lab.range]
    then:
      verdict: "{{ 项.名称 }}偏低，{{ 项.偏低含义 }}。"
    source: general-medicine
    examples:
      fires: [C肽偏低说明什么]
      silent: [C肽是什么]

  - id: lab.what
    title: 这项检查查的是什么
    for: {项: 问到的 检查}
    when: [问 是什么、有无效果、要不要、怎么做、查什么 或 项 属于 辅助检查 且 问 是否严重 或 问 为什么 且 只问到 检查, 未知 项.数值, 已知 项.检查内容]
    unless: [提到 问检查准备、问检查费用, 提到 问诊断检查 且 并非 问 是什么, 问 怎么办、预防, 有 化验只是背景、报了化验值, 提到 化验偏高、化验偏低 且 并非 问 是什么]
    about: 是什么
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      reason: "{{ 项.参考说明 }}。"
      next_step: "{{ 项.复查间隔 }}。"
    source: general-medicine
    examples:
      fires: [糖化血红蛋白是啥, 有必要查眼底吗, 糖耐怎么做]
      silent: [糖化7.5是啥意思]

  - id: lab.range
    title: 这项检查的正常范围
    for: {项: 问到的 检查}
    when: [问 正常范围、多少 或 提到 问诊断线, 未知 项.数值, 已知 项.参考说明]
    unless: [提到 问检查费用, 提到 问检查准备 且 并非 问 正常范围]
    about: 正常范围
    overrides: lab.what
    act: Explanation
    then:
      verdict: "{{ 项.名称 }}：{{ 项.参考说明 }}。"
    source: general-medicine
    examples:
      fires: [糖化的正常值, 血脂要控制在多少, 血压多少算达标]
      silent: [查糖化多少钱]

  - id: lab.prepare
    title: 检查前要不要空腹
    for: {项: 提到的 检查}
    when: [提到 问检查准备 或 问 注意事项, 未知 项.数值, 已知 项.检查准备]
    about: 检查准备
    act: Advice
    then:
      verdict: "{{ 项.名称 }}：{{ 项.检查准备 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 验糖化要空腹吗, says: 不用空腹}, 做糖耐要注意什么]
      silent: [空腹血糖6.1]

  - id: lab.prepare.glucose
    title: 抽血查血糖前的准备
    when: [提到 问检查准备, 问到 血糖]
    unless: [报告 血糖, 提到 测前喝水]
    overrides: reading.range
    act: Advice
    then:
      verdict: 查空腹血糖要 8～10 小时不吃东西，可以喝少量白水，最好早上 8 点前后测；餐后血糖从第一口饭算起 2 小时测，不用空腹。
      caution: 空腹去医院时，随餐的降糖药和胰岛素带着，抽完血吃饭时再用。
    source: [cds-2024, general-medicine]
    examples:
      fires: [去医院验血糖需要空腹吗]
      silent: [验糖化要空腹吗]

  - id: lab.prepare.drugs
    title: 检查前要不要停药
    when: 提到 查前停药
    unless: 提到 造影、要做手术
    overrides: drug.stop
    then:
      verdict: 做这些化验一般不要自己提前停药；抽血当天早上的降糖药和胰岛素怎么用，先问开单的医生。
      next_step: 空腹去医院时把药、早饭和糖都带上。
    source: general-medicine
    examples:
      fires: [验C肽之前需要停药吗]
      silent: [糖化正常了能停药吗]

  - id: lab.interval
    title: 多久查一次
    for: {项: 问到的 检查}
    when: [问 多久、何时, 已知 项.复查间隔]
    unless: [问 有无影响、能否治好, 提到 问病程]
    about: 多久
    act: Advice
    then:
      verdict: "{{ 项.名称 }}：{{ 项.复查间隔 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 糖化几个月查一次, says: 3 个月}, 多久查一次眼底]
      silent: [糖化是啥]

  - id: lab.named
    title: 只说了检查的名字
    for: {项: 提到的 检查}
    when: [未知 项.数值, 已知 项.检查内容, 未知 生词]
    unless: [提到 问检查费用, 问 怎么办、能否治好、有无影响, 问 提问 且 并非 只问到 检查, 提到 症状、药物、食物, 已知 新情况]
    fallback: general
    about: 是什么
    answers: [是什么, 正常范围, 查什么, 问药理]
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      reason: "{{ 项.参考说明 }}。"
    source: general-medicine
    examples:
      fires: [糖化白蛋白, 胰岛功能检查]
      silent: [糖化白蛋白19]

  - id: lab.overview
    title: 提到一项专门的检查，问法没听懂
    for: {项: 提到的 馒头餐试验、胰岛功能检查、糖化白蛋白、果糖胺、胰岛素抵抗指数、胰岛自身抗体、TIR、低于范围时间、高于范围时间、血糖变异系数、葡萄糖管理指标、尿白蛋白肌酐比、尿微量白蛋白、踝肱指数、神经传导检查、足部筛查、胱抑素C、C肽}
    when: 未知 项.数值
    unless: [提到 问检查费用, 问 怎么办、能否治好, 问到 症状、药物、食物, 报告 化验, 未知 生词 且 并非 问 提问]
    fallback: general
    about: 是什么
    answers: [是什么, 正常范围, 查什么, 问药理, 为什么]
    then:
      verdict: "{{ 项.名称 }}{{ 项.检查内容 }}。"
      reason: "{{ 项.参考说明 }}。"
      next_step: 您问的若不是这些，我不确定，请问开检查的医生。
    source: general-medicine
    examples:
      fires: [{turns: 让我做馒头餐试验，抽好几管血，是看啥的, says: 胰岛功能}]
      silent: [糖化白蛋白19]

  - id: lab.checkups
    title: 定期要查哪些项目
    any:
      - 提到 问复查项目
      - 只问到 糖尿病 且 问 查什么 且 在用 降糖药
    unless: 问到 并发症、症状、肾病、药物、辅助检查
    overrides: reading.which_tests
    act: Advice
    then:
      verdict: 糖化血红蛋白每 3 个月查一次，稳定后半年一次；每次复诊量血压、体重，看双脚。
      next_step: 每年查血脂、肝肾功能、尿白蛋白肌酐比、眼底、心电图和足部神经，吃二甲双胍的加查维生素 B12。
    source: cds-2024
    examples:
      fires: [糖尿病每年要查哪些项目, 复诊的时候该查些啥]
      silent: [怎么才能确诊糖尿病]

thresholds:
  旧化验界线: {value: 2200, unit: 小时, source: kgbot}
