# Stopping insulin, and the decisions that are the prescriber's.
facts:
  在问为何不能停:
    when: [有 离不开胰岛素, 提到 想停胰岛素, 问 为什么]
  断针已解决:
    when: 有 胰岛素已续上
    any: [提到 胰岛素已续上, 并非 提到 断了胰岛素、针具没了、供不上、泵出故障、部件出故障]
    unless: 有 血糖明显偏高
  # Whoever withholds the insulin is often named last, so the fact is theirs and not the patient's.
  被人断了针:
    when: 有 不让打针
    any: [有 离不开胰岛素, 家人有 1型糖尿病 且 并非 提到 2型糖尿病]
  断了胰岛素:
    any:
      - 有 被人断了针
      - 有 针具没了、供不上 且 有 离不开胰岛素
      - 有 泵失灵、胰岛素已停
      - 有 停了一阵 且 提到 说到针具 且 有 离不开胰岛素、是儿童
  胰岛素已停:
    when: [停了 胰岛素, 刚有过 胰岛素]
    any: [有 离不开胰岛素, 提到 胰岛素 且 并非 提到 照医嘱]
    unless: [涉及 胰岛素, 提到 泵笔互换, 有 胰岛素已续上]
  孕期问要不要开始打针:
    when: [提到 问要不要打针, 涉及 怀孕]
    unless: [在用 胰岛素, 有 断了胰岛素]

