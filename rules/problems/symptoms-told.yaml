# A symptom that someone tells of is never passed over, whatever else is asked.
facts:
  几样症状带全身表现:
    for:
      甲: 提到的 乏力、头晕、头痛、恶心、呕吐、吃不下、水肿、消瘦、嗜睡、心慌、胸闷、呼吸困难、腹痛、发热
      乙: 提到的 症状
    when: [有 甲, 有 乙, 甲.对策 不是 乙.对策]
    unless: [提到 甲.让位于, 提到 乙.让位于, 乙.轻重 是 可先观察]
  像肾或心的毛病加重:
    when: 提到 水肿、恶心、呕吐、乏力、吃不下
    any:
      - 有 水肿 且 有 恶心、呕吐、乏力、吃不下
      - 患有 肾病 且 有 恶心、呕吐、乏力、吃不下 且 提到 恶心、呕吐、乏力、吃不下
  今天该看:
    any: [有 几样症状带全身表现, 有 像肾或心的毛病加重]
  说了几样症状:
    for: {甲: 提到的 症状, 乙: 提到的 症状}
    when: 甲.对策 不是 乙.对策
    unless: [提到 甲.让位于, 提到 乙.让位于]

tables:
  症状像不像低血糖:
    for: 症
    gives: 先测血糖
    source: [cds-2024#第十七章, general-medicine]
    rows: [{when: 提到 一过性症状、头痛、嗜睡、盗汗、腿软、恶心、呕吐, then: '"先测个血糖"'}]
  症状会不会变急:
    for: 症
    gives: 会变急
    source: kgbot-triage
    rows:
      - when: 症 属于 一过性症状、头痛、嗜睡、恶心、呕吐、腹痛、腹泻、上腹不适、吃不下、胸痛、胸闷、呼吸困难、晕倒、单侧麻木、走路不稳、腿软、视物模糊、飞蚊、复视、眼痛、水肿、伤口表现、水疱、肩背痛、血尿
        then: 症.警示
  几样症状多快去看:
    for: 症
    gives: 一起去查
    source: kgbot-triage
    rows:
      - {when: 症.就诊时限 = "马上", then: '"如果是新出现的，或者还在加重，马上去急诊；不是的话，也要尽快就诊"'}
      - {when: 症.就诊时限 = "今天", then: '"这几样不舒服现在还有、又没查清原因的话，今天就去医院一起查查"'}
      - {then: '"这几天到内分泌科，把这几样一起查查"'}

rules:
  - id: symptom.watch
    title: 本人有的症状：和糖尿病的关系，在家怎么处理
    for: {症: 提到的 症状}
    when: 症.本人要查 = 1
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。{{ 症.对策 }}。"
    source: kgbot
    examples:
      fires: [{turns: 最近老耳鸣, says: 少戴耳机, urgency: see_doctor}]
      silent: [没有耳鸣, 一到晚上后背就痒]

  - id: symptom.watch.mild
    title: 本人有的轻症：先在家处理，不见好再去看
    for: {症: 提到的 症状}
    when: [有 症 或 怀疑 症, 症.要单说 = 1, 症.就诊时限 = "不见好"]
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。{{ 症.对策 }}。"
      next_step: 一两周不见好，到{{ 症.就诊科室 }}看看。{% if 症.警示 %}{{ 症.警示 }}。{% endif %}
    source: kgbot-triage
    examples:
      fires: [{turns: 一到晚上后背就痒, says: 润肤}]
      silent: [没有便秘]

  - id: symptom.examine
    title: 本人有的症状，需要检查
    for: {症: 提到的 症状}
    when: [症.本人要查 = 1, 症.就诊时限 != "马上"]
    unless: 有 说了几样症状 或 症 属于 手脚发凉 且 提到 怕伤脚的行为
    urgency: see_doctor
    act: Advice
    then:
      caution: "{{ 症.名称 }}还没查过的话，{{ 症.就诊时限 }}到{{ 症.就诊科室 }}就诊，查{{ 症.该查 }}。"
      next_step: "{{ 症.警示 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: 这两个月脚趾头总发麻, says: 神经}
        - {turns: 走个几百米腿肚子就酸疼 歇一歇又能走, says: [间歇性跛行, 今天到血管外科], never: 腰椎病、}
        - {turns: 前天查出血尿，苹果能吃吗, says: 当天}
        - 最近老耳鸣，苹果能吃吗
        - 掉头发越来越厉害了
      silent: [得了糖尿病会不会引起耳鸣, 我脚不麻, 有点便秘，苹果能吃吗]

  - id: symptom.examine.now
    title: 本人有的症状，新出现的要去急诊
    for: {症: 提到的 症状}
    when: [症.本人要查 = 1, 症.就诊时限 = "马上"]
    unless: 有 说了几样症状
    urgency: see_doctor
    act: Advice
    then:
      caution: 如果是新出现的，或者还在加重，马上去急诊；不是的话，也要尽快就诊。
      next_step: "{{ 症.警示 }}。"
    source: kgbot-triage
    examples:
      fires: [这半年皮肤有块地方发黑]
      silent: [最近老耳鸣]

  - id: symptom.several
    title: 一次说了几样症状，一起去查，可能变急的保留警示
    for: {症: 提到的 症状}
    when: [有 说了几样症状, 有 症 或 怀疑 症, 症.要单说 = 1]
    urgency: see_doctor
    act: Advice
    then:
      caution: "{{ 症.先测血糖 }}，低于 {{ 低血糖界值 }} 马上补糖。"
      next_step: "{{ 症.一起去查 }}。{% if 症.会变急 %}{{ 症.会变急 }}。{% endif %}"
    source: kgbot
    examples:
      fires:
        - {turns: 最近耳鸣 还老掉头发, says: [内耳, 节食], never: 别的原因}
        - {turns: 这阵子老头晕 还耳鸣, says: "120"}
        - {turns: 这阵子头晕，人也没力气，上周查出糖尿病，饮食要注意啥, says: 今天}
      silent: [脚麻手也麻, 最近老耳鸣, 糖尿病会引起头晕和乏力吗]

  - id: symptom.earlier
    title: 之前有过的症状，没有提问
    for: {症: 提到的 症状}
    when: [有过 症, 症.要单说 = 1]
    unless: 有 症
    act: Explanation
    then:
      verdict: "{{ 症.与糖尿病的关系 }}。"
      reason: 再出现的话，到{{ 症.就诊科室 }}查一查。
      next_step: "{{ 症.警示 }}。"
    source: kgbot
    examples:
      fires: [前天头晕了一阵]
      silent: [前天没头晕]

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

  - id: symptom.kidney_or_heart
    title: 浮肿或肾病，又恶心、乏力
    when: 有 像肾或心的毛病加重
    answers: [查什么, 去哪看, 为什么, 怎么办]
    urgency: act_now
    fallback: general
    act: AdviceNot
    then:
      caution: 浮肿或有肾病的人出现恶心、没胃口或乏力，可能是肾功能变差、血钾异常、贫血、心衰或酮症，别拖：今天就去医院查肾功能、电解质、血常规和酮体。尿很少、喘不上气、呕吐不止或犯迷糊，马上去急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires:
        - {turns: 两条腿浮肿，还恶心，人很虚弱，刚查出糖尿病，饮食要注意啥, says: [今天, 肾功能]}
        - {turns: 有糖肾，这阵子浑身没劲, says: 血钾}
      silent: [最近有点乏力, 糖肾会引起乏力吗]

  - id: symptom.classic
    title: 口渴、多尿、消瘦同时出现
    when: [有 口渴、消瘦、饥饿 至少 2 项 或 有 口渴、消瘦、饥饿 且 有 多尿、夜尿多, 提到 口渴、多尿、消瘦]
    answers: [是否患病, 为什么, 怎么办, 查什么]
    overrides: [symptom.several, symptom.watch*]
    urgency: see_doctor
    act: Advice
    then:
      verdict: 口渴、尿多、容易饿、变瘦，凑上两样就要想到血糖明显升高，不过光凭症状不能下结论。
      next_step: 这些表现现在还有、又没查过的话，今天到内分泌科就诊，查空腹血糖、糖化血红蛋白和尿酮体；渴了喝白水，别喝甜饮料。同时呕吐、呼吸深快或犯迷糊，马上去急诊。
    source: [cds-2024#第二章 糖尿病诊断, cds-2024#第十二章 酮症酸中毒, kgbot-triage]
    examples:
      fires: [{turns: 这个月总口干 小便也多 尿频得很, says: [空腹血糖, 糖化]}, 最近老口渴，尿也多，尿频，西瓜能吃吗]
      silent: [最近有点口干, 不口渴也没有多尿]

  - id: symptom.genital_sglt2
    title: 用列净类药的人私处发痒
    for: {药: 在用的 SGLT2抑制剂, 症: 提到的 外阴瘙痒、龟头炎、白带异常、阴道炎}
    when: 有 症
    answers: [为什么, 怎么办, 有无影响, 副作用]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: "{{ 药.名称 }}让糖从尿里排出，私处容易真菌感染，这是它常见的副作用。"
      caution: 多喝水，便后用清水洗净擦干，别乱用洗液。
      next_step: 这几天到妇科或泌尿外科查分泌物，并告诉开药的医生：查出感染的话，这类药要暂停。会阴红肿、剧痛或发烧，马上去急诊。
    source: [cds-2024#第九章 SGLT2i, cds-2024#第十四章 糖尿病肾脏病, labels, kgbot-triage]
    examples:
      fires: [{turns: [我在吃达格列净, 最近私处总是痒], says: [真菌, 暂停]}]
      silent: [最近私处总是痒]

  - id: symptom.referred_pain
    title: 有心脏病的人肩背或胳膊疼
    for: {症: 提到的 肩背痛、手臂痛}
    when: [有 症, 患有 心脏病]
    answers: [为什么, 怎么办]
    overrides: symptom.examine
    urgency: see_doctor
    act: Advice
    then:
      verdict: 有心脏病的人肩背或胳膊疼，尤其是一用力就疼的，要先排除心绞痛，别只当成肩周炎。
      next_step: 尽快到心内科查心电图，查清之前别干重活。歇着也不缓解，或伴胸闷、出汗、气短，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: [我有冠心病, 最近一干活后背就疼], says: 心内科, never: 骨科}]
      silent: [最近肩膀疼]

  - id: symptom.bitten
    title: 刚被动物咬伤、抓伤
    when: [提到 动物咬伤, 正在 动物咬伤]
    answers: [怎么办, 要不要, 是否严重, 能否]
    urgency: act_now
    act: Advice
    then:
      first_aid: 马上用肥皂水和流水冲伤口 15 分钟，今天就去急诊或犬伤门诊。
      reason: 糖尿病人被动物咬伤、抓伤更容易感染，别只在家处理；请医生定要不要打狂犬病疫苗和破伤风针，有糖尿病也能打。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 手被狗咬了一口咋办, says: 今天}]
      silent: [如果被狗咬了咋办, 去年被狗咬过, 没被狗咬到]

  - id: symptom.clot
    title: 腿肿或腿疼，又说到血栓
    when: [有 水肿、腿疼, 提到 静脉血栓]
    answers: [是否患病, 怎么办, 为什么]
    overrides: [symptom.several, symptom.examine*, symptom.watch*]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 腿肿、腿疼可能是血栓，新出现的马上去急诊做血管超声，别按摩、别热敷；胸痛或气短就打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 小腿肿了，会不会是血栓, says: 急诊}]
      silent: [糖尿病会引起血栓吗]

  - id: symptom.gangrene
    title: 坏疽和坏死性感染
    when: 提到 坏疽话题
    unless: 问 预防
    answers: [怎么办, 用什么药, 是什么, 表现, 为什么, 能否治好, 是否严重, 后果, 查什么, 去哪看, 有无影响, 注意事项]
    overrides: [symptom.*, illness.*]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 坏疽是组织因缺血或感染而坏死，有了就马上去急诊，不能等门诊。肿胀、流脓、发臭的湿性坏疽和坏死性筋膜炎，几小时就可能发展成败血症；干瘪发黑的干性坏疽也要立即查血管。
      reason: 治疗靠清创、抗感染、开通血管和控糖；坏死的部分长不回来，越早治越可能保住肢体。
      next_step: 别泡、别剪、别敷药；发烧、寒战或犯迷糊，打 120。
    source: [cds-2024#第十四章 糖尿病足病, foot-guideline#五 糖尿病足的诊断, general-medicine]
    examples:
      fires: [{turns: 湿性坏疽该咋治, says: [急诊, 败血症], never: 明天}]
      silent: [坏疽咋预防]

  - id: symptom.weeping_leg
    title: 腿上渗水
    when: 提到 腿上渗水
    answers: [为什么, 怎么办, 是否严重, 用什么药]
    urgency: act_now
    overrides: symptom.*
    act: Advice
    then:
      verdict: 腿上渗水多是水肿太重，要查肾病、心衰、白蛋白低或静脉回流不好；也可能是水疱破了或皮肤感染。
      next_step: 用干净纱布盖好，今天就去医院查肾功能、心脏和下肢血管。红肿扩散、发黑、发烧或喘不上气，马上去急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [糖尿病人腿往外渗水是咋回事]
      silent: [腿有点肿]

  - id: symptom.unclear
    title: 说了不舒服或疼，但没说清是什么
    any: [提到 说不清的不适, 有 疼痛、伤口表现 且 提到 疼痛、伤口表现]
    unless: [有 说到具体症状, 提到 没有不舒服]
    fallback: last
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

  - id: symptom.aside_pain
    title: 问吃的、用的时带出说不清部位的疼
    when: [有 疼痛, 提到 疼痛, 提到 食物、药物、调理品]
    unless: 有 说到具体症状
    act: Advice
    then:
      caution: 疼痛还没查过原因的话，这几天去看医生；疼得厉害或又红又肿，今天就去。
    source: kgbot-triage
    examples:
      fires: [耳朵后面疼，苹果能吃吗]
      silent: [苹果能吃吗]
