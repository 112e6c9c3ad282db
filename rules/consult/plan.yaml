# The ways into an assessment or a three-month plan, and what is asked when too little is known.
facts:
  别的病或化验:
    for: {事: 提到的 疾病、化验}
    unless: 事 属于 糖尿病、糖尿病前期、高血糖、高血压、高血脂、血糖、糖化血红蛋白、收缩压、舒张压、低密度脂蛋白
  这句里的别的事:
    for: {事: 提到的 食物、运动项目、生活行为、药物、检查、话题}
    when: 未知 事.重提
    unless: 事 属于 血糖、糖化血红蛋白、收缩压、舒张压、低密度脂蛋白
  # A bare 怎么办 is about what was just said, unless that was the person's own case.
  在谈别的难处:
    any:
      - 提到 症状 且 并非 提到 消瘦、口渴、多尿、乏力
      - 提到 急性病、要做手术、想改用药、想停药、问剂量、问选药、心情低落
      - 有 这句里的别的事 且 未知 知道血糖 且 并非 提到 问下一步、日常习惯
      - 提到 漏了药 且 并非 提到 常漏药
      - (有 别的病或化验、这句里的别的事 或 提到 生活场景、器具、手术、睡不好、压力和情绪、辅助检查 或 已知 全部生词) 且 并非 提到 个人数据、糖化血红蛋白、自述情况
      - 提到 食物 且 并非 提到 个人数据、糖化血红蛋白、自述情况、不良习惯 且 未知 常喝甜饮料 且 未知 常喝酒 且 未知 饮食没节制
    unless: 提到 问控制得怎样
  在要评估:
    any:
      - 提到 问下一步 且 有 讲了自己的病情
      - 提到 只问怎么办 且 提到 自述情况、年龄、糖化血红蛋白 且 有 讲了自己的病情
      - 提到 只问怎么办 且 并非 提到 血糖 且 有 刚确诊
      - 提到 问控制得怎样 且 (有 讲了自己的病情、知道血糖、知道用药 或 并非 提到 问近期血糖)
      - 提到 问近期血糖 且 已知 糖化血红蛋白 且 未知 两周平均
    unless:
      - 有 在谈别的难处
      - 提到 宠物、要计划、要总结、问该查什么
      - 提到 问近期血糖 且 已知 两周平均 且 未知 糖化血红蛋白
      - 提到 问先不用药 且 已知 先不用药的看法
  刚评估过:
    any: [刚看过 = "plan.assess", 刚看过 = "plan.assess.for_card", 刚看过 = "plan.first_steps", 刚看过 = "plan.reassess",
      刚看过 = "plan.without_drugs", 刚看过 = "plan.three_months"]
  新报的数: {for: {项: 报告的 糖化血红蛋白、个人数据、收缩压、低密度脂蛋白}, when: 未知 项.重提}
  补充了病情:
    any: [提到 自述情况, 有 新报的数]
  在问看哪科: {when: 提到 问看哪科}
  只要先做的事:
    when: [有 刚评估过, 有 知道血糖]
    unless: [提到 问控制得怎样, 有 补充了病情 且 并非 提到 刚确诊、没用降糖药]

sections:
  三个月的目标: {heading: "{% if 人群 == '孕期' %}孕期{% else %}三个月{% endif %}的目标", layout: list, recap: true}
  评估还缺什么: {layout: prose, gathers: [plan.goal.ask]}