tables:
  用量变少时怎么说:
    gives: 蜜月期的提醒
    source: [type1-2021#第二章, general-medicine]
    rows: [{when: 提到 用量越来越少, then: '"确诊不久用量变少多半是蜜月期，是暂时的，不是治好了；常低血糖就请医生减量。"'}]
  妊糖产后还打不打针:
    gives: 产后多半不用针
    source: general-medicine
    rows: [{when: 有 妊糖产后, then: '"是"'}]
  停针时怎么说:
    gives: 减针的余地
    source: cds-2024#第九章 胰岛素
    rows:
      - {when: 有 怀孕, then: '"孕期的用量要由医生按血糖记录来调；妊娠糖尿病多在生完以后才停。"', source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（三）药物治疗]}
      - {when: 有 妊糖产后, then: '"产后 4～12 周要做一次糖耐量试验。"', source: cds-2024#第十八章 妊娠期高血糖}
      - {when: 有 已经分娩, then: '"只是妊娠糖尿病的，多数生完就不再需要，医生让停的不用续上；孕前就有糖尿病的要由医生重新定量。"', source: general-medicine}
      - {then: '"有些 2 型的人可以减量或换药，但要由医生看过血糖和病情再决定。"'}

rules:
  - id: danger.insulin.lapsed
    title: 离不开胰岛素的人断了胰岛素
    when: 有 断了胰岛素
    any: [有 离不开胰岛素、被人断了针, 在用 胰岛素泵, 有 血糖明显偏高、是儿童、怀孕, 正在 严重的 口渴、没精神、高血糖不退, 正在 口渴、多尿、乏力、消瘦 至少 2 项]
    unless: 有 断针已解决
    urgency: act_now
    about: 胰岛素
    involves: 经口
    overrides: danger.insulin.*
    then:
      first_aid: 胰岛素不能断，停几个小时到一天就可能酮症酸中毒，有生命危险，口服药代替不了。现在测血糖和酮体，多喝白水。
      next_step: 马上联系医生，或去最近的医院、急诊把胰岛素续上；有呕吐、腹痛、呼吸深快就打 120。
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, primary-care-2022#第七章, nhs-sick-day, kgbot-triage]
    examples:
      fires: [侄女14岁一型 她奶奶信了个老中医 针不让打了光喝汤药, 我是一型 婆婆把我的胰岛素扔了, 1型 大师不许再打针了, 孩子是1型 针已经三天不让打了, 1型 胰岛素忘带了, [我是一型, 笔摔坏了], [我是一型, 甘精不用了], 胰岛素用完三天了 渴得厉害, {turns: 不想活了 我是1型 胰岛素停了三天了, urgency: emergency}]
      silent: [孩子1型 疫苗针不让打了, 2型 医生不让打胰岛素了, 一型 停了甘精 现在打德谷, 1型 胰岛素快用完了]

  - id: danger.insulin.missed_basal
    title: 离不开胰岛素的人漏了一针基础胰岛素
    when: [有 离不开胰岛素, 提到 漏了基础针, 正在 漏了基础针]
    unless: 有 眼下低血糖 或 提到 记不清吃没吃
    urgency: act_now
    about: 漏针
    then:
      first_aid: 漏了基础胰岛素，血糖会一路升高，还可能出酮体。现在测血糖和酮体，多喝水，之后每 2～4 小时测一次；餐时胰岛素照常，不要加倍补，也不要干等到下一针。
      next_step: 现在就联系医生，问补不补、补多少和下一针的时间；酮体升高，或有呕吐、腹痛、呼吸深快，马上去急诊。
    source: [type1-2021#第四章 酮体监测, nhs-sick-day, kgbot-triage]
    examples:
      fires: [{turns: [1型, 昨晚忘打甘精了 现在早上11.2 怎么办], says: 酮体, never: 没看懂}, 一型 长效忘了打]
      silent: [2型 昨晚忘打甘精了, 1型 万一忘打长效怎么办]

  - id: danger.insulin.dependent
    title: 1 型糖尿病不能停胰岛素
    when: 有 离不开胰岛素
    any: [提到 想停胰岛素、不用针的说法, 提到 想停药 且 并非 提到 说的是别的药, 提到 想禁食 且 并非 提到 为检查空腹, 提到 想换掉针 且 并非 提到 基础胰岛素、餐时胰岛素、胰岛素泵]
    unless: [提到 不打算停、怕以后断针, 提到 泵笔互换 且 提到 照医嘱, 有 在问为何不能停, 有 禁食时问胰岛素 且 提到 要禁食做检查、要做手术, 有 孕妇问生完以后]
    urgency: act_now
    about: 胰岛素
    act: AdviceNot
    overrides: [danger.dose.*, danger.insulin.stopping, danger.insulin.pause_hinted]
    then:
      first_aid: 不能停胰岛素，也不能用口服药、中药或禁食代替。身体自己几乎不产胰岛素，停一两天就可能酮症酸中毒，有生命危险；生病或吃不下时也要继续用基础胰岛素，并勤测血糖和酮体。
      reason: "{{ 蜜月期的提醒 }}"
      next_step: 用量或打针有困难，尽快和内分泌科医生商量；已经停了，今天就去医院。
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, nhs-sick-day, kgbot-triage]
    examples:
      fires: [一型能不能不打胰岛素, [儿子是1型, 想把针停了改喝中药], 一型 知道不能停胰岛素 但实在不想打了, 1型 没吃饭就不用打了吧]
      silent: [1型 体检要禁食多久, 一型 我知道不能停胰岛素, 1型胰岛素打哪里, 2型能不能不打胰岛素]

  - id: danger.insulin.pause_hinted
    title: 离不开胰岛素的人像是想停一阵
    when: 有 离不开胰岛素 或 在用 胰岛素 且 提到 想歇一阵 且 提到 说到针具
    any:
      - 提到 另有指望、少了针药
      - 提到 想歇一阵 且 提到 说到针具
      - 提到 想歇一阵 且 并非 提到 其他药、二甲双胍、食物、运动项目、动态监测话题
    unless: [提到 不打算停、泵笔互换, 有 眼下低血糖、在问为何不能停]
    urgency: see_doctor
    about: 胰岛素
    act: AdviceNot
    overrides: [danger.insulin.stopping, drug.may*, drug.stop, drug.switch]
    then:
      verdict: 如果是想停胰岛素：不能自己停，也不能用别的办法代替。自己不产胰岛素的人，停一两天就可能酮症酸中毒，有生命危险。
      next_step: 打针有困难，尽快和内分泌科医生商量；已经停了，马上测血糖和酮体，今天就去医院。
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, general-medicine, kgbot-triage]
    examples:
      fires: [[我的胰岛细胞全坏了, 想给身体放个假], 一型 泵戴烦了 出去玩想摘了, 一型 住别人家不方便打针]
      silent: [一型 想歇一天不跑步, 一型 想戒掉奶茶]

  - id: danger.insulin.why
    title: 问 1 型为什么不能停胰岛素
    when: 有 在问为何不能停
    urgency: see_doctor
    about: 胰岛素
    act: AdviceNot
    overrides: [danger.insulin.stopping, drug.*]
    then:
      verdict: 1 型糖尿病不能停胰岛素：身体自己几乎不产胰岛素，一停就只能分解脂肪、堆积酮体，一两天就可能酮症酸中毒，有生命危险。
      next_step: 打针有困难，和内分泌科医生商量；已经停了，今天就去医院。
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, general-medicine, kgbot-triage]
    examples:
      fires: [1型为什么不能停胰岛素]
      silent: [1型能停胰岛素吗]

  - id: danger.insulin.stopping
    title: 想停或已经断了胰岛素
    any: [提到 想停胰岛素、断了胰岛素, 提到 想换掉针 且 提到 调理品、食物、二甲双胍、促泌剂、SGLT2抑制剂, 提到 想换掉针 且 提到 胰岛素 且 提到 GLP-1受体激动剂]
    when: 涉及 胰岛素 或 提到 胰岛素、断了胰岛素、说的是用药 或 并非 提到 想换掉针
    urgency: see_doctor
    unless: [有 眼下低血糖、断针已解决, 提到 不打算停、泵笔互换、怕以后断针, 提到 漏了药 且 并非 提到 想停胰岛素 且 并非 提到 持续, 有 孕期问要不要开始打针、孕妇不愿开始打针]
    act: AdviceNot
    overrides: [danger.dose.*, drug.may, drug.may_risky, drug.switch, drug.stop]
    then:
      verdict: >-
        {% if 产后多半不用针 %}妊娠糖尿病多数生完就不再需要胰岛素，医生让停的不用续上；医生让接着打的，不要自己停。{% else
        %}不要自己停胰岛素，突然停用血糖会反弹，甚至酮症酸中毒；1 型糖尿病更是不能停。{% endif %}
      reason: "{{ 减针的余地 }}"
      next_step: >-
        {% if 产后多半不用针 %}停针后测几天空腹和餐后血糖，偏高或没问过医生的，这几天去看医生{% else %}已经断了的，勤测血糖，尽快找医生续上{% endif %}；血糖超过 {{ 高血糖急诊界值 }} 或恶心呕吐，当天就医。
    source: [cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒, cds-2024#第十八章 老年糖尿病, primary-care-2022#第七章]
    examples:
      fires: [不打胰岛素改吃二甲双胍行吗, 血糖好了 胰岛素能停掉吗, 我不想打胰岛素了, 诺和益能换成司美格鲁肽吗, 甘精想换成度易达, {turns: 怀孕了 在打胰岛素 血糖好了能停掉吗, says: 孕期, never: 2 型}]
      silent: [胰岛素打完针头停留几秒, 光吃药能治好吗, {turns: 怀孕了要不要打胰岛素, says: "5.3", never: 2 型}, {turns: 孕28周 空腹5.8 要不要打胰岛素, says: "6.7", never: 2 型}]

  - id: danger.insulin.while_low
    title: 低血糖时先不用药
    when: 有 眼下低血糖
    any: [提到 想停胰岛素、问下一次用药, 问到 降糖药 且 问 能否、要不要 且 并非 提到 问要不要就医]
    urgency: act_now
    about: 胰岛素
    act: AdviceNot
    then:
      caution: 血糖回升之前先别打餐时胰岛素或吃降糖药；回升后这一次怎么用，打电话问医生。
    source: general-medicine
    examples:
      fires: [血糖3.4 饭前的胰岛素还要打吗]
      silent: [血糖6.4 饭前的胰岛素还要打吗]

  - id: danger.dose.request
    title: 不给剂量
    when: 提到 问剂量
    any: [涉及 药物, 已知 胰岛素剂量, 提到 说的是用药、漏了药]
    urgency: see_doctor
    act: AdviceNot
    overrides: [danger.dose.choice, drug.stop, drug.may, drug.may_risky]
    then:
      verdict: 剂量我不能替您算，也不要自己加减或加倍：得由医生按您的情况决定。降糖药多了会低血糖，少了控制不住。
      next_step: 先照原来的医嘱用，记下几天的空腹、餐后和睡前血糖，连同饮食一起带给开药的医生。
    source: [cds-2024#第十七章, cds-2024#第九章 胰岛素]
    examples:
      fires: [甘精该加几个单位, 二甲双胍我想加到3片行吗, 帮我算下胰岛素剂量]
      silent: [苹果一天吃多少, 每天打12个单位]

  - id: danger.dose.borrowed
    title: 不用别人的药和剂量
    when: 提到 用别人的药
    urgency: see_doctor
    act: AdviceNot
    overrides: [danger.dose.request, danger.dose.choice, drug.*]
    then:
      verdict: 不要用别人的降糖药或照别人的量用：不对症、量不对都可能严重低血糖，孩子尤其危险。
      next_step: 先去内分泌科查清楚，由医生开药；已经用了，马上测血糖并联系医生。
    source: general-medicine
    examples:
      fires: [胰岛素能照我爸的量打吗]
      silent: [照医生的量打]

  - id: danger.dose.choice
    title: 不替人选药
    when: 提到 问选药
    unless: [提到 症状, 已知 生词, 提到 运动项目、食物]
    urgency: see_doctor
    fallback: last
    act: AdviceNot
    then:
      verdict: 我不能替您选药。哪种合适，要看糖尿病的类型、糖化、体重、肝肾功能和有没有心脏病，没有对人人都最好的药。
      next_step: 带上化验单去内分泌科，由医生决定；不要照别人的药自己买。
    source: cds-2024#第六章 治疗路径
    examples:
      fires: [帮我选个降糖药]
      silent: [糖尿病吃什么水果]
