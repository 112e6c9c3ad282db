# Drugs for other illnesses: aspirin, statins, pressure pills, steroids, cold remedies.
rules:
  - id: drug.aspirin.own
    title: 自己吃阿司匹林
    when: [提到 疑点自己吃阿司匹林]
    overrides: [drug.aspirin.who, drug.may_other, drug.may]
    act: Explanation
    then:
      verdict: 阿司匹林不是糖尿病人都要吃，别自己买来吃：它可能引起胃肠道出血。得过心梗、脑梗或放过支架的人好处明确，其他人请医生评估；已经开了的别自己停。
    source: general-medicine
    examples:
      fires: [听说阿司匹林防血栓 我也买点]
      silent: [阿司匹林饭前吃吗]

  - id: drug.statin.keep
    title: 血脂正常还吃他汀
    when: [提到 疑点血脂正常还吃他汀]
    unless: [提到 症状]
    overrides: [drug.stop_other, drug.may]
    act: Explanation
    then:
      verdict: 他汀一般要长期吃，别自己停：它除了降低密度脂蛋白，还能稳定斑块、预防心梗和脑梗。糖尿病人的血脂目标比化验单更严，停了会反弹；想调整先问医生。
    source: general-medicine
    examples:
      fires: [血脂都正常了 他汀还接着吃啊]
      silent: [他汀几点吃]

  - id: drug.arb.kidney
    title: 血压不高用沙坦
    when: [提到 疑点血压不高用沙坦]
    overrides: [drug.why_companion, drug.may]
    act: Explanation
    then:
      verdict: 普利、沙坦类除了降压，还能减少尿蛋白、保护肾脏，所以有蛋白尿时医生也会开。别自己停，在家量血压，按时复查血钾和肌酐；头晕或准备怀孕要告诉医生。
    source: general-medicine
    examples:
      fires: [血压不高 大夫咋给我开缬沙坦]
      silent: [缬沙坦几点吃]

  - id: drug.steroid.rise
    title: 激素升血糖
    when: [提到 疑点激素升血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 糖皮质激素会升高血糖，午后和晚餐前后最明显，停用后多会回落。别自己停激素；这些天多测血糖，告诉医生，看降糖药要不要临时调整。
    source: general-medicine
    examples:
      fires: [打了激素血糖蹿上去了]
      silent: [泼尼松是什么药]

  - id: drug.cold.avoid
    title: 感冒药避开哪些
    when: [提到 疑点感冒药避开哪些]
    fallback: general
    act: Explanation
    then:
      verdict: 避开含糖的糖浆和冲剂，选片剂或无糖型；含伪麻黄碱的会升血糖、血压，肾不好的别用布洛芬。买药时告诉药师有糖尿病，生病期间多测血糖。
    source: general-medicine
    examples:
      fires: [感冒药里有没有不能碰的]
      silent: [感冒了能洗澡吗]

  - id: drug.quinolone
    title: 沙星类扰乱血糖
    when: [提到 疑点沙星类扰乱血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 沙星类抗生素可能让血糖过低或过高，和胰岛素、磺脲类同用更要当心；感染本身也会升糖。多测血糖、随身带糖，尽快问开药的医生要不要换。
    source: general-medicine
    examples:
      fires: [吃左氧氟沙星血糖乱了]
      silent: [左氧氟沙星是什么]

  - id: drug.finerenone.potassium
    title: 用药后查血钾
    when: [提到 非奈利酮、普利沙坦类、螺内酯, 提到 血钾]
    unless: [报告 血钾]
    fallback: general
    act: Explanation
    then:
      verdict: 这类药会让血钾升高，太高会影响心跳，所以开始用或加量后几周内要查血钾和肌酐，以后定期查。别自己补钾或用低钠盐。
    source: general-medicine
    examples:
      fires: [非奈利酮为啥要查血钾]
      silent: [血钾是什么]

  - id: drug.beta_masks
    title: 洛尔类掩盖低血糖
    when: [提到 洛尔类, 提到 低血糖]
    act: Explanation
    then:
      caution: 洛尔类药会掩盖心慌、手抖这些低血糖信号，出汗一般还在；要多测血糖，但别自己停药。
    source: labels
    examples:
      fires: [美托洛尔会让人觉不出低血糖吗]
      silent: [美托洛尔是什么药]

  - id: drug.why_companion
    title: 医生开了护心肾的药
    for: {药: 提到的 普利沙坦类、他汀类、非奈利酮}
    about: 医生开了护心肾的药
    when: [提到 说到开了药, 已知 药.药理, 已知 药.药效]
    overrides: [talk.noted, talk.unknown_words]
    fallback: last
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}的作用是{{ 药.药理 }}。它{{ 药.药效 }}"
      next_step: 照医嘱用并按时复查，别自己停。
    source: labels
    examples:
      fires: [大夫给加了厄贝沙坦]
      silent: [厄贝沙坦多少钱]

  - id: drug.statin_glucose
    title: 怕他汀升血糖
    when: [提到 他汀类, 提到 问药对血糖、高血糖、怕药升糖, 提到 不想再吃、想减停药]
    overrides: [drug.may_other, drug.glucose_effect, drug.stop_other]
    act: Explanation
    then:
      verdict: 他汀可能让血糖略升，但预防心梗、脑梗的好处大得多，不要自己停。
      next_step: 照常测血糖，真升高了请医生调整。
    source: general-medicine
    examples:
      fires: [听说他汀影响血糖 不敢吃了]
      silent: [他汀什么时候吃]

  - id: drug.granules
    title: 感冒冲剂含糖
    when: [提到 说到冲剂, 问 能否、有无影响]
    unless: [有 点了药名]
    fallback: general
    act: Explanation
    then:
      verdict: 多数冲剂、颗粒用蔗糖做辅料，会升血糖，尽量选无糖型或片剂、胶囊。
      next_step: 买药时告诉药师有糖尿病；生病期间多喝水、多测血糖。
    source: labels
    examples:
      fires: [感冒了喝点颗粒可以吗]
      silent: [感冒了能洗澡吗]

  - id: drug.nsaid_kidney
    title: 肾不好的人用消炎止痛药
    when: [提到 消炎止痛药, 涉及 肾病 或 提到 肾病]
    overrides: [drug.may_other, drug.organs]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 有肾病尽量不用布洛芬这类消炎止痛药，它们会减少肾脏血流、加重肾损伤。
      next_step: 要止痛先问医生或药师，对乙酰氨基酚对肾的影响较小。
    source: labels
    examples:
      fires: [牙疼想吃布洛芬 有糖尿病肾病的能吃不]
      silent: [能吃芬必得吗]

  - id: drug.statin.rise
    title: 他汀后血糖略高
    when: [提到 疑点他汀后血糖略高]
    unless: [提到 症状, 报告 血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 他汀可能让血糖略升，但它预防心梗、脑梗的好处大得多，不要自己停。照常测血糖，升得明显就请医生调整降糖方案。
    source: general-medicine
    examples:
      fires: [他汀一吃血糖高了点 要不停了]
      silent: [他汀是什么]

  - id: drug.aspirin.who
    title: 是不是人人都要吃阿司匹林
    when: 提到 问阿司匹林该不该吃
    overrides: [drug.may_other, drug.about]
    act: Explanation
    then:
      verdict: 阿司匹林不是糖尿病人都要吃：得过心梗、脑梗或放过支架的人好处明确，其他人要权衡出血的风险。
      next_step: 请医生评估后决定，别自己买来吃，也别自己停。
    source: cds-2024-unchecked
    examples:
      fires: [阿司匹林是不是人人都要吃]
      silent: [阿司匹林饭前吃吗]
