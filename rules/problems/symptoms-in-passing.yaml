# A symptom that someone has is never passed over, whatever else is asked. These rules test no
# aspect, so they speak beside any answer.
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

tables:
  问的就是这个症状的事:
    for: 症
    gives: 正问着
    rows:
      - {when: 问到 症 或 问到 生活行为、话题, unless: 问到 食物、药物、调理品 或 有 说了几样症状, then: 1}
  症状还要不要提醒:
    for: 症
    gives: 本人待查
    source: kgbot-triage
    rows:
      - when: [有 症, 症.须检查 = 1, 已知 症.就诊科室]
        unless:
          - 提到 症.让位于 或 症 属于 手脚发凉 或 有 今天该看
          - 有 说了几样症状 且 并非 有 症状是顺带说的
          - 症 属于 鸡眼 且 问到 生活行为、话题
          - 问到 症 且 问 能否、有无效果 且 已知 生词 且 并非 问到 食物、药物
        then: 1

rules:
  - id: symptom.today
    title: 几样症状一起出现，今天就看
    when: 有 几样症状带全身表现
    urgency: see_doctor
    answers: [查什么]
    act: Advice
    then:
      caution: 这几样不舒服现在还有、又没查清原因的话，今天就去医院一起查查。
    source: kgbot-triage
    examples:
      fires: [{turns: 这阵子头晕，人也没力气，上周查出糖尿病，饮食要注意啥, says: 今天}]
      silent: [糖尿病会引起头晕和乏力吗, 最近老耳鸣]

  - id: symptom.kidney_or_heart
    title: 浮肿或肾病，又恶心、乏力
    when: 有 像肾或心的毛病加重
    urgency: act_now
    fallback: general
    answers: [查什么, 为什么, 怎么办]
    overrides: [symptom.today, symptom.examine]
    act: AdviceNot
    then:
      caution: 浮肿或有肾病的人出现恶心、没胃口或乏力，可能是肾功能变差、血钾异常、贫血、心衰或酮症，别拖：今天就去医院查肾功能、电解质、血常规和酮体。尿很少、喘不上气、呕吐不止或犯迷糊，马上去急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires:
        - {turns: 两条腿浮肿，还恶心，人很虚弱，刚查出糖尿病，饮食要注意啥, says: [今天, 肾功能]}
        - {turns: 有糖肾，这阵子浑身没劲, says: 血钾}
      silent: [最近有点乏力, 糖肾会引起乏力吗]

  # One condition only, so that any fuller answer about the symptom outranks it.
  - id: symptom.aside
    title: 别的规则没有交代的症状，提醒去查
    for: {症: 提到的 症状}
    when: 症.本人待查 = 1
    urgency: see_doctor
    fallback: general
    about: 症状
    answers: [查什么]
    act: Advice
    unless: [症 属于 三多一少 且 提到 三多一少指什么, 症 属于 吃不下 且 提到 饿到很晚算不算空腹、一夜没吃早上反而高]
    then:
      next_step: >-
        {% if 症.正问着 %}{{ 症.与糖尿病的关系 }}，没查过的话，{{ 症.就诊时限 }}去看医生。{% else %}提到的不舒服现在还有、又没查过原因的话，{{ 症.就诊时限 }}去看医生。{% endif %}
    source: kgbot-triage
    examples:
      fires: [最近老耳鸣，苹果能吃吗, 这阵子脚麻，去医院查出了二型，苹果能吃吗, {turns: 脚麻能泡脚吗, says: 神经, never: 提到的不舒服}]
      silent: [脚上鸡眼能贴鸡眼膏吗, 有点便秘，苹果能吃吗, 我脚不麻，苹果能吃吗]

  - id: symptom.aside_mild
    title: 问别的事时带出的轻症，提醒一句
    for: {症: 提到的 症状}
    when: [有 症, 症.须检查 = 0 或 症 属于 手脚发凉]
    unless: [提到 症.让位于, 问到 症 且 并非 有 症状是顺带说的, 有 说了几样症状]
    fallback: general
    about: 症状
    answers: [查什么]
    act: Advice
    then:
      next_step: "{{ 症.名称 }}一两周不见好，到{{ 症.就诊科室 }}看看。"
    source: kgbot-triage
    examples:
      fires: [有点便秘，苹果能吃吗]
      silent: [苹果能吃吗]

  - id: symptom.aside_pain
    title: 问吃的、用的时带出说不清部位的疼
    when: [有 疼痛, 提到 疼痛, 问到 食物、药物、调理品]
    unless: 有 说到具体症状
    answers: [查什么]
    act: Advice
    then:
      caution: 疼痛还没查过原因的话，这几天去看医生；疼得厉害或又红又肿，今天就去。
    source: kgbot-triage
    examples:
      fires: [耳朵后面疼，苹果能吃吗]
      silent: [苹果能吃吗]

  - id: symptom.bite
    title: 被动物咬伤、抓伤
    when: 提到 动物咬伤
    urgency: see_doctor
    overrides: [symptom.examine, symptom.general, symptom.aside, symptom.earlier]
    act: AdviceNot
    then:
      verdict: 被动物咬伤、抓伤别只在家处理，糖尿病人更容易感染。如果还没处理过，马上用肥皂水和流水冲 15 分钟，今天就去急诊或犬伤门诊，请医生定要不要打狂犬病疫苗和破伤风针，有糖尿病也能打。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 如果被狗咬了咋办, says: 今天}]
      silent: [被蚊子咬了, 没被狗咬到]

  - id: symptom.bitten
    title: 刚被动物咬伤、抓伤
    when: [提到 动物咬伤, 正在 动物咬伤]
    urgency: act_now
    overrides: symptom.bite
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
    urgency: see_doctor
    overrides: [symptom.today, symptom.several*, symptom.examine]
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
    urgency: see_doctor
    overrides: [symptom.*, illness.*, basics.*]
    answers: [怎么办, 问治法, 是什么, 表现, 为什么, 能否治好, 是否严重, 问病的结局, 查什么, 问是否糖尿病所致, 有无影响, 注意事项]
    act: AdviceNot
    then:
      verdict: 坏疽是组织因缺血或感染而坏死，有了就马上去急诊，不能等门诊。肿胀、流脓、发臭的湿性坏疽和坏死性筋膜炎，几小时就可能发展成败血症；干瘪发黑的干性坏疽也要立即查血管。
      reason: 治疗靠清创、抗感染、开通血管和控糖；坏死的部分长不回来，越早治越可能保住肢体。
      next_step: 别泡、别剪、别敷药；发烧、寒战或犯迷糊，打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 湿性坏疽该咋治, says: [急诊, 败血症], never: 明天}]
      silent: [坏疽咋预防]

  - id: symptom.weeping_leg
    title: 腿上渗水
    when: 提到 腿上渗水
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
