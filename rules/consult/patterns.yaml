# The pattern in a typed log or in the diary. patterns-found.yaml finds it.
sections:
  血糖总评: {layout: prose, recap: true}
  各时段的血糖: {heading: 各时段（mmol/L）, layout: table, columns: [时段, 测了, 平均, 最低～最高, 目标, 偏高, 低血糖]}
  血糖的其他规律: {heading: 还看得出}
  按规律怎么做: {heading: 可以这样做, recap: true}
  血糖的前后对比: {recap: true}

vetoes:
  看规律时不另评单个读数:
    when: 有 要看规律
    unless: 有 眼下低血糖
    forbids: [record.lows.*, record.fasting_high, record.after_meals_high, reading.pattern.rebound, reading.marked]

rules:
  - id: pattern.review
    title: 一串血糖合起来看规律
    when: [报告 血糖 或 提到 问血糖规律、问近期血糖, 有 要看规律, 已知 一串读数]
    unless: 有 刚看过规律 且 新报的读数.个数 = 0 且 并非 提到 问近期血糖
    shows: [血糖总评, 各时段的血糖, 血糖的其他规律, 按规律怎么做]
    beside: danger.high.reading
    about: 血糖规律
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办, 比较, 注意事项]
    then:
      verdict: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}{% if 是日记 %}日记里，近 14 天中 {{ 两周天数 }} 天有记录，共 {{ 两周读数 }} 个读数：平均 {{ 两周平均 | round(1) }}，{{
        两周范围内 | round }}% 在 {{ 范围下限 | round(1) }}～{{ 范围上限 | round(1) }} mmol/L 之间{% if 两周低血糖 > 0 %}，有 {{ 两周低血糖 }} 回低血糖{% endif %}。下面{% else %}这 {{ 一串读数.个数 }} 个读数，{% endif %}按{{ 人群 }}的目标看。
    source: [cds-2024#第六章 综合控制目标, cds-2024#第十一章 血糖监测]
    examples:
      fires:
        - {turns: "日期 空腹 早后 晚后\n12.27 6.2 8.1 9.4\n12.28 6.5 - 9.1\n12.29 6.2 8.4 8.8", says: 这 8 个读数}
        - {turns: [前天空腹6.1, 昨天空腹6.6, 大前天空腹6.1], says: 这 3 个读数}
        - 今天空腹6.1 早餐后8.2 午餐前5.9 午餐后8.8 晚餐后9.1 睡前7.2
        - turns: 我最近血糖怎么样
          diary: [4天前 7:00 空腹 6.2, 3天前 7:00 空腹 6.6, 3天前 14:00 餐后2小时 8.8, 2天前 7:00 空腹 6.1, 1天前 14:00 餐后2小时 9.2]
          says: [4 天有记录, 平均 7.4, 100%, 都达标]
        - {turns: 我的血糖有什么规律, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 这周血糖控制得好不好, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 帮我看看最近的血糖, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 我血糖控制得达标吗, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 最近平均血糖多少, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 血糖这几天咋样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 看看我的血糖记录, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 最近血糖如何, profile: 怀孕, urgency: see_doctor, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3], says: [3.5～7.8, 空腹也偏高]}
      silent:
        - 我最近血糖怎么样
        - 空腹6.2，餐二9.1，睡前11.4
        - 糖耐 空腹5.6 半小时9.8 一小时11.2 两小时8.9 三小时6.1
        - {turns: 空腹7.8，我的血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 昨天空腹7.8, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 我妈最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}

  - id: pattern.again
    title: 看过规律之后，只说要点
    when: [提到 问血糖规律、嫌说得多 或 报告 血糖, 有 刚看过规律, 新报的读数.个数 = 0, 有 测过的时段]
    unless: 提到 问血糖变化
    shows: [血糖总评, 按规律怎么做]
    about: 血糖规律
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办, 比较, 注意事项, 去哪看]
    then: {verdict: "{{ 追问的开头 }}"}
    source: kgbot
    examples:
      fires: [{turns: [这几天空腹6.1 6.3 6.0 晚饭后11 9.2 9.8, 看晕了 你就说总体咋样], never: 头晕}]
      silent: [总体咋样, [这几天空腹6.1 6.3 6.0, 苹果能吃吗]]

  - id: pattern.compare
    title: 血糖比之前好了没有
    when: [提到 问血糖变化, 一串读数.个数 >= 够看的天数]
    unless: [提到 化验 且 并非 提到 血糖, 有 发来了记录 且 有 在上升的时段、在下降的时段]
    shows: 血糖的前后对比
    about: 血糖变化
    act: Explanation
    answers: [是否正常, 比较, 有无效果, 怎么办]
    then:
      verdict: >-
        {% if 是日记 and 本周天数 >= 够比的天数 and 上周天数 >= 够比的天数 %}近 7 天平均 {{ 本周平均 | round(1) }}，再往前 7 天是 {{ 上周平均 | round(1) }}。{% endif %}我按同一个时段前后比。
    source: kgbot
    examples:
      fires: [[上周空腹7.8 8.1 7.6 8.4, 今天空腹6.8 比上周好点没]]
      silent: [今天空腹6.8 比上周好点没]

  - id: pattern.overall
    title: 哪个时段问题最大，哪些达标
    in: 血糖总评
    when: 有 测过的时段
    unless: 有 刚看过规律 且 新报的读数.个数 = 0 且 问 怎么办 且 (有 要调的时段、低过的时段) 且 并非 提到 问血糖规律
    rank: 1
    act: Explanation
    then:
      verdict: >-
        {% if 低过的时段 %}最要紧的是低血糖：{% for 段 in 低过的时段 %}{{ 段.时段名 }} {{ 段.各次.个数 }} {{ 段.天或次 }}里有 {{ 段.过低的各次.个数 }} {{ 段.天或次 }}低于 {{ 低血糖界值 }}，{%
        endfor %}最低 {{ 低过的时段.过低的各次.最低 | round(1) }}。{% endif %}{%
        if 贴着低的时段 %}{{ 贴着低的时段.时段名 }}多次偏低，没到目标下限，离低血糖不远。{% endif %}{{ 总的印象 }}{%
        if 常高的时段 %}{% for 段 in 常高的时段.第一个 %}{{ 最高的说法 }}{{ 段.时段名 }}偏高{%
        if 段.各次.个数 > 1 %}，{{ 段.各次.个数 }} {{ 段.天或次 }}{% if 段.偏高的各次.个数 == 段.各次.个数 %}都{% else %}里有 {{ 段.偏高的各次.个数 }} {{ 段.天或次 }}{% endif %}超标，平均 {{
        段.各次.平均 | round(1) }}{% endif %}。{% endfor %}{% if 常高的时段.其余 %}{{ 常高的时段.其余.时段名 }}也偏高。{% endif %}{% endif %}{%
        if 偶尔高的时段 %}{{ 偶尔高的时段.时段名 }}偶尔偏高。{% endif %}{% if 达标的时段 and 达标的时段.个数 < 测过的时段.个数 %}{{ 达标的时段.时段名 }}达标。{% endif %}
      next_step: "{{ 总的建议 }}"
    source: [cds-2024#第六章 综合控制目标, kgbot-triage]
    examples:
      fires:
        - {turns: 这几天空腹5.9 6.2 5.9 餐后7.8 8.4 7.5, says: 都达标, never: 问题最大}
        - {turns: 这几天空腹6.1 6.3 6.0 晚饭后10.4 11.2 9.8, says: [问题最大的是晚餐后, 3 天里有 2 天, 空腹达标]}
        - {turns: 我75岁 打胰岛素 这几天空腹7.8 8.1 7.9, says: 都达标}
        - {turns: 这几天空腹9.1 9.8 9.4 餐后12 12.5 11.8, says: 都偏高, urgency: see_doctor}
      silent: [空腹6.2]

  - id: pattern.morning
    title: 空腹高是反跳、黎明现象，还是睡前就高
    in: 血糖总评
    when: 已知 清晨的解释
    act: Explanation
    then: {verdict: "{{ 清晨的解释 }}。{{ 清晨怎么做 }}。"}
    source: general-medicine
    examples:
      fires:
        - {turns: 这几天空腹8.4 8.9 8.1 凌晨三点6.2 6.5 6.0, says: 像黎明现象, urgency: see_doctor}
        - {turns: 前几天空腹9.4 10.9 9.1 凌晨三点3.2 3.5 4.4, says: 反跳, never: 黎明, urgency: see_doctor}
        - {turns: 这几天空腹8.4 8.9 8.1 睡前10.8 11.5 9.9, says: 睡前就已经高, urgency: see_doctor}
        - {turns: 这几天空腹8.4 8.9 8.1 睡前6.8 6.5 6.9, says: 凌晨 3 点, urgency: see_doctor}
      silent: [这几天空腹6.4 6.9 6.1 凌晨三点6.2 6.5 6.0]

  - id: pattern.row
    title: 一个时段的血糖对照目标
    in: 各时段的血糖
    each: {时段: 测过的时段}
    act: Explanation
    cells:
      - "{{ 时段.时段名 }}"
      - "{{ 时段.各次.个数 }} {{ 时段.天或次 }}"
      - "{{ 时段.各次.平均 | round(1) }}"
      - "{{ 时段.时段范围 | round(1) }}"
      - "{{ 时段.时段目标说法 }}{{ 时段.时段目标 | round(1) }}"
      - "{% if 时段.偏高的各次 %}{{ 时段.偏高的各次.个数 }} {{ 时段.天或次 }}{% endif %}"
      - "{% if 时段.过低的各次 %}{{ 时段.过低的各次.个数 }} {{ 时段.天或次 }}{% endif %}"
    then:
      verdict: >-
        {{ 时段.时段名 }} {{ 时段.时段范围 | round(1) }}（目标{% if 时段.时段目标说法 == '' %} {% endif %}{{ 时段.时段目标说法 }}{{ 时段.时段目标 | round(1) }}）{%
        if 时段.各次.个数 > 1 and (时段.偏高的各次 or 时段.过低的各次) %}，{{ 时段.各次.个数 }} {{ 时段.天或次 }}里{%
        if 时段.过低的各次 %} {{ 时段.过低的各次.个数 }} {{ 时段.天或次 }}低血糖{% if 时段.偏高的各次 %}，{% endif %}{% else %} {% endif %}{%
        if 时段.偏高的各次 %}{{ 时段.偏高的各次.个数 }} {{ 时段.天或次 }}偏高{% endif %}{% endif %}。
    source: kgbot
    examples:
      fires: [{turns: 这几天空腹6.1 7.3 6.1 6.1, says: 空腹 6.1～7.3（目标 4.4～7.0），4 天里 1 天偏高}]
      silent: [空腹6.2]

  - id: pattern.meal_rise
    title: 一餐前后涨得多
    in: 血糖的其他规律
    each: {时段: 测过的时段}
    when: [时段.升幅 > 餐后升幅界线, 时段.各次.个数 > 1]
    any: [已知 时段.偏高的各次, 时段.升幅 >= 达标也要提的升幅]
    unless: [有 全天都高, 已知 时段.餐前的时段.过低的各次]
    rank: 时段.升幅
    act: Explanation
    then:
      verdict: "{{ 时段.餐名 }}前后平均涨了 {{ 时段.升幅 | round(1) }}，升幅偏大（最好不超过 {{ 餐后升幅界线 }}），多和这一餐主食多、吃得快有关。"
    source: general-medicine
    examples:
      fires: [{turns: 这几天空腹5.1 5.3 5.2 早餐后9.8 10.4 9.8, says: 早餐前后平均涨了 4.8}]
      silent: [这几天空腹6.1 6.3 6.2 早餐后8.1 8.4 8.8]

  - id: pattern.weekend
    title: 周末比平日高
    in: 血糖的其他规律
    when: 有 周末高的时段
    act: Advice
    then:
      verdict: >-
        周末比平日高：{% for 段 in 周末高的时段 %}{{ 段.时段名 }}平日平均 {{ 段.平日的各次.平均 | round(1) }}，周末 {{ 段.周末的各次.平均 | round(1) }}{% if not loop.last %}；{% endif %}{%
        endfor %}。多和聚餐、晚起、少动或漏药有关，周末也按平日的点吃饭、用药和活动。
    source: general-medicine
    examples:
      fires: [{turns: 工作日空腹6.1 6.3 6.0 6.2 周末8.5 8.9, says: 周末 8.7}]
      silent: [工作日空腹6.1 6.3 6.0 6.2 周末6.5 6.4]

  - id: pattern.swings
    title: 同一个时段忽高忽低
    in: 血糖的其他规律
    when: 有 起伏大的时段
    act: Advice
    then:
      verdict: >-
        {{ 起伏大的时段.时段名 }}每天差得多，平均数说明不了问题。先让三餐和活动定时定量，查一查有没有漏药{% if 在打针 %}、打针处有没有硬结{% endif %}，也可以请医生安排动态血糖监测。
    source: [diet-2023#三（七）, general-medicine]
    examples:
      fires: [{turns: 这几天空腹4.6 9.8 5.1 9.6 4.9, says: 波动大}]
      silent: [这几天空腹6.1 7.3 6.1 6.1]

  - id: pattern.change
    title: 血糖在好转或在变差
    in: 血糖的其他规律
    when: 有 在上升的时段、在下降的时段
    act: Explanation
    then:
      verdict: >-
        {% if 在上升的时段 %}{{ 在上升的时段.时段名 }}在往上走：{% for 段 in 在上升的时段.第一个 %}{% if 在上升的时段.其余 %}{{ 段.时段名 }}{% endif %}前一半平均 {{ 段.较早的各次.平均 | round(1) }}，后一半升到 {{ 段.较近的各次.平均 | round(1) }}{%
        endfor %}。想想最近有没有生病、漏药、用激素，或者吃多动少。{% endif %}{%
        if 在下降的时段 %}{{ 在下降的时段.时段名 }}在下降：{% for 段 in 在下降的时段.第一个 %}{% if 在下降的时段.其余 %}{{ 段.时段名 }}{% endif %}前一半平均 {{ 段.较早的各次.平均 | round(1) }}，后一半降到 {{ 段.较近的各次.平均 | round(1) }}{%
        endfor %}。{% endif %}
    source: kgbot-triage
    examples:
      fires:
        - {turns: 这几天空腹6.1 6.3 6.8 7.4 7.9, says: 往上走}
        - turns: 我最近血糖怎么样
          diary: [12天前 7:00 空腹 9.3, 11天前 7:00 空腹 9.1, 10天前 7:00 空腹 9.5, 3天前 7:00 空腹 6.6, 2天前 7:00 空腹 6.8, 1天前 7:00 空腹 6.7]
          says: 前一半平均 9.3，后一半降到 6.7
      silent: [这几天空腹6.1 7.3 6.1 6.1]

  - id: pattern.lows
    title: 记录里有低血糖，先解决它
    in: 按规律怎么做
    when: 有 低过的时段、贴着低的时段
    urgency: see_doctor
    rank: 1
    act: Advice
    then:
      verdict: >-
        {% for 段 in (低过的时段 or 贴着低的时段) | first %}{% if 段.过低的各次.个数 > 1 %}{{ 段.时段名 }}反复低血糖{% else %}{{ 段.时段名 }}偏低{% endif %}，{{ 段.低了怎么做 }}。{% endfor %}随身带糖；现在或以后再低于
        {{ 低血糖界值 }}，或者心慌、手抖、出汗，先{{ 简说补糖 }}，15 分钟后复测。
      next_step: >-
        {% if 一串读数.最低 < 严重低血糖界值 %}有低于 {{ 严重低血糖界值 | round(1) }} 的，今天就联系{% else %}这一两天就带上记录找{% endif %}{{ 该找的医生 }}重新评估用药，不要自己改药。
    source: [cds-2024#第十七章 低血糖, primary-care-2022#第七章 低血糖, kgbot-triage]
    examples:
      fires:
        - {turns: 这周午饭前3.6 3.8 5.1 3.4 晚饭前6.8 7.0 6.4 6.9, says: [午餐前 4 天里有 3 天低于, 午餐前反复低血糖]}
        - {turns: 我82岁 打胰岛素 这几天空腹4.4 4.8 4.2 5.9, says: 离低血糖不远}
        - {turns: 我最近血糖怎么样, diary: [5天前 2:30 3.3, 5天前 2:35 3.2, 4天前 7:00 6, 3天前 7:00 6, 2天前 3:00 夜间 2.8], says: [夜间反复低血糖, 今天就]}
      silent: [这几天空腹6.1 7.3 6.1 6.1]

  - id: pattern.highs
    title: 常高的时段先怎么调
    in: 按规律怎么做
    each: {时段: 要调的时段}
    act: Advice
    then:
      verdict: "{% if not 都高得多 %}{{ 时段.时段名 }}高，{% endif %}{{ 时段.高了怎么做 }}。"
      next_step: 照这样再测几天，还高就带上记录找{{ 该找的医生 }}，不要自己加药。
    source: general-medicine
    examples:
      fires:
        - {turns: 这几天空腹6.1 6.3 6.0 晚饭后10.4 11.2 9.8, says: 晚饭先吃菜}
        - {turns: 孩子9岁 这几天午饭后10.4 11.2 9.8, says: 不要靠少吃}
      silent: [这几天空腹6.1 7.3 6.1 6.1]

  - id: pattern.doctor
    title: 反复或明显偏高，要带记录复诊
    in: 按规律怎么做
    any: [有 反复偏高, 有 高得多的读数, 有 怀孕 且 有 常高的时段, 有 看的是日记 且 两周范围内 < 范围内目标]
    urgency: see_doctor
    act: Advice
    then:
      next_step: >-
        这几天就带上记录找{{ 该找的医生 }}，看治疗要不要调整，不要自己加药。{% if 一串读数.最高 >= 查酮体界值 %}再到 {{ 查酮体界值 }} 以上就多喝水、测酮体；有恶心、呕吐、腹痛或犯困要马上急诊。{% endif %}
    source: [primary-care-2022#第十章 转诊, cds-2024#第十一章 表12, nhs-sick-day, kgbot-triage]
    examples:
      fires: [{turns: 孕28周 这几天空腹5.5 5.6 5.1, says: 产科}, {turns: 这几天餐后9 14.8 8.8, says: 酮体}]
      silent: [这几天空腹6.1 7.3 6.1 6.1]

  - id: pattern.compare.time
    title: 同一个时段，和之前的记录比
    in: 血糖的前后对比
    each: {时段: 测过的时段}
    when: 已知 时段.前后评语
    unless: 有 新报的读数 且 未知 新报的读数.成串 且 新报的读数.所在时段 不是 时段
    act: Explanation
    then:
      verdict: >-
        {{ 时段.时段名 }}{{ 时段.前后评语 }}：之前{% if 时段.比的之前.最低 < 时段.比的之前.最高 %}是 {{ 时段.比的之前.最低 | round(1) }}～{{
        时段.比的之前.最高 | round(1) }}，平均{% endif %} {{ 时段.比的之前.平均 | round(1) }}；{%
        if 时段.比的之后.个数 > 1 %}后来平均{% else %}最近这次{% endif %} {{ 时段.比的之后.平均 | round(1) }}，{% if 时段.比的之后.平均 > 时段.时段上限 %}还高于目标{% else %}{%
        if 时段.比的之后.最低 < 时段.时段下限 %}有低于目标的{% else %}达标{% endif %}{% endif %}（{{ 时段.时段目标说法 }}{{ 时段.时段目标 | round(1) }}）。
      next_step: "{% if 时段.比的之后.个数 == 1 %}一次还说明不了，接着测几天再看。{% endif %}"
    source: kgbot-triage
    examples:
      fires:
        - {turns: [孕27周 上周空腹5.4 5.5 5.2 5.7, 今天空腹5.1 比上周好点没], says: [好一些, 5.2～5.7, 达标, 一次还说明不了]}
        - {turns: [这周空腹6.1 6.3 6.2 6.2, 有进步吗], says: 差不多}
      silent: [今天空腹6.8 比上周好点没]
