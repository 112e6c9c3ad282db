# Tests whose verdict depends on who the patient is or what they take.
thresholds:
  糖化明显超标幅度: {value: 1, unit: "%", source: kgbot-triage}
  须防过度治疗的年龄: {value: 70, unit: 岁, source: kgbot-triage}
  高龄者降糖过度线: {value: 6.5, unit: "%", source: kgbot-triage}
  体弱者降糖过度线: {value: 7, unit: "%", source: kgbot-triage}
  血脂高危年龄: {value: 40, unit: 岁, source: cds-2024#第十三章 血脂异常}
  空腹C肽下限: {value: 1.1, unit: ng/mL, source: general-medicine}
  空腹C肽上限: {value: 4.4, unit: ng/mL, source: general-medicine}
  C肽很低线: {value: 0.6, unit: ng/mL, source: type1-2021#第三章 C肽}  # 200 pmol/L
  滤过率正常线: {value: 90, unit: mL/min, source: cds-2024#第十四章 表14}
  滤过率下降线: {value: 60, unit: mL/min, source: cds-2024#第十四章 表14}
  滤过率重度下降线: {value: 30, unit: mL/min, source: cds-2024#第十四章 表14}
  高压就诊线: {value: 160, unit: mmHg, source: cds-2024#第十三章 高血压}
  低压就诊线: {value: 100, unit: mmHg, source: cds-2024#第十三章 高血压}
  孕期高压就诊线: {value: 140, unit: mmHg, source: cds-2024#第十八章 妊娠期高血糖}
  孕期低压就诊线: {value: 90, unit: mmHg, source: cds-2024#第十八章 妊娠期高血糖}
  血压偏低线: {value: 90, unit: mmHg, source: general-medicine}
  成人高压目标上限: {value: 130, unit: mmHg, source: cds-2024#第十三章 高血压}
  成人低压目标上限: {value: 80, unit: mmHg, source: cds-2024#第十三章 高血压}
  孕期和备孕高压目标上限: {value: 135, unit: mmHg, source: [cds-2024#第十三章 高血压, cds-2024#第十八章 孕前管理]}
  孕期和备孕低压目标上限: {value: 85, unit: mmHg, source: [cds-2024#第十三章 高血压, cds-2024#第十八章 孕前管理]}
  老年多病高压目标上限: {value: 140, unit: mmHg, source: cds-2024#第十八章 表30}
  老年多病低压目标上限: {value: 90, unit: mmHg, source: cds-2024#第十八章 表30}
  老年体弱高压目标上限: {value: 150, unit: mmHg, source: cds-2024#第十八章 表30}
  老年体弱低压目标上限: {value: 90, unit: mmHg, source: cds-2024#第十八章 表30}
  低密度脂蛋白目标上限: {value: 2.6, unit: mmol/L, source: cds-2024#第十三章 血脂异常}
  高危者低密度脂蛋白目标上限: {value: 1.8, unit: mmol/L, source: cds-2024#第十三章 血脂异常}
  心脑血管病低密度脂蛋白目标上限: {value: 1.4, unit: mmol/L, source: cds-2024#第十三章 血脂异常}
  总胆固醇目标上限: {value: 4.5, unit: mmol/L, source: cds-2024#第六章 表6}
  甘油三酯目标上限: {value: 1.7, unit: mmol/L, source: cds-2024#第六章 表6}
  男性高密度脂蛋白目标下限: {value: 1.0, unit: mmol/L, source: cds-2024#第六章 表6}
  女性高密度脂蛋白目标下限: {value: 1.3, unit: mmol/L, source: cds-2024#第六章 表6}
  痛风尿酸目标上限: {value: 360, unit: μmol/L, source: general-medicine}

tables:
  血脂目标:
    gives: 低密度上限
    source: cds-2024#第十三章 血脂异常
    rows:
      - {when: 有 冠心病、脑卒中, then: 心脑血管病低密度脂蛋白目标上限}
      - {when: 年龄 >= 血脂高危年龄 或 有 是老人, then: 高危者低密度脂蛋白目标上限}
      - {then: 低密度脂蛋白目标上限}
  血脂目标的称呼:
    gives: 血脂目标人群
    source: kgbot
    rows:
      - {when: 已知 低密度上限.设定人, then: '"您"'}
      - {when: 有 冠心病、脑卒中, then: '"有心脑血管病的糖尿病人"'}
      - {when: 年龄 >= 血脂高危年龄 或 有 是老人, then: '"这个年纪的糖尿病人"'}
      - {then: '"糖尿病人至少"'}
  还可能更严的血脂目标:
    gives: 更严的低密度上限
    source: cds-2024#第十三章 血脂异常
    rows: [{when: [低密度上限 > 高危者低密度脂蛋白目标上限, 未知 低密度上限.设定人], then: 高危者低密度脂蛋白目标上限}]
  血压目标:
    gives: [高压目标, 低压目标]
    source: cds-2024#第十三章 高血压
    rows:
      - {when: 有 要按孕期的目标、要按备孕的目标, then: [孕期和备孕高压目标上限, 孕期和备孕低压目标上限]}
      - {when: 有 是体弱的老人, then: [老年体弱高压目标上限, 老年体弱低压目标上限], source: cds-2024#第十八章 表30}
      - {when: 有 是多病的老人, then: [老年多病高压目标上限, 老年多病低压目标上限], source: cds-2024#第十八章 表30}
      - {then: [成人高压目标上限, 成人低压目标上限]}
  # A test's 参考说明 holds no target, so that a changed threshold shows in every reply.
  化验目标:
    for: 项
    gives: [目标的说法, 目标值, 目标的单位]
    source: kgbot
    rows:
      - {when: 项 属于 糖化血红蛋白、葡萄糖管理指标, then: ['"控制目标是低于"', 糖化上限, '"%"']}
      - {when: 项 属于 总胆固醇, then: ['"目标是低于"', 总胆固醇目标上限, '" mmol/L"']}
      - {when: 项 属于 甘油三酯, then: ['"目标是低于"', 甘油三酯目标上限, '" mmol/L"']}
      - {when: 项 属于 低密度脂蛋白、血脂, then: ['"低密度至少要低于"', 低密度上限, '" mmol/L"']}
      - {when: 项 属于 TIR, then: ['"目标是高于"', 范围内目标, '"%"']}
      - {when: 项 属于 低于范围时间, then: ['"目标是少于"', 低于范围目标, '"%"']}
      - {when: 项 属于 高于范围时间, then: ['"目标是少于"', 高于范围目标, '"%"']}
      - {when: 项 属于 血糖变异系数, then: ['"目标是不超过"', 血糖变异系数目标上限, '"%"']}
  痛风的目标:
    for: 项
    gives: 痛风目标
    source: general-medicine
    rows: [{when: 项 属于 尿酸, then: 痛风尿酸目标上限}]

  糖化对照目标:
    for: 糖化
    gives: [糖化评语, 糖化建议]
    source: cds-2024#第十一章 血糖监测
    rows:
      - {when: [有 糖化可能不准, 糖化 < 糖化上限], then: ['"看着达标，但不一定可信"', '"结合平时测的血糖一起看"']}
      - {when: [有 要按备孕的目标, 糖化 >= 糖化上限], then: ['"偏高"', '"先避孕，请内分泌科和产科调好用药、查眼底和肾功能，达标后再怀"'], source: cds-2024#第十八章 孕前管理}
      - {when: [有 要按备孕的目标, 糖化 < 糖化上限], then: ['"达标"', '"怀孕前请医生核对用药、查眼底和肾功能，并开始补叶酸"'], source: [cds-2024#第十八章 孕前管理, general-medicine]}
      - {when: [有 怀孕, 糖化 >= 糖化上限], then: ['"偏高"', '"孕期主要看每天的空腹和餐后血糖，请带记录给产科和内分泌科看，别等 3 个月"'], source: cds-2024#第十八章 妊娠期高血糖}
      - {when: 有 怀孕, then: ['"达标"', '"孕期糖化常偏低，仍要看每天的空腹和餐后血糖"'], source: cds-2024#第十八章 妊娠期高血糖}
      - {when: [有 是儿童, 糖化 > 糖化上限], then: ['"偏高"', '"带血糖记录请儿童内分泌科看方案，常低血糖的目标可以放宽；孩子在长身体，不能靠少吃来降"'], source: [cds-2024#第十六章 综合管理, general-medicine]}
      - {when: [有 是老人, 糖化 < 糖化上限, 糖化 >= 糖化诊断线], then: ['"达标"', '"不必再往下压，对老人来说低血糖比血糖稍高更危险；3～6 个月后复查"'], source: cds-2024#第十八章 老年糖尿病}
      - {when: [糖化 < 糖化筛查线, 糖化 < 糖化上限], then: ['"达标，也在正常人的范围内"', '"没有低血糖就照现在这样保持，3～6 个月后复查"']}
      - {when: 糖化 < 糖化上限, then: ['"达标"', '"没有低血糖就照现在这样保持，3～6 个月后复查"']}
      - {when: 糖化 > 糖化上限, then: ['"偏高"', '"多测空腹和餐后找出高在哪，管好主食和运动，3 个月后复查"']}
      - {then: ['"在达标线上"', '"多测空腹和餐后找出高在哪，管好主食和运动，3 个月后复查"']}
  超标糖化的平均血糖:
    for: 糖化
    gives: 超标时的平均血糖
    source: kgbot
    rows:
      - {when: 糖化 >= 糖化上限, unless: 有 糖化可能不准, then: 糖化.估算平均血糖}
  糖化对照诊断线:
    for: 糖化
    gives: 糖化筛查评语
    source: [cds-2024#第二章 表3, cds-2024#第三章 二级预防策略]
    rows:
      - {when: 糖化 >= 糖化诊断线, then: '"偏高，达到了糖尿病的诊断线"'}
      - {when: 糖化 < 糖化筛查线, then: '"在正常范围"', source: [cds-2024#第十一章 血糖监测, cds-2024#第三章 二级预防策略]}
      - {then: '"还没到糖尿病的诊断线，但建议做糖耐量试验，看是不是糖尿病前期"'}
  低密度对照目标:
    for: 项
    gives: 低密度评语
    source: kgbot
    rows:
      - {when: [项 < 低密度上限, 项 >= 高危者低密度脂蛋白目标上限, 未知 低密度上限.设定人], then: '"基本达标"'}
      - {when: 项 < 低密度上限, then: '"达标"'}
      - {then: '"偏高"'}
  低密度超标的含义:
    for: 项
    gives: 超标含义
    source: kgbot
    rows: [{when: 可能 项 >= 低密度上限, then: 项.偏高含义}]
  血压对照目标:
    gives: [血压评语, 血压建议]
    source: cds-2024#第十三章 高血压
    rows:
      - when: 收缩压 > 高压目标 或 舒张压 > 低压目标
        then: ['"偏高"', '"少吃盐，静坐后早晚各量一次，连量几天仍高就看医生，没有不舒服也要管。"']
        source: [cds-2024#第十三章 高血压, general-medicine]
      - when: 收缩压 < 血压偏低线
        then: ['"偏低"', '"先坐下或躺下、喝点水再量；伴头晕、出冷汗要马上就医。"']
        source: general-medicine
      - {when: 收缩压 >= 高压目标 或 舒张压 >= 低压目标, then: ['"正好在达标线上"', '""']}
      - {then: ['"达标"', '""']}
  只说了一项血压:
    gives: [所说的那项, 所说的血压]
    source: kgbot
    rows:
      - {when: 已知 收缩压, then: ['"高压"', 收缩压]}
      - {then: ['"低压"', 舒张压]}
  血压高何时就诊:
    gives: 血压就诊安排
    source: kgbot-triage
    rows:
      - {when: 有 怀孕, then: '"今天就联系产科"'}
      - {then: '"这几天就去看医生"'}
  C肽对照范围:
    for: 项
    gives: C肽评语
    source: general-medicine
    rows:
      - {when: 项 < C肽很低线, then: '"很低"'}
      - {when: 项 < 空腹C肽下限, then: '"偏低"'}
      - {when: [项 是 时点, 项.时段 不是 空腹], then: '"要和空腹值比，正常应升到数倍"'}
      - {when: 项 > 空腹C肽上限, then: '"偏高"'}
      - {then: '"在空腹的常见范围内"'}
  C肽的含义:
    for: 项
    gives: C肽含义
    source: kgbot
    rows:
      - {when: 项 < 空腹C肽下限, then: 项.偏低含义}
      - {when: [项 > 空腹C肽上限, 项 是 空腹], then: 项.偏高含义}
  C肽的时点:
    for: 项
    gives: C肽时点
    source: kgbot
    rows:
      - {when: 项 是 时点, then: 项.时段}
      - {then: '""'}
  尿糖的写法:
    for: 项
    gives: [加号个数, 加号写法]
    source: kgbot
    rows:
      - {when: 项.单位写法 是 个加号, then: [项.数值, '" 个加号是"']}
      - {then: ['""', '""']}
  滤过率分期:
    for: 项
    gives: 滤过率评语
    source: cds-2024#第十四章 表14
    rows:
      - {when: 项 >= 滤过率正常线, then: '"正常"'}
      - {when: 项 >= 滤过率下降线, then: '"属于轻度下降"'}
      - {when: 项 >= 滤过率重度下降线, then: '"偏低，属于中度下降"'}
      - {then: '"很低，属于重度下降"'}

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
      verdict: 糖化 {{ 糖化 }}% {{ 糖化.糖化评语 }}，{{ 目标人群 }}的目标是低于 {{ 糖化上限 | round(1) }}%。
      reason: 它相当于最近两三个月平均血糖约 {{ 糖化.超标时的平均血糖 | round(1) }} mmol/L。
      next_step: "{{ 糖化.糖化建议 }}。"
    source: cds-2024#第六章 综合控制目标
    examples:
      fires:
        - {turns: 糖化7.6高吗, says: [偏高, "7.0"]}
        - {turns: 我妈82岁，糖化7.6, says: 达标}
        - {turns: 二型，在备孕，糖化6.8, says: [偏高, "6.5"]}
        - {turns: 打着胰岛素，想要孩子，糖化6.8, says: [达标, "7.0"]}
      silent: [体检糖化6.1]

  - id: lab.a1c.see_doctor
    title: 糖化明显超标
    for: {糖化: 报告的 糖化血红蛋白}
    when: 糖化 >= 糖化上限 + 糖化明显超标幅度
    unless: [有 尚未确诊, 糖化.几小时前 > 旧化验界线, 糖化 属于 早先的糖化]
    urgency: see_doctor
    about: 化验值
    answers: [是否严重, 怎么办]
    then:
      next_step: "{{ 糖化就诊安排 }}。"
    source: [cds-2024#第十一章 血糖监测, kgbot-triage]
    examples:
      fires: [糖化9.4]
      silent: [糖化7.2]

  - id: lab.a1c.too_tight
    title: 老人用着易致低血糖的药，糖化压得太低
    for: {糖化: 报告的 糖化血红蛋白}
    when: [有 是老人, 有 在用易致低血糖的药]
    any: [有 是体弱的老人、是多病的老人 且 糖化 < 体弱者降糖过度线, 年龄 >= 须防过度治疗的年龄 且 糖化 < 高龄者降糖过度线]
    urgency: see_doctor
    about: 化验值
    answers: [是否正常, 是否严重, 是什么, 怎么办, 有无影响, 要不要]
    then:
      verdict: 糖化 {{ 糖化 }}% 对这样的老人偏低了，用的药又容易引起低血糖，目标可以放宽到 {{ 糖化上限 }}% 以下。
      reason: 老人低血糖常常没有感觉，却会引起跌倒、糊涂和心梗。
      next_step: 加测餐前和睡前血糖，这几天请医生看要不要减药，别自己停。
    source: [cds-2024#第十八章 老年糖尿病, kgbot-triage]
    examples:
      fires: [我爸88岁，打胰岛素，糖化5.9, 我妈85了，老年痴呆，吃格列美脲，糖化6.8, 我76岁，吃格列齐特，糖化6.0]
      silent: [我40岁，打胰岛素，糖化5.9]

  - id: lab.a1c.if_undiagnosed
    title: 不知道是否确诊过，补一句诊断线
    for: {糖化: 提到的 糖化血红蛋白}
    when: [有 不知是否确诊, 糖化 >= 糖化筛查线, 糖化 < 糖化上限 + 糖化明显超标幅度]
    any: [问 是否正常、是什么]
    about: 未确诊
    then:
      caution: 如果没确诊过糖尿病，达到 {{ 糖化筛查线 }}% 就该做糖耐量试验，{{ 糖化诊断线 }}% 是诊断线。
    source: [cds-2024#第二章 表3, cds-2024#第三章 二级预防策略]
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
      verdict: 糖化 {{ 糖化 }}% {{ 糖化.糖化筛查评语 }}（低于 {{ 糖化筛查线 }}% 算正常，诊断线是 {{ 糖化诊断线 }}%）。
    source: [cds-2024#第二章 表3, cds-2024#第三章 二级预防策略]
    examples:
      fires: [{turns: 体检糖化6.1, says: 前期}, {turns: 糖化5.3是糖尿病吗, says: 正常}]
      silent: [二型，糖化6.1]

  - id: lab.a1c.diabetic
    title: 糖化达到诊断线，尽快确诊
    for: {糖化: 提到的 糖化血红蛋白}
    when: [有 尚未确诊, 糖化 >= 糖化诊断线]
    urgency: see_doctor
    about: 化验值
    overrides: reading.screen.next*
    answers: [怎么办, 查什么]
    then:
      next_step: 请这几天到内分泌科抽静脉血复查，并查糖化血红蛋白；没有多饮、多尿、消瘦等症状时，要两次异常才能确诊。
    source: [cds-2024#第二章 糖尿病诊断, primary-care-2022#第五章 糖尿病诊断]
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
      verdict: 低密度脂蛋白 {{ 项 }} mmol/L {{ 项.低密度评语 }}，{{ 血脂目标人群 }}要低于 {{ 低密度上限 }}，比化验单的范围严。
      reason: "{{ 血脂高危年龄 }} 岁以上等高危者要低于 {{ 更严的低密度上限 }}。"
      next_step: 它{{ 项.超标含义 }}。
    source: cds-2024#第十三章 血脂异常
    examples:
      fires: [{turns: 低密度3.2高吗, says: [偏高, "2.6"]}, {turns: 放过支架，低密度1.7, says: [偏高, "1.4"]}]
      silent: [低密度是什么]

  - id: lab.hdl
    title: 高密度脂蛋白对照本人的目标
    for: {项: 提到的 高密度脂蛋白}
    when: 已知 项.判定
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: 高密度脂蛋白 {{ 项 }} mmol/L，{{ 项.判定 }}（男性要高于 {{ 男性高密度脂蛋白目标下限 | round(1) }}，女性高于 {{ 女性高密度脂蛋白目标下限 | round(1) }} mmol/L）。
      reason: "{{ 项.结果含义 }}。"
    source: cds-2024#第六章 表6
    examples:
      fires: [{turns: 女，高密度脂蛋白1.1, says: [偏低, "1.3"]}]
      silent: [高密度脂蛋白是什么]

  - id: lab.lipids.unnamed
    title: 说了血脂的数，没说是哪一项
    for: {项: 提到的 血脂}
    when: 已知 项.数值
    about: 化验值
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: >-
        血脂 {{ 项 }} 要对照化验单上的具体项目看：糖尿病人低密度脂蛋白要低于 {{ 低密度脂蛋白目标上限 }}，{{ 血脂高危年龄 }} 岁以上等高危者低于 {{ 高危者低密度脂蛋白目标上限 }}，有心脑血管病的低于 {{ 心脑血管病低密度脂蛋白目标上限 }} mmol/L；甘油三酯要低于 {{ 甘油三酯目标上限 }}，总胆固醇低于 {{ 总胆固醇目标上限 }}。
    source: [cds-2024#第十三章 血脂异常, cds-2024#第六章 表6]
    examples:
      fires: [血脂5.8高吗]
      silent: [血脂是什么]

  - id: lab.pressure
    title: 血压对照本人的目标
    any: [报告 收缩压, 报告 舒张压]
    unless: 未知 收缩压 或 未知 舒张压
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: 血压 {{ 收缩压 }}/{{ 舒张压 }} {{ 血压评语 }}，{{ 目标人群 }}的目标是低于 {{ 高压目标 }}/{{ 低压目标 }} mmHg。
      next_step: "{{ 血压建议 }}"
    source: cds-2024#第十三章 高血压
    examples:
      fires: [{turns: 血压142/88高吗, says: [偏高, 130/80]}, {turns: 高压122低压76, says: 达标}, {turns: 在备孕，血压132/82, says: [达标, 135/85]}]
      silent: [血压多少算达标]

  - id: lab.pressure.one
    title: 只说了高压或低压
    any: [报告 收缩压 且 未知 舒张压, 报告 舒张压 且 未知 收缩压]
    about: lab.pressure
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 怎么办]
    then:
      verdict: "{{ 所说的那项 }} {{ 所说的血压 }} {{ 血压评语 }}，{{ 目标人群 }}的目标是低于 {{ 高压目标 }}/{{ 低压目标 }} mmHg。"
      next_step: "{{ 血压建议 }}"
    source: cds-2024#第十三章 高血压
    examples:
      fires: [{turns: 高压146, says: [高压 146 偏高, 130/80]}]
      silent: [血压142/88]

  - id: lab.pressure.see_doctor
    title: 血压明显超标
    when: 报告 收缩压、舒张压
    any: [收缩压 >= 高压就诊线, 舒张压 >= 低压就诊线, 有 怀孕 且 (收缩压 >= 孕期高压就诊线 或 舒张压 >= 孕期低压就诊线)]
    urgency: see_doctor
    about: lab.pressure
    answers: [是否严重, 怎么办]
    then:
      next_step: 静坐后再量一次，如果血压仍这么高，{{ 血压就诊安排 }}，别自己加药。
    source: [cds-2024#第十三章 高血压, kgbot-triage]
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
      verdict: "{{ 项.C肽时点 }} C 肽 {{ 项 }} ng/mL {{ 项.C肽评语 }}。空腹约 {{ 空腹C肽下限 }}～{{ 空腹C肽上限 }} ng/mL，请核对化验单的单位。"
      next_step: 这{{ 项.C肽含义 }}。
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
      verdict: eGFR {{ 项 }} {{ 项.滤过率评语 }}（{{ 滤过率正常线 }} 以上正常，不到 {{ 滤过率正常线 }} 是轻度下降，低于 {{ 滤过率下降线 }} 持续 3 个月以上算慢性肾病）。
      next_step: 每年和尿白蛋白肌酐比一起复查，管好血糖、血压。
    source: cds-2024#第十四章 糖尿病肾脏病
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
    source: [cds-2024#第十四章 糖尿病肾脏病, primary-care-2022#第十章 转诊, general-medicine]
    examples:
      fires: [肾小球滤过率52]
      silent: [肾小球滤过率82]

  - id: lab.urine_glucose
    title: 尿糖阳性
    for: {项: 提到的 尿糖}
    when: 项 > 0
    unless: 涉及 SGLT2抑制剂
    about: 化验值
    act: Explanation
    answers: [是否患病, 是否正常, 是否严重, 是什么, 为什么]
    then:
      verdict: 尿糖{{ 项.加号个数 }}{{ 项.加号写法 }}阳性，{{ 项.偏高含义 }}。
    source: kgbot
    examples:
      fires: [尿糖两个加号严重吗]
      silent: [尿糖是什么, 尿糖阴性]

  - id: lab.urine_glucose.negative
    title: 尿糖阴性
    for: {项: 提到的 尿糖}
    when: [已知 项.数值, 可能 项 <= 0]
    unless: 涉及 SGLT2抑制剂
    about: 化验值
    act: Explanation
    answers: [是否患病, 是否正常, 是否严重, 是什么, 为什么]
    then:
      verdict: 尿糖阴性是正常的，但不能说明血糖达标，也排除不了糖尿病，还是要测血糖。
    source: [cds-2024#第二章 糖尿病诊断, cds-2024#第十一章 血糖监测, cds-2024#第十八章 糖皮质激素]
    examples:
      fires: [尿糖阴性]
      silent: [尿糖两个加号]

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
    source: [cds-2024#第九章 SGLT2i, labels]
    examples:
      fires: [在吃恩格列净，尿糖3个加号]
      silent: [尿糖3个加号]
