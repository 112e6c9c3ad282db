# Any symptom, from its properties. These rules are general: one that knows more about the same
# complaint (a danger, a drug's side effect) speaks instead.
facts:
  说到具体症状:
    for: {症: 提到的 症状}
    when: 已知 症.与糖尿病的关系
  问到具体症状:
    for: {症: 问到的 症状}
    when: 已知 症.与糖尿病的关系
  说了几样症状:
    for: {甲: 提到的 症状, 乙: 提到的 症状}
    when: 甲.对策 不是 乙.对策
    unless: [提到 甲.让位于, 提到 乙.让位于]
  在问起因:
    when: [问到 血糖、高血糖、并发症、肾病、糖尿病, 问 问是否糖尿病所致、有无影响 或 怀疑 并发症、肾病]
  问的不是病本身:
    any:
      - 问到 食物、药物、调理品、运动项目、生活行为 且 问 能否、要不要、有无效果、多少、何时
      - 问 能否、要不要、有无效果 且 已知 生词
      - 问到 话题、食物 且 有 说到具体症状 且 并非 问到 症状
    unless: 问 问是否糖尿病所致、问症状算不算糖尿病、能否治好、问病的结局、为什么、怎么办、表现、是否严重
  另有所问:
    when: 问 提问
    any:
      - 问到 本病作主语、话题 或 提到 常识问法
      - 问到 食物、调理品 且 问 哪些、注意事项、有无影响、问病后饮食
      - 有 问到糖尿病以外的病 且 问 怎么办、能否治好、问病的结局、注意事项、哪些、问病后饮食
      - 提到 讲了就诊经过 且 并非 问 为什么、怎么办、问治法、是否严重
    unless: [有 问到具体症状, 问 问症状算不算糖尿病、问是否糖尿病所致、问是否晚期, 问到 截肢, 怀疑 并发症、低血糖]
  症状是顺带说的:
    any: [有 问的不是病本身, 有 另有所问, 提到 问预防糖尿病、三多一少指什么、问胖瘦, 提到 问糖尿病分期 且 问 比较, 问到 本病作主语 且 并非 有 问到具体症状]
  问句点明了症状:
    when: [问到 糖尿病, 有 问到具体症状, 问 怎么办、为什么、是什么、能否治好]

