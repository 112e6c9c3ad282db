# One rule for each thing asked of a behaviour; the graph gives the particulars.

vetoes:
  脚上有伤时不教泡脚按摩:
    when: [提到 怕伤脚的行为、剪趾甲、日常护脚, 有 脚上有伤、糖尿病足]
    forbids: habit.named
  孕期儿童和体弱老人不劝减重:
    when: [提到 减体重, 有 怀孕、是儿童、是体弱的老人]
    forbids: habit.named

rules:
  - id: habit.may
    title: 某件事能不能做
    for: {行为: 问到的 生活行为}
    when: 问 能否、要不要、是否严重、是否正常、比较
    act: Advice
    then:
      verdict: "{{ 行为.行为结论 }}"
      reason: "{{ 行为.行为影响 }}"
      next_step: "{{ 行为.行为做法 }}"
    source: kgbot
    examples:
      fires: [血糖高能不能抽烟, 糖友可以上夜班吗, 周末能睡懒觉吗, 得了这病还能结婚吗,
        {turns: 糖尿病能蒸桑拿吗, says: 脱水}, 血糖高可以纹身不, 有糖尿病还能开车吗]
      silent: [冬天能喝酒吗]

  - id: habit.treats
    title: 某件事能不能降糖、治病
    for: {行为: 问到的 生活行为}
    when: [问 有无效果、能否治好、用什么药, 已知 行为.行为疗效]
    act: Advice
    then:
      verdict: "{{ 行为.行为疗效 }}"
      next_step: "{{ 行为.行为做法 }}"
    source: kgbot
    examples:
      fires: [{turns: 拔火罐能治糖尿病吗, says: 治不了}, 减重以后糖尿病能好吗, 辟谷能治好糖尿病吗, 晒太阳能降血糖吗]
      silent: [糖尿病能拔罐吗]

  - id: habit.effect
    title: 某件事和血糖有什么关系
    for: {行为: 问到的 生活行为}
    when: 问 有无影响、后果、副作用、为什么、有无效果、能否治好
    act: Advice
    then:
      verdict: "{{ 行为.行为影响 }}"
      next_step: "{{ 行为.行为做法 }}"
    source: kgbot
    examples:
      fires: [二手烟对我有影响吗, 吸烟对血糖高的人有啥害处,
        {turns: 老上夜班对血糖有影响吗, says: 抵抗}, 经常晚睡有什么坏处]
      silent: [我抽烟，空腹7.8高吗]

  - id: habit.how
    title: 某件事该怎么做
    for: {行为: 问到的 生活行为}
    when: 问 怎么做、注意事项、何时、多久、多少、哪些
    act: Advice
    then:
      verdict: "{{ 行为.行为做法 }}"
      reason: "{{ 行为.行为影响 }}"
    source: kgbot
    examples:
      fires: [糖友该怎么减肥, 烟要怎样才能戒掉, 性生活多久一次合适,
        糖尿病人怎么挑鞋子, 出去旅游要注意啥]
      silent: [夏天吃什么水果好, [泡温泉要注意啥, 这个药有什么副作用]]

  - id: habit.named
    title: 说到一个习惯，或一件要当心的事
    for: {行为: 提到的 不良习惯、怕伤脚的行为、日常护脚、剪趾甲、睡不好、打呼噜、午睡、上夜班、减体重、增体重、戒烟、断食、纹身纹眉、打耳洞、献血、去高原、高空作业、配眼镜}
    when: 涉及 行为
    unless: [报告 血糖, 提到 症状, 行为 属于 吸烟 且 提到 不吸烟]
    fallback: general
    act: Advice
    then:
      verdict: "{{ 行为.行为结论 }}"
      reason: "{{ 行为.行为影响 }}"
      next_step: "{{ 行为.行为做法 }}"
    source: kgbot
    examples:
      fires: [我一天抽两包烟, 小区有条鹅卵石路，说是踩了通经络, 老伙计约我去汗蒸]
      silent: [我不抽烟, 我从来不拔罐]

  - id: habit.avoid.water
    title: 脚上有伤口时不游泳、不泡水
    when: [提到 游泳、泡脚、桑拿温泉、沾水, 有 脚上有伤]
    urgency: see_doctor
    overrides: [habit.*, exercise.avoid.foot_wound]
    act: AdviceNot
    then:
      verdict: 伤口长好之前不要游泳、泡脚或泡温泉，贴防水贴也不行：水会把伤口泡软、带进细菌，容易感染。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires:
        - {turns: 脚底破了个口子，还能去游泳吗, urgency: act_now, says: 不要游泳}
        - {turns: [脚上有伤口, 周末想去泡温泉], urgency: act_now, says: 不要游泳}
      silent: [脚没破，能游泳吗]

  - id: habit.caution.hypo
    title: 用易致低血糖的药时的提醒
    for: {行为: 问到的 生活行为}
    when: [有 在用易致低血糖的药, 已知 行为.低糖提醒]
    act: Advice
    then:
      caution: "{{ 行为.低糖提醒 }}"
    source: kgbot
    examples:
      fires: [[我在打胰岛素, 能泡温泉吗]]
      silent: [能泡温泉吗]

  - id: habit.caution.feet
    title: 脚的感觉差时防烫防伤
    for: {行为: 问到的 怕伤脚的行为}
    when: 有 要护脚
    act: Advice
    then:
      caution: 您的脚感觉可能已经变差，烫了、伤了未必觉得疼，不能凭脚的感觉判断。
    source: [cds-2024#第十四章 足病的预防, general-medicine]
    examples:
      fires: [[我有神经病变, 能泡脚吗]]
      silent: [能泡脚吗]

  - id: habit.avoid.wound
    title: 脚上有伤时不泡、不按
    for: {行为: 问到的 怕伤脚的行为}
    when: 有 脚上有伤、糖尿病足
    act: AdviceNot
    then:
      verdict: 脚上有伤口或糖尿病足时不要这样做，泡、烫、按压都可能让伤口恶化。
      next_step: 保持干燥，少踩地，尽快请足病门诊或内分泌科处理。
    source: [primary-care-2022#第九章, general-medicine]
    examples:
      fires: [糖尿病足可以按摩吗]
      silent: [糖尿病可以按摩吗]

  - id: habit.avoid.heat
    title: 心肾疾病和孕期不蒸不泡
    for: {行为: 问到的 桑拿温泉}
    when: 有 心脏病、脑卒中、肾病、怀孕、要护脚
    act: AdviceNot
    then:
      verdict: 以您的情况，不建议汗蒸、蒸桑拿或泡热汤。
      reason: 高温会造成脱水和血压波动，也容易烫伤。
      next_step: 改用 37℃ 左右的温水淋浴。
    source: general-medicine
    examples:
      fires: [有肾病能汗蒸吗]
      silent: [糖尿病能汗蒸吗]

  - id: habit.avoid.slimming
    title: 孕期、儿童和体弱老人不自行减重
    for: {行为: 问到的 减体重、断食}
    when: 有 怀孕、是儿童、是体弱的老人
    act: AdviceNot
    then:
      verdict: 孕期、长身体的孩子和体弱的老人，都不要自己节食减重。
      next_step: 先戒甜饮和油炸食品，三餐吃够，体重目标请医生或营养师来定。
    source: general-medicine
    examples:
      fires: [怀孕了血糖高能减肥吗]
      silent: [血糖高能减肥吗]

  - id: habit.avoid.exertion
    title: 心脑血管病的人做费力或缺氧的事
    for: {行为: 问到的 性生活、干重活、去高原}
    when: [问 能否、多久、多少、注意事项, 有 心脏病、脑卒中]
    act: AdviceNot
    then:
      verdict: 有心脑血管病，要先请医生评估，病情稳定才可以，而且要量力而行。
      next_step: 过程中出现胸闷、胸痛或气短，马上停下就医。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [有冠心病还能同房吗]
      silent: [糖尿病能同房吗]

  - id: habit.caution.eyes
    title: 视网膜病变的人开车、干重活
    for: {行为: 问到的 开车、干重活}
    when: [问 能否、注意事项, 有 视网膜病变]
    act: AdviceNot
    then:
      verdict: 有视网膜病变，要眼科查过、同意了才行：视力和视野可能受影响，憋气用力还可能引起眼底出血。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [有视网膜病变能干重活吗]
      silent: [糖尿病能干重活吗]
