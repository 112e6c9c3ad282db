# Questions about any symptom, answered from its properties.
facts:
  说到具体症状:
    for: {症: 提到的 症状}
    when: 已知 症.与糖尿病的关系

tables:
  症状单不单说:
    for: 症
    gives: 要单说
    source: kgbot
    rows: [{when: 已知 症.与糖尿病的关系, unless: 提到 症.让位于, then: 1}]
  症状多快去看:
    for: 症
    gives: 就诊时限
    source: kgbot-triage
    rows:
      - {when: 症.就诊科室 是 急诊 或 症 属于 吞咽不畅、睾丸痛 且 症 是 突然, then: '"马上"'}
      - {when: 症 属于 胸痛、胸闷、间歇性跛行, then: '"今天"', source: [cds-2024#第四章 评估, primary-care-2022#第十章, kgbot-triage]}
      - {when: 症 属于 化脓、红肿 或 有 今天该看, then: '"今天"'}
      - {when: 症.轻重 是 可先观察, unless: 症 是 加重, then: '"不见好"'}
      - {then: '"这几天"'}
  本人的症状要不要查:
    for: 症
    gives: 本人要查
    source: kgbot
    rows: [{when: [有 症 或 怀疑 症, 症.要单说 = 1, 症.就诊时限 != "不见好"], then: 1}]

rules:
  - id: symptom.why
    title: 症状是怎么回事
    for: {症: 问到的 症状}
    when: [问 为什么、是什么、比较、是否正常、表现, 症.要单说 = 1]
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。"
      reason: 别的原因还有{{ 症.别的原因 }}。
    source: kgbot
    examples:
      fires: [得糖尿病的人为什么会腿抽筋, {turns: 小便里好多泡沫半天不散 咋回事, says: 尿白蛋白, urgency: see_doctor}, 糖友为啥会口干, 血糖高的人咋会掉头发]
      silent: [我这几天老耳鸣]

  - id: symptom.why.omens
    title: 症状有什么前兆
    for: {症: 问到的 症状}
    when: [问 为什么、是什么、比较、是否正常、表现, 症.要单说 = 1, 已知 症.征象]
    act: Explanation
    then:
      caution: "{{ 症.征象 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖友为啥会失明, says: 前兆}]
      silent: [糖友为啥会口干]

  - id: symptom.general
    title: 症状和糖尿病有没有关系
    for: {症: 问到的 症状}
    when: [问 有无影响, 症.要单说 = 1, 提到 糖尿病、糖尿病前期、高血糖、低血糖、血糖、并发症 或 只问到 症]
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。"
      reason: 别的原因还有{{ 症.别的原因 }}。
    source: kgbot
    examples:
      fires: [{turns: 血糖高会不会让人掉头发, says: 皮肤科}, {turns: 糖尿病会引起耳鸣和便秘吗, says: [内耳, 肠道]}]
      silent: [我这几天老耳鸣]

  - id: symptom.means_diabetes
    title: 有这个症状，是不是得了糖尿病
    for: {症: 提到的 症状, 病: 问到的 糖尿病、糖尿病前期、高血糖}
    when: [问 是否患病, 症.要单说 = 1, 病 不属于 1型糖尿病]
    unless: 在用 降糖药
    act: Explanation
    then:
      verdict: 光凭症状不能断定是糖尿病，要抽血查空腹血糖和糖化血红蛋白。{{ 症.与糖尿病的关系 }}。
    source: cds-2024#第二章 糖尿病诊断
    examples:
      fires: [{turns: 老掉头发是不是得了糖尿病, says: [空腹血糖, 糖化]}]
      silent: [糖尿病为啥会口干]

  - id: symptom.means_illness
    title: 有这个症状，是不是得了某种并发症或别的病
    for: {症: 提到的 症状, 病: 问到的 疾病}
    when: [问 是否患病, 症.要单说 = 1, 病 不属于 糖尿病、糖尿病前期、高血糖 或 在用 降糖药]
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。是不是{{ 病.名称 }}造成的，光凭症状定不了。"
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
    source: kgbot
    examples:
      fires: [{turns: 两只脚冰凉，是不是得了糖足, says: 供血, urgency: see_doctor}]
      silent: [脚麻咋办]

  - id: symptom.care
    title: 症状怎么处理
    for: {症: 问到的 症状}
    when: [问 怎么办、注意事项, 症.要单说 = 1]
    act: Advice
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。{{ 症.对策 }}。"
    source: kgbot
    examples:
      fires: [{turns: 要是腿抽筋该怎么办, says: 拉伸}, {turns: 这阵子身上痒得很 咋整, says: 润肤}, 糖友掉头发如何治疗]
      silent: [血糖高会引起便秘吗]

  - id: symptom.medicine
    title: 症状用什么药
    for: {症: 问到的 症状}
    when: [问 用什么药, 症.要单说 = 1]
    unless:
      - 问到 降糖药
      - 症 属于 口渴、多尿、消瘦、饥饿、三多一少、乏力 且 报告 血糖
    overrides: drug.choice
    act: Advice
    then:
      verdict: >-
        {% if 症.治疗用药 %}{{ 症.治疗用药 }}。{% else %}用什么药，要查清原因后由医生定。{{ 症.与糖尿病的关系 }}。{% endif %}{{ 症.对策 }}。
    source: kgbot
    examples:
      fires: [{turns: 要是咳嗽了能用点啥药, says: 糖浆}, {turns: 老伴有糖尿病，盗汗挺厉害，吃什么药好, urgency: see_doctor, never: 二甲双胍}]
      silent: [血糖高会引起便秘吗]

  - id: symptom.diet
    title: 有这个症状吃什么
    for: {症: 问到的 症状}
    when: [问 吃什么, 症.要单说 = 1]
    act: Advice
    then:
      verdict: >-
        {% if 症.饮食要点 %}{{ 症.饮食要点 }}。{% else %}没有哪样食物能专治{{ 症.名称 }}，照常定时定量地吃，先查原因。{{ 症.与糖尿病的关系 }}。{{ 症.对策 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 要是拉肚子该吃点啥, says: 蒸蛋}]
      silent: [血糖高会引起便秘吗]

  - id: symptom.serious
    title: 症状要不要紧
    for: {症: 问到的 症状}
    when: [问 是否严重、后果, 症.要单说 = 1]
    act: Explanation
    then:
      verdict: 要不要紧得看原因，单凭症状推不出病情到了哪一步。{{ 症.与糖尿病的关系 }}。
      reason: "{{ 症.预后 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖友要是耳鸣要紧不, says: 内耳}]
      silent: [耳鸣咋办]

  - id: symptom.outlook
    title: 症状能不能好、多久能好
    for: {症: 问到的 症状}
    when: [问 能否治好、多久, 症.要单说 = 1]
    act: Explanation
    then:
      verdict: >-
        {% if 症.预后 %}{{ 症.预后 }}。{% else %}能不能好、多久能好，要看原因和血糖控制得怎样，越早查清越好治。{{ 症.与糖尿病的关系 }}。{% endif %}{{ 症.对策 }}。
    source: general-medicine
    examples:
      fires: [{turns: 脚麻还能治好不, says: 减轻, urgency: see_doctor}]
      silent: [脚麻是咋回事]

  - id: symptom.prevent
    title: 症状怎么预防
    for: {症: 问到的 症状}
    when: [问 预防, 症.要单说 = 1]
    act: Advice
    then:
      verdict: 预防的根本是把血糖控制平稳。{{ 症.与糖尿病的关系 }}。{{ 症.对策 }}。
    source: general-medicine
    examples:
      fires: [{turns: 糖友咋预防皮肤瘙痒, says: 润肤}]
      silent: [血糖高会引起便秘吗]

  - id: symptom.where
    title: 症状该看哪个科、查什么
    for: {症: 问到的 症状}
    when: [问 查什么、去哪看, 症.要单说 = 1]
    act: Advice
    then:
      verdict: '{% if 症.就诊科室 == "急诊" %}正有{{ 症.名称 }}的话，马上去急诊{% else %}{{ 症.名称 }}先看{{ 症.就诊科室 }}{% endif %}，一般查{{ 症.该查 }}。'
      next_step: "{{ 症.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 脚麻该挂哪个科, says: 内分泌科, urgency: see_doctor}, {turns: 耳鸣该看哪个科室, urgency: see_doctor}]
      silent: [脚麻是咋回事]

  - id: symptom.when_to_go
    title: 泛泛问到的症状，说几时去、去哪看
    for: {症: 问到的 症状}
    when:
      - 问 为什么、是什么、比较、是否正常、表现、有无影响、是否患病、怎么办、注意事项、用什么药、吃什么、是否严重、后果、能否治好、多久
      - 症.要单说 = 1
      - 症.就诊时限 = "这几天" 或 症.就诊时限 = "今天"
    unless: [问到 药物、运动项目, 症.本人要查 = 1]
    act: Advice
    then:
      caution: 有这种情况，{{ 症.就诊时限 }}到{{ 症.就诊科室 }}查{{ 症.该查 }}。
    source: kgbot
    examples:
      fires:
        - {turns: 糖尿病会引起耳鸣吗, says: 这几天到耳鼻喉科}
        - {turns: 糖尿病会引起间歇性跛行吗, says: 今天到血管外科}
      silent: [我这几天老耳鸣, 糖尿病会引起便秘吗]

  - id: symptom.when_to_go.mild
    title: 问到的轻症，不见好再去看
    for: {症: 问到的 症状}
    when:
      - 问 为什么、是什么、比较、是否正常、表现、有无影响、是否患病、怎么办、注意事项、用什么药、吃什么、是否严重、后果、能否治好、多久
      - 症.要单说 = 1
      - 症.就诊时限 = "不见好"
    unless: [问到 药物、运动项目, 症.本人要查 = 1]
    act: Advice
    then:
      caution: 一两周不见好，到{{ 症.就诊科室 }}看看。
    source: kgbot-triage
    examples:
      fires: [{turns: 糖尿病会引起便秘吗, says: 消化内科}]
      silent: [糖尿病会引起耳鸣吗]

  - id: symptom.when_to_go.now
    title: 泛泛问到的症状，有了就要去急诊
    for: {症: 问到的 症状}
    when:
      - 问 为什么、是什么、比较、是否正常、表现、有无影响、是否患病、怎么办、注意事项、用什么药、吃什么、是否严重、后果、能否治好、多久
      - 症.要单说 = 1
      - 症.就诊时限 = "马上"
    unless: [问到 药物、运动项目, 症.本人要查 = 1]
    act: Advice
    then:
      caution: 新出现或还在加重的，马上去急诊。
    source: kgbot-triage
    examples:
      fires: [糖尿病为什么会昏迷]
      silent: [糖尿病会引起耳鸣吗]

  - id: symptom.when_to_go.warning
    title: 泛泛问到的症状或轻症，什么情况不能等
    for: {症: 问到的 症状}
    when:
      - 问 为什么、是什么、比较、是否正常、表现、有无影响、是否患病、怎么办、注意事项、用什么药、吃什么、是否严重、后果、能否治好、多久
      - 症.要单说 = 1
      - 已知 症.警示
    unless: [问到 药物、运动项目, 症.本人要查 = 1]
    act: Advice
    then:
      caution: "{{ 症.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖尿病会引起耳鸣吗, says: 当天就医}]
      silent: [我这几天老耳鸣]