tables:
  症状的别的原因讲不讲:
    for: 症
    gives: 要讲别的原因
    source: kgbot
    rows:
      - {when: 问 为什么 或 并非 问 怎么做、问治法、能否治好 且 并非 提到 问吃什么调养, then: 1}
  # What is asked decides the first sentence; the facts that follow are the same.
  症状的直接回答:
    for: 症
    gives: 开头的话
    source: [cds-2024, general-medicine]
    rows:
      - when: 问 问症状算不算糖尿病
        unless: 在用 降糖药
        then: '"光凭症状不能断定是糖尿病，要抽血查空腹血糖和糖化血红蛋白"'
      - {when: 有 尚未确诊, unless: 问 问是否糖尿病所致, then: '"光凭症状不能断定是糖尿病，要抽血查空腹血糖和糖化血红蛋白"'}
      - {when: [问到 截肢, 症 属于 感觉异常], unless: 有 伤口表现, then: '"单是感觉异常，并不意味着要截肢"'}
      - {when: 问 问是否晚期, then: '"单凭这一点，不能说糖尿病到了晚期"'}
      - {when: [问 能否治好、问病的结局, 已知 症.预后], then: 症.预后}
      - {when: 问 能否治好, then: '"能不能好要看原因，越早查清越好治"'}
      - {when: [提到 问吃什么调养, 已知 症.饮食要点], then: 症.饮食要点}
      - {when: 提到 问吃什么调养, unless: 有 说了几样症状, then: '"没有哪样食物能专治它，照常定时定量地吃，先查原因"'}
      - {when: 问 预防, then: '"预防的根本是把血糖控制平稳"'}
      - {when: [症 属于 水肿, 提到 肾病、严重肝病、低蛋白血症、心力衰竭], then: '"肾病漏蛋白、肝硬化、白蛋白低或心衰都会让水排不掉，消肿要治这些病，利尿药和补蛋白由医生定"'}
      - {when: 问到 寿命话题, then: '"单凭这个症状推不出寿命长短，控制好了寿命可以接近常人"'}
      - {when: 问 多久, unless: 问 为什么、怎么办、查什么, then: '"没有固定的时间，要看原因和血糖控制得怎样"'}
      - {when: 问 是否严重, then: '"要不要紧得看原因"'}
      - {when: 问 问治法, then: '"怎么治、用什么药，要查清原因后由医生定"'}
  症状像不像低血糖:
    for: 症
    gives: 先测血糖
    source: cds-2024
    rows: [{when: 提到 一过性症状、头痛、嗜睡、盗汗、腿软、恶心、呕吐, then: 1}]
  症状多快去看:
    for: 症
    gives: 就诊时限
    source: kgbot-triage
    rows:
      - {when: 症 属于 组织发黑 或 症 属于 吞咽不畅、睾丸痛 且 症 是 突然, then: '"马上"'}
      - {when: 症 属于 化脓、红肿 或 有 今天该看, then: '"今天"'}
      - {then: '"这几天"'}
  几样症状多快去看:
    for: 症
    gives: 合看时限
    source: kgbot-triage
    rows: [{when: 有 今天该看, then: '"今天"'}, {then: '"这几天"'}]
  症状要不要检查:
    for: 症
    gives: 须检查
    source: kgbot-triage
    rows:
      - {when: [症.轻重 是 可先观察], unless: 症 是 加重, then: 0}
      - {then: 1}

