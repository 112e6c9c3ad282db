# Everyday doubts about medicines, told by their subjects rather than by how they are asked.
rules:
  - id: drug.gain
    title: 用药后长胖
    when: [提到 说到长胖, 涉及 胰岛素、促泌剂, 提到 药物、问跟药有关]
    unless: [提到 噻唑烷二酮类、怀孕]
    overrides: ["drug.weight*", drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 有可能：胰岛素和促泌药常让体重增加，因为糖不再从尿里漏掉，怕低血糖而多加餐也会长胖。
      next_step: 控制饮食总热量、坚持运动能少长；不要自己减量或停用，请医生看方案要不要调。涨得很快还腿肿、气短要尽快就医。
    source: labels
    examples:
      fires: [用了来得时以后胖了一圈]
      silent: [过年重了六斤]

  - id: drug.basal_time
    title: 长效胰岛素的钟点
    when: [提到 想错后打针, 涉及 长效胰岛素]
    unless: [提到 依柯胰岛素、漏了药、餐时胰岛素]
    overrides: [drug.may, drug.works, drug.chat.unanswered, drug.timing]
    act: Explanation
    then:
      verdict: 长效胰岛素要每天固定时间打，作用才接得平稳；偶尔差一两个小时一般影响不大，量不要变。
      next_step: 差得更多或想长期改时间，先问医生，当天多测血糖。
    source: labels
    examples:
      fires: [来得时晚两个钟头打行不]
      silent: [来得时是什么]

  - id: drug.insulin_pregnancy
    title: 孕期哺乳期用胰岛素
    when: [有 怀孕、妊娠糖尿病、哺乳期 或 提到 怀孕、哺乳期, 提到 胰岛素, 提到 怕伤孩子 或 问到 胰岛素 且 问 能否、有无影响、问副作用]
    unless: [问到 食物、运动项目, 提到 问剂量、想停胰岛素、注射话题、用药处境]
    overrides: [drug.chat.unanswered]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素是孕期和哺乳期首选的降糖药，基本不通过胎盘，喂奶也安全，不会伤到孩子；血糖高对孩子的影响才大。
      next_step: 按医生定的量用，勤测血糖，防低血糖。
    source: cds-2024-unchecked
    examples:
      fires: [哺乳期可以用胰岛素吗]
      silent: [胰岛素有害吗]

  - id: drug.extra_for_feast
    title: 为一顿大餐加药
    when: [提到 想加药抵饭]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 不要自己加药来抵：吃多少、药效多大都估不准，容易低血糖。
      next_step: 药照原量用，先吃菜、主食定量，饭后走一走再测血糖；常有饭局，请医生事先定个办法。
    source: labels
    examples:
      fires: [晚上聚餐 多吃一片药抵一抵]
      silent: [明天吃席怎么吃]

  - id: drug.sglt2_urine
    title: 吃列净类后尿糖阳性
    when: [提到 说到尿糖阳性, 涉及 SGLT2抑制剂]
    unless: [提到 说到尿里别的项]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 吃列净类药尿糖阳性是正常的：它就是靠让糖从尿里排出来降糖，不代表病情加重。
      next_step: 控制得好不好看血糖和糖化；加号若在酮体一栏，要当天就医。
    source: labels
    examples:
      fires: [吃欧唐静 尿检三个加号]
      silent: [尿检三个加号]

  - id: drug.acarbose_carry
    title: 吃阿卡波糖备什么糖
    when: [提到 说到备糖, 涉及 糖苷酶抑制剂]
    unless: [提到 低血糖]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 要备葡萄糖片：阿卡波糖类会延缓蔗糖和淀粉的分解，低血糖时吃糖块、饼干起效太慢。
      next_step: 低血糖时吃 15 克葡萄糖，15 分钟后复测。
    source: labels
    examples:
      fires: [吃拜唐苹该带什么糖]
      silent: [出门带什么糖]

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

  - id: drug.not_yet
    title: 用了药还没见降
    for: {药: 提到的 降糖药}
    about: 用了药还没见降
    when: [提到 嫌没动静, 提到 血糖, 已知 药.起效]
    unless: [提到 症状]
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.起效 }}"
      next_step: 别自己加量；管住饮食，记一两周空腹和餐后血糖，还不降或越来越高就复诊。
    source: labels
    examples:
      fires: [格华止吃了两天血糖没见降]
      silent: [格华止是什么]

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

  - id: drug.run_out
    title: 药不够了
    when: [提到 说到药没带够, 提到 提问]
    unless: [提到 其他药、调理品、症状、用药后没吃饭、服药后吐了]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 别断药，停几天血糖就会反弹；也别拿名字相近的药顶替，成分和起效时间可能不同。
      next_step: 带上药盒或处方照片，到就近的医院、社区门诊或互联网医院续方，这几天多测血糖。
    source: general-medicine
    examples:
      fires: [降糖药买不到了怎么办]
      silent: [降糖药在哪里买]

  - id: drug.dental
    title: 看牙当天的药
    when: [提到 牙科操作、牙齿保健操作, 提到 降糖药、泛说吃药, 提到 提问、问照常用药]
    fallback: general
    act: Explanation
    then:
      verdict: 局部麻醉看牙不用禁食，一般照常吃早饭、照常用降糖药，别空腹去，免得低血糖。
      next_step: 事先告诉牙医血糖和在用的药；要全麻或术后吃不了饭，先问医生药怎么调。
    source: general-medicine
    examples:
      fires: [明天补牙 二甲双胍还吃吗]
      silent: [能拔牙吗]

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

  - id: drug.storage_cartridge
    title: 笔芯放在哪里
    when: [提到 问笔芯放哪]
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 胰岛素.存药办法 }}"
    source: injection-2016
    examples:
      fires: [多配的笔芯该放哪]
      silent: [笔芯有气泡]

  - id: drug.timing_recalled
    title: 先前说过的药怎么用
    for: {药: 在用的 降糖药}
    about: 先前说过的药怎么用
    when: [提到 说到我的药, 提到 问服法、何时, 已知 药.服法]
    unless: [有 点了药名, 提到 用药处境]
    overrides: [drug.timing_unnamed, drug.timing]
    act: Explanation
    then:
      verdict: "{{ 药 }}：{{ 药.服法 }}"
      next_step: 用量照处方；医生另有交代的，以医生说的为准。
    source: labels
    examples:
      fires: [[我在吃拜唐苹, 苹果能吃吗, 我那个药饭前还是饭后吃]]
      silent: [我那个药饭前还是饭后吃]

  - id: drug.effects_recalled
    title: 先前说过的药的副作用
    for: {药: 在用的 降糖药}
    about: 先前说过的药的副作用
    when: [提到 说到我的药, 提到 问副作用, 已知 药.不良反应]
    unless: [有 点了药名]
    overrides: [drug.side_effects_unnamed, drug.side_effects]
    act: Explanation
    then:
      verdict: "{{ 药 }}的副作用：{{ 药.不良反应 }}"
      next_step: 不是人人都会有；出现了就告诉医生，别自己停。
    source: labels
    examples:
      fires: [[我在吃拜唐苹, 苹果能吃吗, 我那个药有啥副作用]]
      silent: [我那个药有啥副作用]

  - id: remedy.too_strong
    title: 保健品降糖特别快
    when: [提到 说到降得猛, 提到 调理品、推销的产品、名为降糖的产品、偏方话题]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 号称纯天然却降糖很快，要怀疑偷加了格列本脲等西药，可能造成严重低血糖，先别再吃。
      next_step: 带上包装请医生或药师核对，多测血糖，医生开的药不要停。
    source: general-medicine
    examples:
      fires: [朋友送的蜂胶降得特别快]
      silent: [蜂胶能吃吗]

  - id: drug.generic
    title: 集采药和原研药
    when: [提到 问药的厂牌, 提到 说到便宜药, 提到 药物]
    overrides: [care.outside.cost, drug.price, drug.compare_brands, drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 集采的仿制药通过了一致性评价，成分、剂型和规格相同的，效果和原研药相近，便宜主要是因为带量采购。
      next_step: 换用后一两周多测血糖，变化明显就告诉医生。
    source: general-medicine
    examples:
      fires: [集采的阿卡波糖靠谱吗]
      silent: [阿卡波糖多少钱]

  - id: drug.sglt2_water
    title: 吃列净类要多喝水
    when: [提到 问为何多喝水, 提到 SGLT2抑制剂]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 列净类让糖从尿里排出，会带走水分；多喝水能防脱水、头晕，也能减少尿路和私处感染。
      next_step: 白天分次喝，勤排尿、保持私处清洁；有心衰要限水的听医生的。
    source: labels
    examples:
      fires: [吃达格列净为什么要多喝水]
      silent: [为什么要多喝水]

  - id: drug.dpp4_skin
    title: 吃列汀类起水疱或关节痛
    when: [提到 说到水疱, 提到 DPP-4抑制剂]
    urgency: see_doctor
    act: AdviceNot
    then:
      caution: 列汀类偶尔会引起皮肤水疱（类天疱疮）或严重关节痛，出现了要尽快带上药盒就医，由医生决定停不停。
    source: ada-2025
    examples:
      fires: [西格列汀会不会让人起水疱]
      silent: [西格列汀是什么]

  - id: drug.insulin_blur
    title: 刚用胰岛素看不清
    when: [提到 说到看东西花, 提到 说到刚开始用]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 刚用胰岛素时血糖降得快，晶状体屈光会暂时改变，看东西发花，多在几周内恢复，先别急着配眼镜。
      next_step: 先测血糖排除低血糖，别停针，这几天查个眼底；突然看不见或有黑影遮挡，当天去眼科急诊。
    source: labels
    examples:
      fires: [刚用上胰岛素 看字发花]
      silent: [刚用上胰岛素]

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

  - id: drug.metformin_alcohol
    title: 吃二甲双胍喝酒
    when: [提到 二甲双胍, 提到 酒]
    act: Explanation
    then:
      caution: 吃二甲双胍最好不喝酒，尤其别空腹喝、大量喝，会增加乳酸酸中毒和低血糖的风险。
    source: labels
    examples:
      fires: [吃格华止能喝啤酒吗]
      silent: [能喝啤酒吗]

  - id: drug.overview
    title: 一种降糖药的要点
    for: {药: 提到的 降糖药}
    about: 一种降糖药的要点
    when: [已知 药.药类, 已知 药.服法, 提到 提问 或 问到 药]
    unless: [胰岛素 属于 药, 药 属于 胰岛素泵, 提到 症状、食物、运动项目、其他药、调理品, 报告 血糖, 有 问了两种药, 提到 问剂量、说到喂药, 有 怀孕、备孕、哺乳期、是儿童, 患有 药.禁忌]
    overrides: [talk.unknown_words]
    fallback: last
    answers: [是什么, 问服法, 何时, 注意事项, 怎么做, 问药理]
    act: Explanation
    then:
      verdict: "{{ 药.原话 }}是{{ 药.药类 }}。{{ 药.服法 }}{% if 药.用药注意 %}要注意：{{ 药.用药注意 }}{% endif %}"
      next_step: 您问的若不是这些，我不确定，请问医生或药师。
    source: labels
    examples:
      fires: [真有诺和期这种东西吗]
      silent: [诺和期多少钱, 能给猫喂格华止吗]

vetoes:
  问自己的药不是接着问食物:
    when: [提到 说到我的药, 提到 问服法、何时, 在用 降糖药]
    forbids: ["food.*"]
