# A drug against an illness, a kidney figure, another drug or a procedure.
facts:
  # So that a problem which several drugs share is said once.
  同样慎用的药:
    of: 甲
    for: {乙: 涉及的 药物}
    when: [乙.慎用的原因 = 甲.慎用的原因, 未知 乙.更具体的药]
    unless: 有 乙.禁忌
  同样不宜的药:
    of: 甲
    for: {乙: 涉及的 药物}
    when: [乙.eGFR禁用线 = 甲.eGFR禁用线, 乙.肾差的后果 = 甲.肾差的后果, 未知 乙.更具体的药]
  在问列净类该不该用:
    any:
      - 报告 eGFR 或 有 要核对药单
      - 提到 SGLT2抑制剂 且 (问 能否、要不要、有无效果 且 并非 提到 饮用水 或 提到 肾病、eGFR)
      - (提到 SGLT2抑制剂 或 有 刚核对过药单) 且 (并非 问 提问 或 提到 问其余的药、问哪个药要紧) 且 并非 提到 饮用水
  造影时伤肾的药:
    for: {药: 在用的 消炎止痛药、利尿剂、普利沙坦类、氨基糖苷类}
  肾不好要慎用的药:
    for: {药: 涉及的 药物}
    when: [已知 药.eGFR禁用线, 有 肾功能下降, 未知 eGFR]
    unless: [有 药.禁忌, 有 造影, 药 属于 SGLT2抑制剂、GLP-1受体激动剂]

