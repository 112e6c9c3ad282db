# Tests whose verdict depends on who the patient is or what they take.
thresholds:
  糖化明显超标幅度: {value: 1, unit: "%", source: kgbot-triage}
  血脂高危年龄: {value: 40, unit: 岁, source: cds-2024}
  空腹C肽下限: {value: 1.1, unit: ng/mL, source: general-medicine}
  空腹C肽上限: {value: 4.4, unit: ng/mL, source: general-medicine}
  C肽很低线: {value: 0.6, unit: ng/mL, source: general-medicine}
  滤过率正常线: {value: 90, unit: mL/min, source: cds-2024}
  滤过率下降线: {value: 60, unit: mL/min, source: cds-2024}
  滤过率重度下降线: {value: 30, unit: mL/min, source: cds-2024}
  高压就诊线: {value: 160, unit: mmHg, source: kgbot-triage}
  低压就诊线: {value: 100, unit: mmHg, source: kgbot-triage}
  孕期高压就诊线: {value: 140, unit: mmHg, source: general-medicine}
  孕期低压就诊线: {value: 90, unit: mmHg, source: general-medicine}
  血压偏低线: {value: 90, unit: mmHg, source: general-medicine}

tables:
  血脂目标:
    gives: [低密度上限, 血脂人群]
    source: cds-2024
    rows:
      - {when: 有 冠心病、脑卒中, then: [1.4, '"有心脑血管病的糖尿病人要低于 1.4"']}
      - {when: 年龄 >= 血脂高危年龄 或 有 是老人, then: [1.8, '"40 岁以上的糖尿病人要低于 1.8"']}
      - {then: [2.6, '"糖尿病人至少要低于 2.6，40 岁以上等高危者要低于 1.8"']}
  血压目标:
    gives: [高压目标, 低压目标]
    source: cds-2024
    rows:
      - {when: 有 怀孕, then: [135, 85]}
      - {when: 有 是体弱的老人, then: [150, 90]}
      - {when: 有 是多病的老人, then: [140, 90]}
      - {then: [130, 80]}

