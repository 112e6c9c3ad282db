# Readings of people not known to have diabetes, and the limits that diagnose it.
thresholds:
  孕早期界线: {value: 12, unit: 周, source: cds-2024}

facts:
  有异常的筛查读数:
    for: {读数: 提到的 血糖}
    any:
      - 读数 是 空腹、餐前 且 读数 >= 正常空腹上限
      - 读数 >= 正常餐后上限
      - 读数.时段 是 血糖 且 读数 >= 正常空腹上限

rules:
  - id: reading.screen
    title: 没确诊的人，对照诊断线
    for: {读数: 提到的 血糖}
    when: [有 尚未确诊, 读数 >= 低血糖界值]
    unless: 有 怀孕
    about: 读数
    act: Explanation
    answers: [是否正常, 是否严重, 正常范围, 是什么, 多少, 比较, 能否, 问症状算不算糖尿病, 有无影响]
    then:
      verdict: >-
        {{ 读数.时段 }} {% if 读数.原单位 == 'mg/dL' %}折合 {% endif %}{{ 读数 }} {% if 读数.诊断区间 == '看时点' %}要看什么时候测的：空腹测的{%
          if 读数 >= 空腹诊断线 %}已到糖尿病的诊断线（7.0）{% else %}属于空腹血糖受损（6.1～6.9），是糖尿病前期{% endif %}，餐后 2 小时测的{%
          if 读数 < 正常餐后上限 %}则正常（低于 7.8）{% elif 读数 < 餐后诊断线 %}则在糖耐量减低的范围（7.8～11.0）{% else %}也在诊断线（11.1）上下{% endif %}。{%
        elif 读数 >= 正常餐后上限 and 读数 < 很高的读数 and 读数.时段 in ('餐后 1 小时', '餐后不到 1 小时') %}正在高峰上，不用来诊断，要看 2 小时的值（正常低于 7.8）。{%
        elif 读数.诊断区间 == '正常' %}在正常范围（{% if 读数.时段 in ('空腹', '餐前', '血糖') %}空腹 3.9～6.0{% else %}餐后 2 小时低于 7.8{% endif %}）。{%
        elif 读数.诊断区间 == '空腹血糖受损' %}偏高，属于空腹血糖受损（6.1～6.9），是糖尿病前期的范围，还没到糖尿病的 7.0。{%
        elif 读数.诊断区间 == '糖耐量减低' %}偏高，在糖耐量减低（7.8～11.0）即糖尿病前期的范围，还没到糖尿病的 11.1。{%
        elif 读数.诊断区间 == '糖尿病' %}偏高，已达到糖尿病的诊断线（{% if 读数.时段 in ('空腹', '餐前') %}空腹 7.0{% else %}餐后或随机 11.1{% endif %}）。{%
        else %}有些偏高（正常空腹低于 6.1，餐后 2 小时低于 7.8），凭它定不了。{% endif %}
    source: cds-2024
    examples:
      fires:
        - {turns: 体检空腹血糖6.4, says: 受损}
        - {turns: 做了糖耐，空腹5.5，2小时8.9, says: 糖耐量减低}
        - {turns: 我妈有糖尿病，我空腹6.5，我是不是也得了, never: 达标}
        - {turns: 空腹6.6，以后会得糖尿病吗, says: 前期}
        - {turns: 血糖5.2是糖尿病吗, says: 正常范围}
      silent: [我有糖尿病，体检空腹血糖6.4]

  - id: reading.screen.next
    title: 筛查值偏高，去确认
    when: [有 尚未确诊, 有 有异常的筛查读数 或 有 有超标的读数]
    unless: [有 怀孕, 有 读数只是背景]
    about: 确认诊断
    answers: [怎么做, 注意事项, 要不要, 是否正常, 是否严重, 查什么]
    then:
      next_step: >-
        {% if 做过糖耐 == '是' %}现在控制主食、每周运动 150 分钟、超重就减重，不少人能恢复正常，每年复查一次。{%
        else %}请到内分泌科做糖耐量试验、查糖化血红蛋白来确认，家用血糖仪的数不能用来诊断。{% endif %}
    source: cds-2024
    examples:
      fires: [体检空腹血糖6.4, 饭后两小时8.8算糖尿病吗]
      silent: [体检空腹血糖5.1]

  - id: reading.screen.symptoms
    title: 没确诊，数不算高，但有典型症状
    for: {读数: 报告的 血糖}
    when: [有 尚未确诊, 有 消瘦、口渴、多尿 或 提到 没节食却瘦了, 读数 >= 低血糖界值]
    unless: 有 怀孕
    urgency: see_doctor
    about: 有症状要查
    overrides: [reading.screen.next, symptom.watch]
    then:
      caution: 有消瘦、口渴或多尿这类症状，不能凭一次血糖下结论，请这几天到内分泌科查糖耐量、糖化血红蛋白和甲状腺功能。
    source: [cds-2024, general-medicine]
    examples:
      fires: [{turns: 最近瘦了八斤，估计是得了糖尿病，葡萄糖6.3, says: 受损, never: 达标}, {turns: 我爸老口渴，我担心他得了糖尿病，空腹6.6, never: 达标}]
      silent: [体检空腹血糖6.3]

  - id: reading.screen.diabetic
    title: 达到诊断线，尽快确诊
    for: {读数: 提到的 血糖}
    when: 有 尚未确诊
    any: [读数 是 空腹、餐前 且 读数 >= 空腹诊断线, 读数 > 餐后诊断线 - 0.1]
    unless: [有 怀孕, 读数 是 餐后1小时]
    urgency: see_doctor
    about: 读数建议
    overrides: reading.screen.next
    answers: [怎么做, 注意事项, 要不要, 是否正常, 是否严重, 查什么]
    then:
      next_step: 请这几天到内分泌科抽静脉血复查，并查糖化血红蛋白；没有多饮、多尿、消瘦等症状时，要两次异常才能确诊。
    source: cds-2024
    examples:
      fires: [空腹血糖8.4是糖尿病吗, 单位体检，空腹7.6]
      silent: [空腹血糖6.4是糖尿病吗]

  # Worded as a warning, so that it is still said after the first aid for a high reading.
  - id: reading.screen.very_high
    title: 很高的数，问是不是糖尿病
    for: {读数: 报告的 血糖}
    when: [读数 >= 很高的读数, 有 尚未确诊]
    urgency: see_doctor
    act: AdviceNot
    about: 很可能是糖尿病
    answers: [怎么做, 注意事项, 要不要, 是否正常, 是否严重, 查什么]
    then:
      caution: 这远远超过了诊断线（空腹 7.0，餐后 11.1），很可能是糖尿病，要抽静脉血确诊，不要拖。
    source: cds-2024
    examples:
      fires: [{turns: 量出来血糖19，这算糖尿病吗, urgency: act_now, says: 很可能}]
      silent: [血糖8.2是糖尿病吗]

  - id: reading.screen.pregnant
    title: 孕期的糖耐结果，对照妊娠糖尿病的诊断线
    for: {读数: 提到的 血糖}
    when: [有 尚未确诊, 有 怀孕, 读数 >= 低血糖界值]
    about: 读数
    act: Explanation
    answers: [是否正常, 是否严重, 正常范围, 是什么, 多少, 比较, 能否, 问症状算不算糖尿病, 有无影响]
    then:
      verdict: >-
        {{ 读数.时段 }} {{ 读数 }} {% if 读数.时段 == '血糖' and 读数 >= 孕期一小时诊断线 %}不论是哪一项都超标{%
        elif 读数.时段 == '血糖' and 读数 >= 孕期两小时诊断线 %}是 1 小时的就没超，是 2 小时的则超标{%
        elif 读数.时段 == '血糖' and 读数 >= 孕期空腹诊断线 %}是空腹的就超标，是喝糖后的则没超{%
        elif 读数 >= 读数.孕期诊断线 %}偏高，达到了 {{ 读数.孕期诊断线 | round(1) }} 的界线{% else %}没有超标{% endif %}。孕 24～28
        周做糖耐，空腹 5.1、1 小时 10.0、2 小时 8.5，任何一项达到就是妊娠糖尿病，要以产科的静脉血结果为准。
      reason: "{% if 孕周 < 孕早期界线 and 读数.时段 == '空腹' and 读数 < 空腹诊断线 %}孕早期只有空腹略高还不算妊娠糖尿病，要随访复查。{% endif %}"
    source: cds-2024
    examples:
      fires: [{turns: 怀孕25周做糖耐，空腹4.8，1小时10.4，2小时8.1, urgency: see_doctor, says: [10.4 偏高, 8.1 没有超标]}]
      silent: [妊娠糖尿病，空腹5.2]

  - id: reading.screen.pregnant.see_doctor
    title: 孕期筛查值超标，去产科
    for: {读数: 报告的 血糖}
    when: [有 怀孕, 有 尚未确诊, 读数 >= 读数.孕期诊断线]
    unless: 读数.时段 是 血糖 且 读数 < 孕期两小时诊断线
    urgency: see_doctor
    about: 读数建议
    then:
      next_step: 请这几天带结果去产科，安排饮食和血糖监测，别自己节食。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [怀孕25周做糖耐，空腹7.3]
      silent: [怀孕25周做糖耐，空腹4.6]

  - id: reading.criteria
    title: 糖尿病的诊断标准
    when: 提到 问诊断线
    unless: [有 怀孕, 提到 并发症、低血糖、糖尿病前期、糖化血红蛋白]
    overrides: [reading.range, reading.which_tests]
    act: Explanation
    then:
      verdict: 静脉血空腹血糖达到 7.0、喝糖水后 2 小时或随机血糖达到 11.1 mmol/L，或糖化血红蛋白达到 6.5%，加上多饮、多尿、消瘦等症状就可诊断糖尿病。
      reason: 没有症状要两次结果异常；空腹 6.1～6.9 或 2 小时 7.8～11.0 是糖尿病前期。
    source: cds-2024
    examples:
      fires: [糖尿病的确诊标准, 血糖到多少才算糖尿病]
      silent: [糖尿病肾病的诊断标准]

  - id: reading.criteria.pregnant
    title: 妊娠糖尿病的诊断标准
    when: [提到 问诊断线、问诊断检查 或 提到 糖耐量试验 且 问 正常范围, 有 怀孕 或 提到 妊娠糖尿病]
    overrides: [reading.range, reading.which_tests, reading.criteria, lab.range]
    act: Explanation
    then:
      verdict: 孕 24～28 周做 75 克糖耐量试验，空腹达到 5.1、1 小时达到 10.0 或 2 小时达到 8.5 mmol/L，有一项就是妊娠糖尿病。
    source: cds-2024
    examples:
      fires: [妊娠糖尿病的诊断标准, 孕妇糖耐的正常值]
      silent: [糖尿病的确诊标准]

  - id: reading.which_tests
    title: 查什么能确诊糖尿病
    any:
      - 提到 问诊断检查
      - 提到 问是否糖尿病 且 提到 空腹血糖高、餐后血糖高 且 并非 报告 血糖
      - 只问到 糖尿病 且 问 查什么
      - 只问到 糖尿病 且 提到 问检查准备
    unless: [提到 问复查项目、并发症、糖耐量试验, 在用 降糖药]
    act: Explanation
    then:
      verdict: 确诊糖尿病要到内分泌科抽静脉血，查空腹血糖和糖化血红蛋白，必要时做糖耐量试验，去之前空腹 8～10 小时。
      reason: 尿常规、血常规和家用血糖仪都不能确诊；要分型再加查 C 肽和抗体。
      next_step: 已经确诊的，每年还要查眼底、尿白蛋白、肾功能、血脂和双脚。
    source: [cds-2024, general-medicine]
    examples:
      fires: [怎么才能确诊糖尿病, 验尿能查出糖尿病吗]
      silent: [糖尿病每年要查什么]

  - id: reading.ogtt_not_needed
    title: 已确诊的孕妇不必再做糖耐
    when: [问到 糖耐量试验, 问 能否、要不要, 有 怀孕, 有 糖尿病]
    overrides: [lab.what, lab.named]
    then:
      verdict: 已经确诊糖尿病或妊娠糖尿病的，孕期不必再喝糖水做糖耐，按时测空腹和餐后血糖就行。
      next_step: 妊娠糖尿病要在产后 4～12 周再做一次。
    source: [cds-2024, general-medicine]
    examples:
      fires: [我是二型，怀孕24周，还用做糖耐吗]
      silent: [怀孕24周，要做糖耐吗]

  - id: reading.range
    title: 血糖的正常值和控制目标
    when: 问 正常范围 或 问 多少 且 问到 血糖
    any:
      - 问到 血糖、高血糖
      - 只问到 糖尿病
      - 提到 时点 且 并非 问到 检查、食物、药物、运动项目 且 未知 生词
    unless:
      - 提到 问危险血糖、问检查费用、问换算、问平均血糖、问是否该用药、餐后升幅、低血糖
      - 问到 运动项目、食物、药物、生活行为、并发症
      - 提到 问怎么达标、问餐后多时
      - 报告 血糖 且 并非 问 正常范围
      - 已知 生词 且 并非 问 正常范围
    act: Explanation
    then:
      verdict: >-
        {% if 人群 == '孕期' %}孕期血糖的控制目标是空腹和餐前低于 5.3，餐后 1 小时低于 7.8，2 小时低于 6.7 mmol/L，也不要低于 3.3。{%
        else %}没有糖尿病的人，空腹血糖 3.9～6.1，餐后 2 小时低于 7.8 mmol/L。{%
        if 人群 == '一般成人' %}糖尿病人{% else %}有糖尿病的{{ 人群 }}{% endif %}的控制目标是空腹、餐前 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后低于 {{ 餐后上限 | round(1) }} mmol/L，糖化血红蛋白低于 {{ 糖化上限 }}%。{% endif %}
      reason: >-
        {% if '老' == 年龄段 %}年纪越大、病越多，目标越要放宽，首先要避免低血糖。{% endif %}
    source: cds-2024
    examples:
      fires:
        - {turns: 血糖的正常值, says: ["6.1", "7.0"]}
        - {turns: 孕妇的血糖标准是多少, says: "5.3"}
        - {turns: 82岁的人血糖多少合适, says: 放宽}
      silent: [测血糖要多少钱, 尿酸的正常值]

  - id: reading.range.spoken
    title: 没说“血糖”，问某个时点该是多少
    when: 提到 问时点该多少
    unless: [提到 低血糖、问危险血糖、问诊断线、餐后升幅、糖耐量试验、C肽、血压、餐后1小时、餐后3小时, 问到 食物、药物、运动项目 且 并非 提到 问时点目标]
    overrides: [reading.range, exercise.*, food.*]
    act: Explanation
    answers: [正常范围, 多少, 能否]
    then:
      verdict: >-
        {% if 人群 == '孕期' %}孕期血糖的控制目标是空腹和餐前低于 5.3，餐后 1 小时低于 7.8，2 小时低于 6.7 mmol/L，也不要低于 3.3。{%
        else %}没有糖尿病的人，空腹血糖 3.9～6.1，餐后 2 小时低于 7.8 mmol/L。{%
        if 人群 == '一般成人' %}糖尿病人{% else %}有糖尿病的{{ 人群 }}{% endif %}的控制目标是空腹、餐前 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后低于 {{ 餐后上限 | round(1) }} mmol/L。{% endif %}
      reason: >-
        {% if '老' == 年龄段 %}年纪越大、病越多，目标越要放宽，首先要避免低血糖。{% endif %}
    source: cds-2024
    examples:
      fires: [{turns: 没病的人饭后能到多少, says: "7.8"}, {turns: [怀孕30周, 空腹别超过几], says: "5.3"}, [散步走多久好, 空腹要控制在几以内]]
      silent: [饭后走多少步]

  - id: reading.range.dangerous
    title: 血糖多高算危险
    when: 提到 问危险血糖
    unless: 报告 血糖
    overrides: basics.serious
    act: Explanation
    then:
      verdict: 血糖达到 {{ 很高的读数 }} mmol/L 要当天就医，达到 33.3，或伴呕吐、腹痛、呼吸深快、犯迷糊要马上急诊；低于 {{ 低血糖界值 }} 同样危险，要立即补糖。
      reason: 住不住院由医生结合酮体和症状来定。
    source: [public-health-2017, cds-2024]
    examples:
      fires: [血糖多高就有危险了]
      silent: [血糖多少算正常]

  - id: reading.range.other_times
    title: 问到 1 小时、3 小时、睡前或夜间的范围
    when: [问 正常范围, 提到 餐后1小时、餐后3小时、睡前、夜间]
    unless: [有 怀孕, 问到 药物、运动项目 或 提到 糖耐量试验、C肽]
    overrides: reading.range
    act: Explanation
    then:
      verdict: >-
        {% if 问的时点 == '1小时' %}餐后 1 小时是高峰，没有糖尿病的人多在 6.7～9.4，一般不超过 11.1 mmol/L；判断达不达标要看 2 小时，糖尿病人应低于 {{ 餐后上限 | round(1) }}。{%
        elif 问的时点 == '3小时' %}餐后 3 小时，没有糖尿病的人血糖已回到空腹水平附近；糖尿病人应低于 {{ 餐后上限 | round(1) }} mmol/L，也别低于 {{ 空腹下限 | round(1) }}。{%
        else %}睡前血糖一般保持在 {{ 睡前加餐线 }}～{{ 餐后上限 | round(1) }} mmol/L，夜里不能低于 {{ 低血糖界值 }}；用胰岛素或促泌剂的人睡前偏低要加餐。{% endif %}
    source: [cds-2024, general-medicine]
    examples:
      fires: [饭后1小时血糖多少正常, 睡前血糖多少合适]
      silent: [空腹血糖多少正常]

tables:
  孕期诊断:
    for: 读数
    gives: 孕期诊断线
    source: cds-2024
    rows:
      - {when: 读数 是 餐后1小时, then: 孕期一小时诊断线}
      - {when: 读数 是 餐后, then: 孕期两小时诊断线}
      - {when: 读数 是 睡前、随机, then: 孕期两小时诊断线}
      - {then: 孕期空腹诊断线}
  是否做过糖耐:
    gives: 做过糖耐
    source: kgbot
    rows:
      - {when: 提到 糖耐量试验 或 有 糖尿病前期, then: '"是"'}
      - {then: '"否"'}
  按年龄分:
    gives: 年龄段
    source: cds-2024
    rows:
      - {when: 有 是老人, then: '"老"'}
      - {then: '"其他"'}
  问到的时点:
    gives: 问的时点
    source: kgbot
    rows:
      - {when: 提到 餐后1小时, then: '"1小时"'}
      - {when: 提到 餐后3小时, then: '"3小时"'}
      - {then: '"夜里"'}
