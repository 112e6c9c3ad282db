# Tests whose normal range or target is made of thresholds, when it is asked for.
# Where a clinic gives the test a 参考说明, lab.range says that instead.
rules:
  - id: lab.range.a1c
    title: 糖化血红蛋白的正常值和目标
    for: {项: 问到的 糖化血红蛋白}
    when: [问 正常范围, 已知 糖化上限]
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        {% if 目标另有一套 %}糖化血红蛋白，{{ 目标另有一套 }}的控制目标是低于 {{ 糖化上限 }}%。{% else %}没有糖尿病的人，糖化血红蛋白约 4%～6%，达到 {{ 糖化诊断线 }}% 是糖尿病的诊断线；{{ 目标人群 }}的控制目标是低于 {{ 糖化上限 }}%，常有低血糖或病多体弱的由医生适当放宽。{% endif %}
      reason: "{{ 放宽的道理 }}。"
    source: [cds-2024#第十一章 血糖监测, cds-2024#第二章 表3, cds-2024#第六章 综合控制目标]
    examples:
      fires:
        - {turns: 糖化的正常值, says: [6.5%, 7%]}
        - {turns: 老年人的糖化目标是多少, says: 7.5%}
        - {turns: [二型，在备孕, 糖化的正常值], says: 备孕女性的控制目标是低于 6.5%}
        - {turns: 我70岁，糖化多少算达标, says: 7.5%}
        - {turns: 孕妇的糖化多少算正常, says: 低于 6%, never: 没有资料}
      silent: [糖化是什么]

  - id: lab.range.ogtt
    title: 糖耐量试验的正常值
    for: {项: 问到的 糖耐量试验}
    when: 问 正常范围
    unless: [有 要按孕期的目标, 已知 项.参考说明]
    act: Explanation
    then:
      verdict: >-
        糖耐量试验空腹低于 {{ 正常空腹上限 }} 且 2 小时低于 {{ 正常餐后上限 }} 为正常；空腹达到 {{ 空腹诊断线 | round(1) }} 或 2 小时达到 {{ 餐后诊断线 }}
        mmol/L 是糖尿病的范围；在两者之间是糖尿病前期（空腹血糖受损或糖耐量减低）。
    source: cds-2024#第二章 表2
    examples:
      fires:
        - {turns: 糖耐量多少算正常, says: ["7.8", "11.1"]}
      silent: [糖耐怎么做]

  - id: lab.range.ogtt_pregnant
    title: 孕期糖耐量试验的界线
    for: {项: 问到的 糖耐量试验}
    when: [问 正常范围, 有 要按孕期的目标]
    act: Explanation
    then:
      verdict: >-
        孕期的糖耐量试验，空腹要低于 {{ 孕期空腹诊断线 }}、1 小时低于 {{ 孕期一小时诊断线 | round(1) }}、2 小时低于 {{ 孕期两小时诊断线 }} mmol/L，有一项达到就是妊娠糖尿病。
    source: cds-2024#第十八章 妊娠期高血糖
    examples:
      fires:
        - {turns: [怀孕25周, 糖耐量多少算正常], says: "8.5"}
      silent: [糖耐量多少算正常]

  - id: lab.range.pressure
    title: 血压的控制目标
    for: {项: 问到的 血压、收缩压、舒张压}
    when: [问 正常范围, 已知 高压目标]
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        {{ 目标人群 }}的血压目标是低于 {{ 高压目标 }}/{{ 低压目标 }} mmHg；{{ 血压目标的道理 }}。
    source: cds-2024#第十三章 高血压
    examples:
      fires:
        - {turns: 血压多少算达标, says: 130/80}
        - {turns: 备孕时血压要控制在多少, says: 135/85}
        - {turns: 我85岁，血压控制在多少, says: 140/90}
      silent: [血压142/88]

  - id: lab.range.lipids
    title: 血脂的控制目标
    for: {项: 问到的 血脂、低密度脂蛋白}
    when: 问 正常范围
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        {% if not 项.数值 %}{% if 低密度上限.设定人 or 低密度上限 < 低密度脂蛋白目标上限 %}{{ 血脂目标人群 }}{% if 低密度上限.设定人 %}的{% else %}，{% endif %}低密度脂蛋白要低于 {{ 低密度上限 }}{% else %}糖尿病人低密度脂蛋白要低于 {{ 低密度脂蛋白目标上限 }}，{{ 血脂高危年龄 }} 岁以上等高危者低于 {{ 高危者低密度脂蛋白目标上限 }}，有心脑血管病的低于 {{ 心脑血管病低密度脂蛋白目标上限 }}{% endif %} mmol/L，比化验单的范围严；{% endif %}甘油三酯要低于 {{ 甘油三酯目标上限 }}，总胆固醇低于 {{ 总胆固醇目标上限 }}。
    source: [cds-2024#第十三章 血脂异常, cds-2024#第六章 表6]
    examples:
      fires:
        - {turns: 血脂要控制在多少, says: ["2.6", "1.7"]}
        - {turns: [低密度3.6, 要降到多少], says: "2.6", never: 范围严；}
      silent: [血脂是什么]

  - id: lab.range.hdl
    title: 高密度脂蛋白的目标
    for: {项: 问到的 高密度脂蛋白}
    when: 问 正常范围
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        高密度脂蛋白，男性要高于 {{ 男性高密度脂蛋白目标下限 | round(1) }}，女性高于 {{ 女性高密度脂蛋白目标下限 | round(1) }} mmol/L。
    source: cds-2024#第六章 表6
    examples:
      fires:
        - {turns: 高密度脂蛋白多少正常, says: "1.3"}
      silent: [高密度脂蛋白是什么]

  - id: lab.range.target
    title: 只有一条目标的化验
    for: {项: 问到的 总胆固醇、甘油三酯、血糖变异系数、葡萄糖管理指标}
    when: 问 正常范围
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        {{ 项.名称 }}的{{ 项.目标的说法 }} {{ 项.目标值 }}{{ 项.目标的单位 }}。
    source: kgbot
    examples:
      fires:
        - {turns: 甘油三酯多少正常, says: "1.7"}
        - {turns: 血糖变异系数多少算正常, says: 33%}
      silent: [甘油三酯是什么]

  - id: lab.range.egfr
    title: eGFR 的正常范围
    for: {项: 问到的 eGFR}
    when: 问 正常范围
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        eGFR {{ 滤过率正常线 }} 以上正常，不到 {{ 滤过率正常线 }} 是轻度下降，低于 {{ 滤过率下降线 }} 持续 3 个月以上算慢性肾病。
    source: cds-2024#第十四章 糖尿病肾脏病
    examples:
      fires:
        - {turns: 肾小球滤过率多少正常, says: "90"}
      silent: [eGFR是什么]

  - id: lab.range.c_peptide
    title: C 肽的正常范围
    for: {项: 问到的 C肽}
    when: 问 正常范围
    unless: 已知 项.参考说明
    act: Explanation
    then:
      verdict: >-
        C 肽空腹约 {{ 空腹C肽下限 }}～{{ 空腹C肽上限 }} ng/mL，餐后应升到空腹的数倍，各实验室的单位和范围不同。
    source: general-medicine
    examples:
      fires:
        - {turns: C肽的正常值, says: 1.1～4.4}
      silent: [C肽是什么]