rules:
  - id: danger.avoid.illness
    title: 有这个病不宜用这个药
    for: {药: 涉及的 药物, 病: 有的 疾病}
    when: 病 属于 药.禁忌
    unless: 病 属于 高钾血症  # see danger.avoid.potassium
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.may*, drug.works, drug.timing, drug.how_often, drug.weight, drug.crush]
    then:
      verdict: 有{{ 病 }}的人一般不宜用{{ 药 }}{% if 药.不宜的原因 %}：{{ 药.不宜的原因 }}{% endif %}。
      next_step: 还没用就先不要用；正在用的，尽快联系开药的医生，下一次用之前先问清，由医生决定停药还是换药。
    source: kgbot-triage
    examples:
      fires: [我有心衰 能吃吡格列酮吗, [我爸在透析, 格华止能吃吗], {turns: 1型能吃达格列净吗, says: 酮症}, [我在透析, 我老伴吃的二甲双胍 我能吃吗]]
      silent: [我有高血压 能吃吡格列酮吗, [我妈有心衰, 我自己能吃吡格列酮吗]]

  - id: danger.avoid.history
    title: 病史或身体状况让这个药有风险
    for: {药: 涉及的 药物}
    when: 已知 药.慎用的原因
    unless: [有 药.禁忌, 药 属于 促泌剂 且 eGFR < 药.eGFR禁用线]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.may*, drug.works, drug.timing, drug.how_often, drug.weight, drug.crush, danger.avoid.kidney*, danger.avoid.liver, drug.basal_bolus]
    then:
      verdict: "{{ 药.同样慎用的药 }}要慎用，可能不适合：{{ 药.慎用的原因 }}。"
      next_step: 还没用就先不要用；正在用的，尽快联系开药的医生，下一次用之前先问清，由医生决定停药还是换药。
    source: kgbot-triage
    examples:
      fires:
        - {turns: 有胃轻瘫能用利拉鲁肽吗, says: 排空}
        - {turns: 在家长期吸氧 能吃二甲双胍吗, says: 乳酸}
        - {turns: 有青光眼能吃度洛西汀吗, says: 窄角}
        - {turns: 我有蚕豆病 能吃达美康吗, says: 溶血}
        - {turns: 夜里躺不平 能吃艾可拓吗, says: 心衰}
      silent: [能用利拉鲁肽吗, 我有蚕豆病 能吃阿卡波糖吗]

  - id: danger.avoid.unread_history
    title: 带着没有对应规则的重病史，想用一种降糖药
    for: {药: 提到的 降糖药}
    when: 有过 别的重病 或 有过 肿瘤
    any: [问 能否, 提到 想自己用]
    unless: [药 属于 胰岛素, 问到 食物, 有 药.禁忌, 已知 药.慎用的原因, 有 怀孕、备孕、哺乳期、造影、要做手术、肾病、严重肝病, 已知 eGFR, 提到 髓样癌家族史, 有过 酮症酸中毒]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: drug.may*
    then:
      verdict: 您说的病史我判断不了，先不要自己加用{{ 药 }}{% if 药.禁忌 %}：有{{ 药.禁忌 }}的人就不宜用{% endif %}。
      next_step: 带上病历请医生核对；医生知情后开的，照医嘱用。
    source: kgbot-triage
    examples:
      fires: [做过惠普尔切除 能吃阿卡波糖吗]
      silent: [能吃阿卡波糖吗]

  - id: danger.avoid.kidney
    title: 肾功能低于这个药的禁用线
    for: {药: 涉及的 药物}
    when: eGFR < 药.eGFR禁用线
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.kidney_review, danger.avoid.kidney_unknown, danger.avoid.illness, drug.may*, drug.basal_bolus]
    then:
      verdict: 肾小球滤过率（eGFR）{{ eGFR }}，低于 {{ 药.eGFR禁用线 }}，不宜再用{{ 药.同样不宜的药 }}，{{ 药.肾差的后果 }}。
      next_step: 尽快联系医生换药，下一次用之前先问清，不要自己改量。
    source: [cds-2024#第十四章 糖尿病肾脏病, kgbot-triage]
    examples:
      fires: [eGFR 25 在吃二甲双胍, eGFR 40 在吃格列美脲, eGFR 28 在吃阿卡波糖, eGFR 40 在吃米格列奈, eGFR 18 在吃安达释, {turns: eGFR 25 在打赛益宁, says: 不要自己停}]
      silent: [eGFR 85 在吃二甲双胍, eGFR 40 在吃格列喹酮, eGFR 20 在打司美格鲁肽]

  - id: danger.avoid.kidney_review
    title: 肾功能下降，这个药要重新评估
    for: {药: 涉及的 药物}
    when: [eGFR < 药.eGFR评估线, 药 不属于 SGLT2抑制剂 或 已知 药.成分]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.kidney_unknown, danger.avoid.illness, drug.may*, drug.basal_bolus]
    then:
      verdict: 肾小球滤过率（eGFR）{{ eGFR }}，低于 {{ 药.eGFR评估线 }}，{{ 药 }}要慎用，可能需要调整或换药。
      next_step: 这几天带化验单找医生评估，不要自己开始用或改量。
    source: [cds-2024#第十四章 糖尿病肾脏病, kgbot-triage]
    examples:
      fires: [[滤过率38, 二甲双胍怎么吃]]
      silent: [[滤过率68, 二甲双胍怎么吃]]

  - id: danger.avoid.kidney_sglt2_low
    title: 肾功能很差时，列净类不新开始，已经在吃的不必停
    for: {药: 涉及的 SGLT2抑制剂}
    when: [eGFR < 药.eGFR禁用线, 未知 药.成分]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.kidney, danger.avoid.kidney_review, danger.avoid.kidney_sglt2_weak, drug.may*]
    then:
      verdict: 肾小球滤过率（eGFR）{{ eGFR }}，低于 {{ 药.eGFR禁用线 }}，不宜新开始用{{ 药 }}；原来一直在吃的，不必只因为这个数就停药。
      next_step: 这几天带化验单找肾内科或开药的医生，核对所有的药，不要自己停或改量。
    source: [cds-2024#第十四章 糖尿病肾脏病, kgbot-triage]
    examples:
      fires:
        - {turns: eGFR 18 在吃达格列净, says: 不必, never: [不宜再用, 换药]}
        - {turns: [我一直吃恩格列净, 滤过率降到17了 要停吗], says: 不必}
        - {turns: 滤过率16 能吃卡格列净吗, says: 不宜新开始}
      silent: [eGFR 25 在吃达格列净, eGFR 18 在吃安达释]

  - id: danger.avoid.kidney_sglt2_weak
    title: 肾功能下降时，列净类降糖变弱，仍能护肾
    for: {药: 涉及的 SGLT2抑制剂}
    when: [eGFR < 药.eGFR评估线, 未知 药.成分, 有 在问列净类该不该用]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.kidney_review, drug.may*]
    then:
      verdict: 肾小球滤过率（eGFR）{{ eGFR }}，低于 {{ 药.eGFR评估线 }}，{{ 药 }}降糖会变弱，但仍能保护心肾，一般不用因此停药。
      next_step: 这几天带化验单找医生，看降糖方案要不要调整，不要自己开始用或改量。
    source: [cds-2024#第十四章 糖尿病肾脏病, kgbot-triage]
    examples:
      fires: [{turns: eGFR 38 在吃达格列净, says: 保护心肾}]
      silent: [eGFR 68 在吃达格列净, eGFR 18 在吃达格列净]

  - id: danger.avoid.kidney_unknown
    title: 肾不好但不知道滤过率
    for: {药: 涉及的 药物}
    when: [有 肾功能下降, 药 属于 肾不好要慎用的药]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.may*]
    then:
      verdict: >-
        肾不好的人，{{ 肾不好要慎用的药 }}要慎用：肾小球滤过率（eGFR）{% for 项 in 肾不好要慎用的药 %}低于 {{ 项.eGFR禁用线 }} 就不能用{% if 肾不好要慎用的药.其余 %}{{ 项 }}{% endif %}{% if loop.last %}。{% else %}，{% endif %}{% endfor %}
      next_step: 这几天带肾功能化验单找医生，看要不要调整或换药。
      question: 化验单上的 eGFR 是多少？
    asks: eGFR
    source: [cds-2024#第十四章 糖尿病肾脏病, kgbot-triage]
    examples:
      fires: [肌酐210 还能吃二甲双胍吗, 我是女的 肌酐128 还能吃二甲双胍吗]
      silent: [肌酐70 还能吃二甲双胍吗, [肌酐210 还能吃二甲双胍吗, "26"]]

  - id: danger.avoid.liver
    title: 转氨酶明显升高，或有严重肝病
    for: {药: 涉及的 二甲双胍、促泌剂、噻唑烷二酮类、糖苷酶抑制剂、维格列汀、他汀类、贝特类}
    any: [谷丙转氨酶 > 转氨酶明显升高界值, 谷草转氨酶 > 转氨酶明显升高界值, 有 严重肝病、黄疸]
    unless: 有 药.禁忌
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.may*, drug.organs]
    then:
      verdict: 肝功能明显异常时，{{ 药 }}要慎用，可能不适合：{{ 药.肝差的后果 }}。
      next_step: 还没用就先不要用；正在用的，尽快带肝功能化验单找医生，下一次用之前先问清，由医生决定停药还是换药。
    source: [primary-care-2022#第六章 药物治疗, labels, kgbot-triage]
    examples:
      fires: [转氨酶260 能吃二甲双胍吗]
      silent: [转氨酶45 能吃二甲双胍吗]

  - id: danger.avoid.liver_glitazone
    title: 转氨酶超过格列酮类的禁用线
    for: {药: 涉及的 噻唑烷二酮类}
    any: [谷丙转氨酶 > 格列酮类转氨酶上限, 谷草转氨酶 > 格列酮类转氨酶上限]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.liver, danger.avoid.illness, danger.avoid.history, drug.may*, drug.organs, drug.liver_enzymes]
    then:
      verdict: 转氨酶超过正常上限的 2.5 倍（约 {{ 格列酮类转氨酶上限 }} U/L），不能用{{ 药 }}。
      next_step: 还没用就先不要用；正在用的，尽快带肝功能化验单找医生换药，下一次用之前先问清。
    source: [cds-2024#第九章 TZD, primary-care-2022#第六章 药物治疗, kgbot-triage]
    examples:
      fires: [转氨酶110 能吃吡格列酮吗, [我在吃罗格列酮, 谷丙转氨酶105], 转氨酶260 在吃卡双平]
      silent: [转氨酶90 能吃吡格列酮吗, 转氨酶110 能吃二甲双胍吗]

  - id: danger.avoid.pregnancy
    title: 备孕、孕期和哺乳期不用的药
    for: {药: 涉及的 孕期不用的药}
    when: 有 怀孕、备孕、哺乳期
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.illness, danger.avoid.kidney*, drug.may_special]
    then:
      verdict: "{{ 药 }}{{ 药.孕产期的结论 }}。"
      next_step: 今明两天就联系产科或开药的医生，{{ 药.孕产期的换法 }}；已经用过的如实告诉医生，不必慌。
    source: kgbot-triage
    examples:
      fires:
        - {turns: 刚发现怀孕 还在吃缬沙坦, says: 不能用, never: 胰岛素}
        - [我在备孕, 司美格鲁肽能继续打吗]
        - {turns: 喂奶能吃阿卡波糖吗, says: 胰岛素}
        - {turns: 喂奶能吃依那普利吗, says: 由医生定, never: [胎盘, 胰岛素]}
        - {turns: 怀孕了 在打诺和益, says: [基础胰岛素, 不要自己停], never: 停药}
      silent: [怀孕了能打胰岛素吗]

  - id: danger.avoid.pregnancy_metformin
    title: 孕期有高血压、子痫前期或胎儿长得慢，不用二甲双胍
    for: {药: 涉及的 二甲双胍}
    any:
      - 涉及 孕期高血压、胎儿生长受限
      - 涉及 怀孕 且 涉及 高血压、降压药
      - 有 怀孕 且 (收缩压 >= 孕期高压就诊线 或 舒张压 >= 孕期低压就诊线)
    unless: 有 孕期已结束
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.pregnancy, danger.avoid.illness, danger.avoid.history, danger.avoid.kidney*, drug.may*, drug.works, drug.timing, drug.how_often, drug.pregnant_unnamed]
    then:
      verdict: 孕期有高血压、子痫前期或胎儿生长受限，不能用{{ 药 }}，降糖首选胰岛素。
      next_step: 还没用就不要用；正在吃的，今天就联系产科医生换药，这几天多测血糖和血压。
    source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（三）药物治疗, kgbot-triage]
    examples:
      fires:
        - 我怀孕28周 有高血压 在吃二甲双胍
        - {turns: 子痫前期能吃二甲双胍吗, never: 基础药}
        - 妊高症 格华止还能吃吗
        - 妊娠期高血压可以用二甲双胍吗
        - [我怀孕了 在吃二甲双胍, 医生说我是先兆子痫]
        - 怀孕了 胎儿生长受限 在吃二甲双胍
        - 怀孕了 吃着拉贝洛尔 能吃二甲双胍吗
      silent: [我有高血压 能吃二甲双胍吗, 怀孕了能吃二甲双胍吗, 怀孕了 没有高血压 能吃二甲双胍吗, 五年前得过子痫前期 能吃二甲双胍吗]

  - id: danger.avoid.pregnancy_again
    title: 孕期追问原来的药还用不用
    for: {药: 在用的 孕期不用的药}
    when: [有 怀孕、备孕、哺乳期, 提到 问照不照用]
    unless: [提到 药, 药 属于 胰岛素, 药 不属于 降糖药 且 没有 怀孕 且 没有 备孕]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: danger.avoid.pregnancy
    then:
      verdict: "{{ 药 }}先不要再用，备孕、怀孕和哺乳期间都不能用。"
      next_step: 还没换药的话，今天就联系产科或内分泌科医生换药；在用胰岛素的不要自己停。
    source: [cds-2024#第十八章 妊娠期高血糖, labels, kgbot-triage]
    examples:
      fires: [[我在打司美格鲁肽, 刚查出怀孕, 明天那针照打吗]]
      silent: [[我在打司美格鲁肽, 明天那针照打吗], {turns: [我在打诺和益, 刚查出怀孕, 明天那针照打吗], says: 不要自己停}]

  - id: danger.avoid.holds_insulin
    title: 复方针不合适时，里面的基础胰岛素也不能断
    for: {药: 涉及的 基础胰岛素复方针}
    any: [有 药.禁忌, 已知 药.慎用的原因, eGFR < 药.eGFR禁用线, 有 怀孕、备孕、哺乳期, 提到 髓样癌家族史, 家人有 甲状腺髓样癌]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    then:
      caution: "{{ 药 }}里有基础胰岛素：已经在打的不要自己停，下一针之前就联系医生，把胰岛素接上。"
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, kgbot-triage]
    examples:
      fires: [得过胰腺炎 在打诺和益, 有胃轻瘫 在打赛益宁, 我爸得过甲状腺髓样癌 我在打诺和益, [我在打赛益宁, 我在备孕]]
      silent: [我在打诺和益, 得过胰腺炎 在打利拉鲁肽]

  - id: danger.pause.holds_insulin
    title: 吐泻或腹痛时，含基础胰岛素的复方针不能一停了之
    for: {药: 涉及的 基础胰岛素复方针}
    any: [有 病得吃不进或在脱水, 正在 严重的 腹痛、持续的 腹痛, 正在 腹痛 且 正在 放射痛、呕吐]
    urgency: act_now
    about: 暂停用药
    act: AdviceNot
    then:
      first_aid: "{{ 药 }}里有基础胰岛素，不能自己一停了之；另一个成分又会加重吐泻、腹痛，下一针之前就要问医生怎么换。"
    source: [cds-2024#第九章 胰岛素, cds-2024#第九章 肠促胰素类, cds-2024#第十二章 酮症酸中毒, kgbot-triage]
    examples:
      fires:
        - {turns: 打诺和益 又吐又拉, never: 先暂停}
        - {turns: [我在打赛益宁, 发烧 吃不下东西], never: 先暂停}
        - {turns: 打诺和益 肚子一直疼 还吐了, urgency: emergency, says: 基础胰岛素}
      silent: [打利拉鲁肽 又吐又拉, {turns: 今天拉肚子 赛益宁要不要停, says: 不要自己停胰岛素, never: 先暂停}]

  - id: danger.avoid.contrast
    title: 造影前后暂停二甲双胍
    for: {药: 涉及的 二甲双胍}
    when: 涉及 造影
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    then:
      verdict: 用含碘造影剂的检查，当天要暂停{{ 药 }}，至少 48 小时后复查肾功能没有变差再恢复：造影剂可能伤肾，药排不出去会引起乳酸酸中毒。
      caution: "{{ 造影时伤肾的药 }}也会加重肾的负担，要不要暂停一并问医生，别自己停。"
      next_step: 检查前一定告诉医生您在吃这个药，肾功能不好更要说，具体怎么停听医生的。
    source: [cds-2024#第九章 双胍类, polypharmacy-2018#第4节]
    examples:
      fires: [[我吃格华止, 后天做增强CT]]
      silent: [后天做增强CT]

  - id: danger.avoid.surgery
    title: 手术前要暂停的药
    for: {药: 涉及的 降糖药}
    when: [涉及 要做手术, 已知 药.术前]
    unless: 药 属于 胰岛素 且 药 不属于 GLP-1受体激动剂 且 有 禁食时问胰岛素
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.may*, care.injection.steps]
    then:
      verdict: "{{ 药 }}{{ 药.术前 }}"
      next_step: 还没说过的话，现在就告诉手术医生和麻醉医生您在用它，按医生的安排来。
    source: cds-2024#第十八章 围手术期
    examples:
      fires:
        - 下周做手术 达格列净要停吗
        - {turns: 我明天手术 在打诺和益 明早还打吗, says: [基础胰岛素, 不要自己停], never: 当天停}
        - {turns: [我在打赛益宁, 后天要全麻], says: 基础胰岛素, never: 当天停}
        - {turns: 下周做手术 在打依柯胰岛素, says: 不要自己停, never: 提前一周停}
        - {turns: 明天手术 降糖药要停吗, says: 胰岛素不要自己停}
      silent: [达格列净要停吗]

  - id: danger.avoid.past_ketoacidosis
    title: 得过酮症酸中毒的人慎用列净类
    for: {药: 涉及的 SGLT2抑制剂}
    when: 有过 酮症酸中毒
    urgency: see_doctor
    act: AdviceNot
    overrides: [drug.may*]
    then:
      verdict: 得过酮症酸中毒，不要自己用{{ 药 }}：它会增加再发的风险，而且发作时血糖可能不高。
      next_step: 把这段病史告诉医生，由医生决定。
    source: [cds-2024#第九章 SGLT2i, labels]
    examples:
      fires: [去年得过酮症酸中毒 能吃恩格列净吗]
      silent: [能吃恩格列净吗]

  - id: danger.avoid.family_thyroid
    title: 家里有人得过甲状腺髓样癌
    for: {药: 涉及的 GLP-1受体激动剂}
    when: 提到 髓样癌家族史 或 家人有 甲状腺髓样癌
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [danger.avoid.illness, drug.may*]
    then:
      verdict: 本人或家里人得过甲状腺髓样癌，不能用{{ 药 }}。
      next_step: 把这个情况告诉医生，请医生换别的药。
    source: primary-care-2022#第六章 药物治疗
    examples:
      fires: [我爸得过甲状腺髓样癌 我能打司美格鲁肽吗, [我姐是甲状腺髓样癌, 我想打利拉鲁肽]]
      silent: [我有甲状腺结节 能打司美格鲁肽吗]

thresholds:
  # Three times, and two and a half times, an upper limit of 40 U/L.
  转氨酶明显升高界值: {value: 120, unit: U/L, source: [gestational-2024#三（三）药物治疗, general-medicine]}
  格列酮类转氨酶上限: {value: 100, unit: U/L, source: [cds-2024#第九章 TZD, general-medicine]}
  肌酐升高界值: {value: 132.6, unit: μmol/L, source: primary-care-2022#第六章 药物治疗}
  女性肌酐升高界值: {value: 123.8, unit: μmol/L, source: primary-care-2022#第六章 药物治疗}

tables:
  手术前的用药:
    for: 药
    gives: 术前
    source: cds-2024#第十八章 围手术期
    rows:
      - when: 药 属于 基础胰岛素复方针
        then: '"里有基础胰岛素，不要自己停；另一个成分会让胃排空变慢，术前也不能自己照常打。下一针之前请医生安排，多是临时改用单独的基础胰岛素。"'
        source: [cds-2024#第十八章 围手术期, cds-2024#第九章 肠促胰素类, general-medicine]
      - {when: 药 属于 胰岛素, then: '"不要自己停，禁食期间怎么用要由医生调整。"'}
      - {when: 药 属于 SGLT2抑制剂, then: '"要在手术前 3～4 天停用，否则可能酮症酸中毒。"'}
      - when: 药 属于 GLP-1受体激动剂
        then: '"会让胃排空变慢，麻醉时容易误吸：每周一次的要提前一周停，每天用的手术当天停。"'
        source: [cds-2024#第十八章 围手术期, cds-2024#第九章 肠促胰素类, general-medicine]
      - {when: 降糖药 属于 药, then: '"要看是哪种：口服的多在手术当天停，列净类提前 3～4 天；胰岛素不要自己停，含胰岛素的复方针也一样。"'}
      - {then: '"一般在手术当天停用。"'}

  孕产期的用药:
    for: 药
    gives: [孕产期的结论, 孕产期的换法]
    source: cds-2024#第十八章 妊娠期高血糖
    rows:
      - when: 药 属于 基础胰岛素复方针
        then: ['"里的 GLP-1 成分不宜在备孕、怀孕和哺乳期间用"', '"换成单独的胰岛素"']
        source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（三）药物治疗]
      - when: 药 属于 降糖药 且 有 怀孕、备孕
        then: ['"在备孕和怀孕期间不能用：它可能通过胎盘，对孩子是否安全还缺少证据"', '"停药、换药，孕期降糖一般改用胰岛素"']
        source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（三）药物治疗]
      - when: 药 属于 降糖药
        then: ['"在哺乳期不宜用"', '"换药，哺乳期降糖首选胰岛素"']
        source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（五）产后随访]
      - when: 药 属于 普利沙坦类 且 有 怀孕、备孕
        then: ['"在备孕和怀孕期间不能用"', '"换成孕期能用的降压药"']
      - when: 药 属于 他汀类、贝特类 且 有 怀孕、备孕
        then: ['"在备孕和怀孕期间不能用"', '"安排停药"']
      - when: 有 怀孕、备孕
        then: ['"在备孕和怀孕期间不能用，它可能影响胎儿"', '"停药、换药"']
        source: labels
      - then: ['"可能进入乳汁，哺乳期不要自己用"', '"能不能继续用、要不要换药由医生定"']
        source: labels