rules:
  - id: lab.a1c
    title: 糖化血红蛋白对照本人的目标
    for: {糖化: 提到的 糖化血红蛋白}
    when: 已知 糖化.数值
    unless: 有 尚未确诊
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: >-
        糖化 {{ 糖化 }}% {% if 糖化 < 糖化筛查线 %}达标，也在正常人的范围内{% elif 糖化 < 糖化上限 %}达标{% elif 糖化 > 糖化上限 %}偏高{% else %}在达标线上{% endif %}，{%
        if 人群 == '一般成人' %}糖尿病人{% else %}{{ 人群 }}{% endif %}的目标是低于 {{ 糖化上限 | round(1) }}%。
      reason: >-
        {% if 糖化 >= 糖化上限 %}它相当于最近两三个月平均血糖约 {{ 糖化.估算平均血糖 | round(1) }} mmol/L。{% endif %}
      next_step: >-
        {% if 糖化 >= 糖化上限 %}多测空腹和餐后找出高在哪，管好主食和运动，3 个月后复查。{%
        else %}没有低血糖就照现在这样保持，3～6 个月后复查。{% endif %}
    source: cds-2024
    examples:
      fires: [{turns: 糖化7.6高吗, says: [偏高, "7.0"]}, {turns: 我妈82岁，糖化7.6, says: 达标}]
      silent: [体检糖化6.1]

  - id: lab.a1c.see_doctor
    title: 糖化明显超标
    for: {糖化: 报告的 糖化血红蛋白}
    when: 糖化 >= 糖化上限 + 糖化明显超标幅度
    unless: [有 尚未确诊, 糖化.几小时前 > 旧化验界线]
    urgency: see_doctor
    about: 化验值
    answers: [是否严重, 怎么办]
    then:
      next_step: 请近期带上血糖记录到内分泌科，让医生看治疗要不要调整，3 个月后复查。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [糖化9.4]
      silent: [糖化7.2]

  - id: lab.a1c.too_tight
    title: 高龄老人用着易致低血糖的药，糖化压得太低
    for: {糖化: 报告的 糖化血红蛋白}
    when: [有 是体弱的老人、是多病的老人, 有 在用易致低血糖的药, 糖化 < 糖化诊断线]
    urgency: see_doctor
    about: 化验值
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: 糖化 {{ 糖化 }}% 对这样的老人偏低了，用的药又容易引起低血糖，目标可以放宽到 {{ 糖化上限 }}% 以下。
      next_step: 加测餐前和睡前血糖，这几天请医生看要不要减药，别自己停。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [我爸88岁，打胰岛素，糖化5.9]
      silent: [我40岁，打胰岛素，糖化5.9]

  - id: lab.a1c.if_undiagnosed
    title: 不知道是否确诊过，补一句诊断线
    for: {糖化: 提到的 糖化血红蛋白}
    when: [有 不知是否确诊, 糖化 >= 糖化筛查线, 糖化 < 糖化上限 + 糖化明显超标幅度]
    any: [问 是否正常、是什么]
    about: 未确诊
    then:
      caution: 如果没确诊过糖尿病，达到 {{ 糖化筛查线 }}% 就该做糖耐量试验，{{ 糖化诊断线 }}% 是诊断线。
    source: cds-2024
    examples:
      fires: [糖化6.6正常吗]
      silent: [二型，糖化6.6正常吗]

  - id: lab.a1c.screen
    title: 没确诊的人的糖化
    for: {糖化: 提到的 糖化血红蛋白}
    when: [有 尚未确诊, 已知 糖化.数值]
    about: 化验值
    act: Explanation
    answers: [是否患病, 是否正常, 是否严重, 是什么]
    then:
      verdict: >-
        糖化 {{ 糖化 }}% {% if 糖化 >= 糖化诊断线 %}偏高，达到了糖尿病的诊断线（{{ 糖化诊断线 }}%）{%
        elif 糖化 < 糖化筛查线 %}在正常范围（低于 {{ 糖化筛查线 }}%）{%
        else %}还没到糖尿病的诊断线（{{ 糖化诊断线 }}%），但可能是糖尿病前期，建议做糖耐量试验{% endif %}。
    source: [cds-2024, ada-2025]
    examples:
      fires: [{turns: 体检糖化6.1, says: 前期}, {turns: 糖化5.3是糖尿病吗, says: 正常}]
      silent: [二型，糖化6.1]

  - id: lab.a1c.diabetic
    title: 糖化达到诊断线，尽快确诊
    for: {糖化: 提到的 糖化血红蛋白}
    when: [有 尚未确诊, 糖化 >= 糖化诊断线]
    urgency: see_doctor
    about: 化验值
    overrides: reading.screen.next
    answers: [怎么办, 查什么]
    then:
      next_step: 请这几天到内分泌科抽静脉血复查，并查糖化血红蛋白；没有多饮、多尿、消瘦等症状时，要两次异常才能确诊。
    source: cds-2024
    examples:
      fires: [体检糖化7.1]
      silent: [体检糖化6.1]

  - id: lab.ldl
    title: 低密度脂蛋白对照本人的目标
    for: {项: 提到的 低密度脂蛋白}
    when: 已知 项.数值
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: >-
        低密度脂蛋白 {{ 项 }} mmol/L {% if 项 < 低密度上限 %}{% if 项 >= 1.8 %}基本{% endif %}达标{% else %}偏高{% endif %}，{{ 血脂人群 }}，比化验单的范围严。
      next_step: "{% if not 项 < 低密度上限 %}它{{ 项.偏高含义 }}。{% endif %}"
    source: cds-2024
    examples:
      fires: [{turns: 低密度3.2高吗, says: [偏高, "2.6"]}, {turns: 放过支架，低密度1.7, says: [偏高, "1.4"]}]
      silent: [低密度是什么]

  - id: lab.pressure
    title: 血压对照本人的目标
    any: [报告 收缩压, 报告 舒张压]
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: >-
        {% if 收缩压 and 舒张压 %}血压 {{ 收缩压 }}/{{ 舒张压 }}{% elif 收缩压 %}高压 {{ 收缩压 }}{% else %}低压 {{ 舒张压 }}{% endif %}
        {% if 收缩压 >= 高压目标 or 舒张压 >= 低压目标 %}{% if 收缩压 > 高压目标 or 舒张压 > 低压目标 %}偏高{% else %}正好在达标线上{% endif %}{%
        elif 收缩压 < 血压偏低线 %}偏低{% else %}达标{% endif %}，{%
        if 人群 == '一般成人' %}糖尿病人{% else %}{{ 人群 }}{% endif %}的目标是低于 {{ 高压目标 }}/{{ 低压目标 }} mmHg。
      next_step: >-
        {% if 收缩压 > 高压目标 or 舒张压 > 低压目标 %}少吃盐，静坐后早晚各量一次，连量几天仍高就看医生，没有不舒服也要管。{%
        elif 收缩压 < 血压偏低线 %}先坐下或躺下、喝点水再量；伴头晕、出冷汗要马上就医。{% endif %}
    source: [cds-2024, general-medicine]
    examples:
      fires: [{turns: 血压142/88高吗, says: [偏高, 130/80]}, {turns: 高压122低压76, says: 达标}]
      silent: [血压多少算达标]

  - id: lab.pressure.see_doctor
    title: 血压明显超标
    when: 报告 收缩压、舒张压
    any: [收缩压 >= 高压就诊线, 舒张压 >= 低压就诊线, 有 怀孕 且 (收缩压 >= 孕期高压就诊线 或 舒张压 >= 孕期低压就诊线)]
    urgency: see_doctor
    about: lab.pressure
    answers: [是否严重, 怎么办]
    then:
      next_step: 静坐后再量一次，如果血压仍这么高，{% if 人群 == '孕期' %}今天就联系产科{% else %}这几天就去看医生{% endif %}，别自己加药。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血压166/98]
      silent: [血压136/84]

  - id: lab.c_peptide
    title: C 肽
    for: {项: 提到的 C肽}
    when: 已知 项.数值
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: >-
        {% if 项.时段 != '血糖' %}{{ 项.时段 }} {% endif %}C 肽 {{ 项 }} ng/mL {% if 项 < C肽很低线 %}很低{% elif 项 < 空腹C肽下限 %}偏低{%
        elif 项.时段 not in ('血糖', '空腹') %}要和空腹值比，正常应升到数倍{% elif 项 > 空腹C肽上限 %}偏高{% else %}在空腹的常见范围内{% endif %}。空腹约
        {{ 空腹C肽下限 }}～{{ 空腹C肽上限 }} ng/mL，请核对化验单的单位。
      next_step: >-
        {% if 项 < 空腹C肽下限 %}这{{ 项.偏低含义 }}。{% elif 项 > 空腹C肽上限 and 项.时段 == '空腹' %}这{{ 项.偏高含义 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 空腹C肽0.3, says: 不足}, {turns: C肽2.1正常吗, says: 范围内}]
      silent: [C肽是什么]

  - id: lab.egfr
    title: eGFR 分期
    for: {项: 提到的 eGFR}
    when: 已知 项.数值
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: >-
        eGFR {{ 项 }} {% if 项 >= 滤过率正常线 %}正常{% elif 项 >= 滤过率下降线 %}属于轻度下降{%
        elif 项 >= 滤过率重度下降线 %}偏低，属于中度下降{% else %}很低，属于重度下降{% endif %}（{{ 项.参考说明 }}）。
      next_step: 每年和尿白蛋白肌酐比一起复查，管好血糖、血压。
    source: cds-2024
    examples:
      fires: [{turns: eGFR 75正常吗, says: 轻度}]
      silent: [eGFR是什么]

  - id: lab.egfr.see_doctor
    title: eGFR 低于 60
    for: {项: 报告的 eGFR}
    when: 项 < 滤过率下降线
    urgency: see_doctor
    about: 化验值
    answers: [是否严重, 怎么办]
    then:
      next_step: 请近期到肾内科或内分泌科复查，带上所有在用的药让医生核对，别自己吃止痛药。
    source: [cds-2024, general-medicine]
    examples:
      fires: [肾小球滤过率52]
      silent: [肾小球滤过率82]

  - id: lab.urine_glucose
    title: 尿糖
    for: {项: 提到的 尿糖}
    when: 已知 项.数值
    unless: 涉及 SGLT2抑制剂
    about: 化验值
    act: Explanation
    answers: [是否患病, 是否正常, 是否严重, 是什么, 为什么]
    then:
      verdict: >-
        {% if 项 > 0 %}尿糖{% if 项.原单位 == '加号' and 项 == 项.数值 %} {{ 项 }} 个加号是{% endif %}阳性，{{ 项.偏高含义 }}。{%
        else %}尿糖阴性是正常的，但不能说明血糖达标，也排除不了糖尿病，还是要测血糖。{% endif %}
    source: general-medicine
    examples:
      fires: [尿糖两个加号严重吗, 尿糖阴性]
      silent: [尿糖是什么]

  - id: lab.urine_glucose.sglt2
    title: 吃列净类药，尿糖阳性是药在起作用
    for: {项: 提到的 尿糖}
    when: 涉及 SGLT2抑制剂
    about: 化验值
    act: Explanation
    overrides: lab.high
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办, 有无影响]
    then:
      verdict: 吃列净类的药，尿糖有加号是正常现象，不是病重了：这类药就是让多余的糖从尿里排出去。
      next_step: 控制得好不好看血糖和糖化，不看尿糖；平时多喝水，注意私处清洁。
    source: [cds-2024, labels]
    examples:
      fires: [在吃恩格列净，尿糖3个加号]
      silent: [尿糖3个加号]