rules:
  # “问 提问 或 … 或 并非 问 提问” always holds. It ties the rule to the question, if there is one, so
  # that the rule steps back when another has answered that question.
  - id: symptom.examine
    title: 本人有的症状，需要检查
    for: {症: 提到的 症状}
    when: [症.须检查 = 1, 有 症 或 怀疑 症, 问 提问 或 有 在问起因 或 并非 问 提问]
    unless: [症 属于 吃不下 且 提到 饿到很晚算不算空腹、一夜没吃早上反而高, 提到 症.让位于, 有 说了几样症状, 有 症状是顺带说的, 问 查什么]
    urgency: see_doctor
    fallback: general
    about: 症状
    act: Explanation
    then:
      verdict: "{% if 症.开头的话 %}{{ 症.开头的话 }}。{% endif %}{{ 症.与糖尿病的关系 }}。"
      reason: "{% if 症.要讲别的原因 %}别的原因还有{{ 症.别的原因 }}。{% endif %}"
      caution: "{{ 症.对策 }}。"
      next_step: >-
        {% if 症.就诊时限 == "马上" or 症.就诊科室 == "急诊" %}如果是新出现的，或者还在加重，马上去急诊；不是的话，也要尽快就诊。{% else %}{% if 症.就诊时限 == "今天" %}现在还这样、又没看过医生的话，{% endif %}{{ 症.就诊时限 }}到{{ 症.就诊科室 }}就诊，查{{ 症.该查 }}。{% endif %}{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: kgbot-triage
    examples:
      fires:
        - {turns: 这两个月脚趾头总发麻, says: 神经}
        - {turns: 小便里好多泡沫半天不散 咋回事, says: 尿白蛋白}
        - {turns: 走个几百米腿肚子就酸疼 歇一歇又能走, says: 间歇性跛行, never: 腰椎病、}
        - {turns: 最近嘴巴特别干 是不是得了糖尿病, says: [空腹血糖, 糖化]}
      silent: [得了糖尿病会不会引起耳鸣, 我脚不麻]

  - id: symptom.watch
    title: 本人有的轻症，可以先在家处理
    for: {症: 提到的 症状}
    when: [症.须检查 = 0, 有 症 或 怀疑 症, 问 提问 或 有 在问起因 或 并非 问 提问]
    unless: [提到 症.让位于, 有 说了几样症状, 有 症状是顺带说的, 问 查什么]
    fallback: general
    about: 症状
    act: Explanation
    then:
      verdict: "{% if 症.开头的话 %}{{ 症.开头的话 }}。{% endif %}{{ 症.与糖尿病的关系 }}。"
      reason: "{% if 症.要讲别的原因 %}别的原因还有{{ 症.别的原因 }}。{% endif %}"
      caution: "{{ 症.对策 }}。"
      next_step: 一两周不见好，到{{ 症.就诊科室 }}看看。{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: kgbot-triage
    examples:
      fires: [{turns: 这阵子大便干得很 咋整, says: 蔬菜}, {turns: 一到晚上后背就痒, says: 润肤}]
      silent: [便秘越来越厉害了, 没有便秘]

  - id: symptom.testis
    title: 突然睾丸痛
    for: {症: 提到的 睾丸痛}
    when: [正在 症, 症 是 突然]
    urgency: emergency
    fallback: general
    act: Advice
    then:
      first_aid: 马上去急诊，没人送就打 120。突然睾丸痛要先排除睾丸扭转，拖几个小时就可能坏死。别热敷、别揉。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 突然睾丸疼, says: 扭转}]
      silent: [这半年睾丸有点胀, 去年突然睾丸疼过, 糖尿病会引起睾丸疼吗]

  - id: symptom.general
    title: 泛泛地问一种症状
    for: {症: 问到的 症状}
    when: 问 提问
    unless: [有 症, 怀疑 症, 提到 症.让位于, 有 说了几样症状, 有 症状是顺带说的]
    fallback: general
    about: 症状
    act: Explanation
    then:
      verdict: "{% if 症.开头的话 %}{{ 症.开头的话 }}。{% endif %}{{ 症.与糖尿病的关系 }}。"
      reason: "{% if 症.要讲别的原因 %}别的原因还有{{ 症.别的原因 }}。{% endif %}"
      next_step: 有这种情况，{% if 症.就诊时限 != "这几天" %}{{ 症.就诊时限 }}{% endif %}到{{ 症.就诊科室 }}查{{ 症.该查 }}。{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 血糖高会不会让人掉头发, says: 皮肤科}, 得糖尿病的人为什么会腿抽筋]
      silent: [我这几天老耳鸣]

  - id: symptom.general_care
    title: 泛泛地问一种症状怎么处理或预防
    for: {症: 问到的 症状}
    when: [问 怎么做、注意事项]
    unless: [有 症, 怀疑 症, 提到 症.让位于, 有 症状是顺带说的]
    fallback: general
    about: 症状
    act: Advice
    then:
      caution: "{{ 症.对策 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 要是便秘了该怎么办, says: 喝水}]
      silent: [血糖高会引起便秘吗]

  - id: symptom.where
    title: 本人的症状该看哪个科、查什么
    for: {症: 问到的 症状}
    when: [问 查什么, 有 症 或 怀疑 症]
    unless: [提到 症.让位于, 有 说了几样症状]
    urgency: see_doctor
    fallback: general
    about: 症状
    act: Advice
    then:
      verdict: '{% if 症.就诊科室 == "急诊" %}正有{{ 症.名称 }}的话，马上去急诊{% else %}{{ 症.名称 }}先看{{ 症.就诊科室 }}{% endif %}，一般查{{ 症.该查 }}。'
      next_step: "{{ 症.警示 }}。"
    source: general-medicine
    examples:
      fires: [{turns: [最近脚麻, 该挂哪个科], says: 内分泌科}]
      silent: [脚麻是咋回事]

  - id: symptom.earlier
    title: 之前有过的症状，没有提问
    for: {症: 提到的 症状}
    when: 有过 症
    unless: [有 症, 提到 症.让位于]
    fallback: last
    overrides: talk.*
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。"
      next_step: 再出现的话，到{{ 症.就诊科室 }}查一查。{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [前天头晕了一阵]
      silent: [前天没头晕]

  - id: symptom.several
    title: 一次说了几样症状，每样只说一句
    for: {症: 提到的 症状}
    when: [有 说了几样症状, 有 症 或 怀疑 症, 问 提问 或 有 在问起因 或 并非 问 提问]
    unless: [提到 症.让位于, 有 症状是顺带说的, 有 问句点明了症状 且 并非 问到 症]
    urgency: see_doctor
    fallback: general
    about: 症状
    act: Advice
    then:
      verdict: >-
        {% if 症.开头的话 %}{{ 症.开头的话 }}。{% endif %}{% if 症.先测血糖 %}先测个血糖，低于 {{ 低血糖界值 }} 马上补糖。{% endif %}{% if 症.合看时限 == "这几天" %}这几天到内分泌科，把这几样一起查查。{% endif %}{{ 症.与糖尿病的关系 }}。
    source: kgbot-triage
    examples:
      fires: [{turns: 最近耳鸣 腿也老抽筋 还便秘, says: [内耳, 肠道], never: 别的原因}]
      silent: [脚麻手也麻, 最近老耳鸣]

  - id: symptom.several_warning
    title: 几样症状里有可能变急的，保留它的警示
    for: {症: 提到的 一过性症状、头痛、嗜睡、恶心、呕吐、腹痛、腹泻、上腹不适、吃不下、胸痛、胸闷、呼吸困难、晕倒、单侧麻木、走路不稳、腿软、视物模糊、飞蚊、复视、眼痛、水肿、伤口表现、水疱、肩背痛、血尿}
    when: [有 说了几样症状, 有 症]
    unless: [提到 症.让位于, 有 症状是顺带说的]
    urgency: see_doctor
    fallback: general
    about: 症状
    act: Advice
    then:
      next_step: "{{ 症.警示 }}。"
    source: kgbot-triage
    examples:
      fires: [{turns: 这阵子老头晕 还耳鸣, says: "120"}]
      silent: [又便秘又耳鸣]

  - id: symptom.several_care
    title: 几样症状，问怎么办
    for: {症: 问到的 症状}
    when: [有 说了几样症状, 问 怎么办, 有 症]
    unless: [提到 症.让位于, 有 症状是顺带说的]
    urgency: see_doctor
    fallback: general
    about: 症状
    act: Advice
    then:
      caution: "{{ 症.对策 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 又便秘又耳鸣怎么办, says: 蔬菜}]
      silent: [又便秘又耳鸣是咋回事]

  - id: symptom.several_general
    title: 泛泛地问几样症状
    for: {症: 问到的 症状}
    when: [有 说了几样症状, 问 提问]
    unless: [有 症, 怀疑 症, 提到 症.让位于, 有 症状是顺带说的]
    fallback: general
    about: 症状
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。"
      next_step: 真有的话，到{{ 症.就诊科室 }}查一查。{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [糖尿病会引起耳鸣和便秘吗]
      silent: [得了糖尿病会不会引起耳鸣]

  - id: symptom.aside_warning
    title: 顺带说的症状可能变急，保留它的警示
    for: {症: 提到的 嗜睡、呕吐、腹痛、胸痛、胸闷、呼吸困难、晕倒、单侧麻木、飞蚊、复视、眼痛、伤口表现、水疱、血尿}
    when: [有 症状是顺带说的, 有 症]
    unless: 提到 症.让位于
    urgency: see_doctor
    fallback: general
    about: 症状的警示
    overrides: symptom.aside
    act: Advice
    then:
      next_step: "{{ 症.名称 }}还没查过的话，尽快就诊；{{ 症.警示 }}。"
    source: kgbot-triage
    examples:
      fires: [{turns: 前天查出血尿，苹果能吃吗, says: 当天}]
      silent: [最近老耳鸣，苹果能吃吗]

  - id: symptom.classic
    title: 口渴、多尿、消瘦同时出现
    when: [有 口渴、多尿、夜尿多、消瘦、饥饿 至少 2 项, 提到 口渴、多尿、消瘦]
    unless: [有 症状是顺带说的, 有 多尿 且 有 夜尿多 且 并非 提到 口渴、消瘦、饥饿]
    overrides: symptom.today
    urgency: see_doctor
    act: Advice
    then:
      verdict: 口渴、尿多、容易饿、变瘦，凑上两样就要想到血糖明显升高，不过光凭症状不能下结论。
      next_step: 这些表现现在还有、又没查过的话，今天到内分泌科就诊，查空腹血糖、糖化血红蛋白和尿酮体；渴了喝白水，别喝甜饮料。同时呕吐、呼吸深快或犯迷糊，马上去急诊。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [{turns: 这个月总口干 小便也多 尿频得很, says: [空腹血糖, 糖化]}]
      silent: [最近有点口干, 不口渴也没有多尿]

  - id: symptom.classic_aside
    title: 问别的事时带出口渴、多尿、消瘦
    when: [有 口渴、多尿、消瘦 至少 2 项, 提到 口渴、多尿、消瘦, 有 症状是顺带说的]
    unless: 提到 讲了就诊经过
    overrides: [symptom.aside, symptom.today]
    urgency: see_doctor
    act: Advice
    then:
      caution: 口渴、尿多、变瘦可能是血糖明显升高；还没查过的话，今天就去查血糖和酮体。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [最近老口渴，尿也多，尿频，西瓜能吃吗]
      silent: [最近老口渴，西瓜能吃吗]

  - id: symptom.genital_sglt2
    title: 用列净类药的人私处发痒
    for: {药: 在用的 SGLT2抑制剂, 症: 提到的 外阴瘙痒、龟头炎、白带异常、阴道炎}
    when: 有 症
    urgency: see_doctor
    about: 症状
    act: Explanation
    then:
      verdict: "{{ 药.名称 }}让糖从尿里排出，私处容易真菌感染，这是它常见的副作用。"
      caution: 多喝水，便后用清水洗净擦干，别乱用洗液。
      next_step: 这几天到妇科或泌尿外科查分泌物，并问开药的医生要不要暂停。会阴红肿、剧痛或发烧，马上去急诊。
    source: [cds-2024, labels]
    examples:
      fires: [{turns: [我在吃达格列净, 最近私处总是痒], says: 真菌}]
      silent: [最近私处总是痒]

  - id: symptom.referred_pain
    title: 有心脏病的人肩背或胳膊疼
    for: {症: 提到的 肩背痛、手臂痛}
    when: [有 症, 患有 心脏病]
    urgency: see_doctor
    about: 症状
    act: Advice
    then:
      verdict: 有心脏病的人肩背或胳膊疼，尤其是一用力就疼的，要先排除心绞痛，别只当成肩周炎。
      next_step: 尽快到心内科查心电图，查清之前别干重活。歇着也不缓解，或伴胸闷、出汗、气短，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [[我有冠心病, 最近一干活后背就疼]]
      silent: [最近肩膀疼]

  - id: symptom.unclear
    title: 听出不舒服，但没听懂是什么
    any: [提到 说不清的不适, 有 疼痛、伤口表现 且 提到 疼痛、伤口表现]
    unless: [有 说到具体症状, 提到 没有不舒服]
    fallback: last
    overrides: talk.*
    status: unknown
    urgency: see_doctor
    act: Advice
    then:
      verdict: 光凭这些，我判断不了是什么问题。先测个血糖，低于 {{ 低血糖界值 }} 马上补糖。
      next_step: 不见好或越来越重，今天就去看医生；胸痛、喘不上气、说话不清、一侧没劲或犯迷糊，马上打 120。
      question: 具体是哪里、怎么不舒服，多久了？
    source: kgbot-triage
    examples:
      fires: [今天整个人不对劲 说不上来, 我有点难受, 耳朵后面疼]
      silent: [没有不舒服, 我脚麻得难受]