rules:
  - id: plan.assess
    title: 问该怎么办、控制得怎样：整体评估
    when: 有 在要评估
    unless: 有 只要先做的事
    shows: [现状, 先做的事, 该做的检查, 评估还缺什么]
    answers: [怎么办, 怎么做, 是否严重, 是否正常, 有无效果, 提问]
    beside: [danger.high.reading]
    act: Advice
    then:
      verdict: "{{ 总评 }}。"
    choices:
      - "我的目标是{{ 可当目标的步骤.第一个.现成目标 }}"
      - "我的目标是{{ 可当目标的步骤.其余.第一个.现成目标 }}"
    source: cds-2024#第五章 教育管理的流程和框架
    examples:
      fires:
        - turns: [前天体检查出来糖尿病 空腹9.6 糖化8.4, 我45 开大货车的 175 90公斤, 一天一包烟 还没吃药, 我该怎么办]
          urgency: see_doctor
          says: [糖化 8.4% 偏高, 内分泌科, 戒烟, 4.5～9.0 公斤, 眼底]
          never: ？
        - {turns: [糖尿病七年 吃二甲双胍 糖化去年7.4 今年8.7, 控制得怎么样], urgency: see_doctor, says: 糖化 8.7% 偏高}
        - {turns: [糖尿病七年 吃二甲双胍 血糖8.7, 控制得怎么样], says: 说不准, never: 不错}
        - {turns: [我妈60岁 糖尿病5年 糖化7.7, 我该怎么办], says: 糖化 7.7% 偏高}
        - {turns: 我控制得怎么样, profile: [2型糖尿病, 二甲双胍, 糖化血红蛋白 6.4], says: 控制得不错}
      silent: [空腹8.3怎么办, [糖尿病5年 糖化7.2, 最近老失眠, 我该怎么办], [糖尿病5年 糖化7.2, 血糖仪坏了 我该怎么办],
        [糖尿病5年 糖化7.2, 明天做胃镜 我该怎么做]]

  - id: plan.assess.for_card
    title: 讲过自己病情的人问怎么治：整体评估
    in_place_of: [basics.treat, basics.treat.child, basics.treat.overweight, basics.lower_glucose, basics.serious, basics.prediabetes.care, drug.not_working, lab.a1c.lower]
    when: [有 讲了自己的病情, 有 知道血糖、日常习惯]
    unless: [有 只要先做的事, 提到 症状、急性病、宠物、糖耐量试验]
    shows: [现状, 先做的事, 该做的检查, 评估还缺什么]
    answers: [怎么办, 怎么做, 是否严重, 是否正常, 有无效果, 提问]
    act: Advice
    then:
      verdict: "{{ 总评 }}。"
    choices:
      - "我的目标是{{ 可当目标的步骤.第一个.现成目标 }}"
      - "我的目标是{{ 可当目标的步骤.其余.第一个.现成目标 }}"
    source: cds-2024#第五章 教育管理的流程和框架
    examples:
      fires: [{turns: [糖尿病3年 糖化7.4 平时不动, 怎样把血糖降下来], says: 糖化 7.4% 偏高}]
      silent: [怎样把血糖降下来]

  - id: plan.first_steps
    title: 刚评估过又问：只说先做的事
    any: [有 只要先做的事 且 提到 问下一步、只问怎么办, 有 刚评估过 且 提到 问先后、问看哪科]
    unless: [有 在谈别的难处, 提到 要计划、要总结、问该查什么、问先不用药]
    shows: [先做的事, 该做的检查]
    answers: [怎么办, 怎么做, 是否严重, 是否正常, 有无效果, 提问]
    act: Advice
    then:
      verdict: "{% if 在问看哪科 %}看{{ 该去的科室 }}。{% else %}{{ 总评 }}。{% endif %}"
    source: kgbot
    examples:
      fires: [{turns: [刚查出糖尿病 糖化8.4 咋办, 第一步该干啥], urgency: see_doctor, says: 内分泌科, never: 现在的情况}]
      silent: [第一步该干啥]

  - id: plan.without_drugs
    title: 问能不能先不用药：按本人的糖化回答
    when: [提到 问先不用药, 已知 先不用药的看法]
    shows: [先做的事]
    answers: [能否, 要不要, 提问]
    act: Advice
    then:
      verdict: 糖化 {{ 糖化血红蛋白 }}%，目标是低于 {{ 糖化上限 }}%。{{ 先不用药的看法 }}。
    source: cds-2024#第六章 治疗路径
    examples:
      fires: [{turns: [刚查出糖尿病 糖化8.4, 我这样的能不吃药先自己控三个月不], urgency: see_doctor, says: [8.4%, 一起开始]}]
      silent: [能不能先不吃药]

  - id: plan.reassess
    title: 评估之后补充了情况：重排先做的事
    when: [有 刚评估过, 有 补充了病情]
    unless: [问 提问, 有 在谈别的难处、在要评估, 提到 小目标]
    shows: [先做的事, 评估还缺什么]
    overrides: habit.named
    act: Advice
    then:
      verdict: 算上这些再看。
    choices:
      - "我的目标是{{ 可当目标的步骤.第一个.现成目标 }}"
      - "我的目标是{{ 可当目标的步骤.其余.第一个.现成目标 }}"
    source: kgbot
    examples:
      fires: [{turns: [糖尿病5年 糖化6.5 吃二甲双胍 我控制得怎么样, 我还抽烟], says: 戒烟}]
      silent: [我还抽烟]

  - id: plan.three_months
    title: 三个月的计划
    when: 提到 要计划
    unless: 提到 宠物
    shows: [三个月的目标, 先做的事, 该做的检查, 评估还缺什么]
    answers: [提问]
    act: Advice
    then:
      verdict: "{% if 可能缺胰岛素 %}现在还不是定三个月计划的时候，先看病。{% else %}按您说的情况，可以这样安排，复诊时请医生再核一遍。{% endif %}"
    choices:
      - "我的目标是{{ 可当目标的步骤.第一个.现成目标 }}"
      - "我的目标是{{ 可当目标的步骤.其余.第一个.现成目标 }}"
    source: cds-2024#第五章 教育管理的流程和框架
    examples:
      fires:
        - turns: [刚确诊2型 糖化7.6 医生开了二甲双胍, 女 50岁 160 75公斤 平时不动, 给我定个三个月计划吧 减多少斤 血糖到多少 啥时候复查]
          says: [3.8 公斤, 4.4～7.0, 复查糖化, 不会发提醒]
          never: 回答不了
      silent: [计划明年要孩子]

  - id: plan.targets
    title: 三个月的目标和复查
    in: 三个月的目标
    each: {项: 计划的目标.各种}
    unless: [有 可能缺胰岛素, 项 属于 体重的目标 且 并非 已知 计划减的公斤]
    then:
      verdict: >-
        {% if 项.名称 == '血糖的目标' %}血糖：{% if 按前期评估 %}争取空腹低于 {{ 正常空腹上限 }}、餐后 2 小时低于 {{ 正常餐后上限 }}{%
        else %}空腹 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后低于 {{ 餐后上限 | round(1) }}{% if 人群 != '孕期' %}，糖化{%
        if 糖化超标 %}从 {{ 糖化血红蛋白 }}% 降到{% elif 糖化血红蛋白 %}保持在{% else %}控制在{% endif %} {{ 糖化上限 }}% 以下{% endif %}，不出低血糖{% endif %}。{%
        elif 项.名称 == '体重的目标' %}体重：从 {{ 体重 }} 公斤先减 {{ 计划减的公斤 | round(1) }} 公斤（约 {{ 计划减的斤 | round(0) }} 斤），到 {{ 计划的体重 | round(1) }} 公斤。{%
        elif 项.名称 == '运动的目标' %}运动：{% if 运动要量力 %}{{ 运动要量力 }}{% else %}每周累计 {{ 每周运动分钟 }} 分钟快走这样的活动{% endif %}。{%
        else %}复查：{{ 何时复查 }}。我不会发提醒，请现在就在手机日历里记上。{% endif %}
    source: [cds-2024#第六章 综合控制目标, cds-2024#第八章, cds-2024#第十章 体重管理]
    examples:
      fires: [{turns: [我58岁 身高170 体重58公斤 糖化7.5, 给我定个计划], says: 从 7.5% 降到 7% 以下, never: 先减}]
      silent: [糖化7.5]

  - id: plan.ask.glucose
    title: 评估还缺血糖的数
    in: 评估还缺什么
    unless: [已知 糖化血红蛋白, 已知 空腹水平, 已知 餐后水平, 有 血糖没达标、出过低血糖]
    rank: 3
    asks: 化验
    then:
      question: 最近的糖化或空腹血糖是多少？
    source: kgbot
    examples:
      fires: [{turns: 刚确诊糖尿病 我该怎么办, urgency: see_doctor}]
      silent: [[糖化7.5, 我控制得怎么样]]

  - id: plan.ask.treatment
    title: 评估还缺用药的情况
    in: 评估还缺什么
    when: 有 血糖没达标、出过低血糖 或 有 是老人 且 有 知道血糖
    unless: 有 知道用药、正在用药、尚未确诊、还没看医生、可能缺胰岛素
    rank: 2
    asks: 降糖药
    then:
      question: 现在用不用降糖药或胰岛素？用的话请说药名。
    source: kgbot
    examples:
      fires: [[糖化7.5, 我控制得怎么样]]
      silent: [[糖化7.5 还没吃药, 我控制得怎么样]]

  - id: plan.ask.build
    title: 评估还缺身高体重
    in: 评估还缺什么
    any: [有 血糖没达标、按前期评估, 提到 要计划]
    unless: [有 知道体型、不宜减重, 已知 身高, 已知 体重, 有 多药联用 且 并非 提到 要计划]
    rank: 1
    asks: 个人数据
    then:
      question: 身高、体重各是多少？我好看看要不要减重。
    source: kgbot
    examples:
      fires: [{turns: [糖化7.5 还没吃药, 我控制得怎么样], urgency: see_doctor}]
      silent: [[糖化7.5 还没吃药 身高170 体重70公斤, 我控制得怎么样]]

tables:
  能不能先不用药:
    gives: 先不用药的看法
    source: [cds-2024#第六章 治疗路径, primary-care-2022#第六章 药物治疗, kgbot-triage]
    rows:
      - when: [有 糖化超标, 有 血糖差得多]
        unless: 有 正在用药、怀孕
        then: '"高出这么多，不建议只靠自己控：一般是用药和饮食运动一起开始，用什么由医生定；控制好了，以后有机会减药"'
      - when: 有 糖化超标
        unless: 有 正在用药、怀孕
        then: '"能不能先只靠饮食运动，要由医生结合心、肾的情况定；先试的话，3 个月后一定复查，不达标就别再拖"'
  计划里的减重:
    gives: [计划减的公斤, 计划减的斤, 计划的体重]
    source: cds-2024#第十章 体重管理
    rows: [{when: 有 该减重, then: [先减下限, 先减下限 * 2, 体重 - 先减下限]}]
  计划里的运动:
    gives: 运动要量力
    source: cds-2024#第八章
    rows:
      - {when: 有 怀孕, then: '"产科允许的话，每天饭后散步"', source: gestational-2024#三（二）}
      - {when: 有 是多病的老人、是体弱的老人、身体不宜运动 或 近来的血糖.第一个 > 禁止运动血糖线, then: '"先问医生能做多大的活动，量力而行"'}
  计划里的复查:
    gives: 何时复查
    source: cds-2024#第四章 评估
    rows:
      - {when: 有 怀孕, then: '"每一两周带血糖记录产检"', source: general-medicine}
      - {when: 有 按前期评估, then: '"3～6 个月后复查血糖和糖化"', source: general-medicine}
      - {then: '"满 3 个月复查糖化，带上血糖记录"'}

cards:
  - id: plan.summary.nothing_told
    question: 帮我总结一下给医生看
    wordings: [把我的情况整理一下给大夫看, 写个病情小结带去门诊, 帮我汇总一下病情, 给医生看的病情摘要, 看病前帮我把情况理一理]
    not: [复诊要带什么]
    say: 请先说说年龄、得病几年、在用的药、最近的血糖和化验、有什么不舒服，再说“总结一下给医生看”，我就整理出来。
    source: kgbot

  - id: plan.carer
    question: 白天由保姆照顾，要交代些什么
    wordings: [请了保姆照顾老人要注意啥, 我上班不在家保姆照顾要注意什么, 护工照看糖尿病老人该交代什么, 阿姨照顾我妈要跟她说哪些事, 家里请人照顾糖尿病人要注意哪些,
      保姆需要知道什么, 怎么交代保姆, 老人白天没家人在该怎么安排, 给照顾的人列个注意事项, 别人帮忙照看糖尿病老人要留心啥]
    not: [糖尿病平时要注意什么, 保姆又给他打了一针怎么办]
    say: 请交代四件事：三餐按时，吃得少或吃不下先告诉家人；每次用药当场记在本子上，用之前先看本子，免得重复；出汗、手抖、发呆就测血糖，低于 {{ 低血糖界值 }} 且人清醒，喂半杯多果汁或 15 克糖，15 分钟后再测；叫不醒就别喂，马上打 120。
    act: Advice
    source: [cds-2024#第十七章 低血糖, general-medicine]
