# Any complication or other illness, from its properties. Of an illness with no 预后 or 征象,
# kgbot knows only the diabetes side, and says so.
facts:
  说到具体的病:
    for: {病: 提到的 疾病}
    when: 已知 病.与糖尿病的关系
  问的是和糖尿病的关系:
    any: [提到 糖尿病、糖尿病前期、高血糖、血糖、并发症]
  问血糖怎么办:
    when: [问 怎么办, 问到 血糖、高血糖, 未知 生词]
  问的是并发症的疗法:
    when: 问到 并发症的疗法
    unless: [问到 食物、运动项目、生活行为、症状, 问 问病后饮食、多少, 提到 寿命话题、视网膜脱落]

vetoes:
  问疗法时不讲病本身:
    when: 有 问的是并发症的疗法
    forbids: [illness.care, illness.link, illness.outlook, illness.what, illness.onset, illness.pace, illness.tests, care.surgery*]

tables:
  病的资料范围:
    for: 病
    gives: 资料范围
    source: kgbot
    rows:
      - {when: 已知 病.预后 或 病 属于 并发症, then: '"懂"'}
      - {then: '"只懂糖尿病这一面"'}
  病能不能说明是糖尿病:
    for: 病
    gives: 先说的话
    source: cds-2024
    rows: [{when: 问 问症状算不算糖尿病, unless: 在用 降糖药, then: '"光凭这个不能断定是糖尿病，要抽血查空腹血糖和糖化血红蛋白"'}]

rules:
  - id: illness.link
    title: 这个病和糖尿病有没有关系、为什么会得
    for: {病: 问到的 疾病}
    when: [问 问是否糖尿病所致、问症状算不算糖尿病、有无影响、为什么、问是否晚期, 有 问的是和糖尿病的关系 或 只问到 病]
    unless: [有 问到具体症状, 有 问的不是病本身, 问到 药物、运动项目、遗传话题, 问 怎么办、问治法、能否治好、注意事项]
    fallback: general
    about: 病
    act: Explanation
    then:
      verdict: "{% if 病.先说的话 %}{{ 病.先说的话 }}。{% endif %}{{ 病.与糖尿病的关系 }}。"
      next_step: "{% if 病.防法 %}预防靠这几条：{{ 病.防法 }}。{% else %}已经有的话，{{ 病.对策 }}。{% endif %}{% if 病.轻重 and 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: general-medicine
    examples:
      fires: [{turns: 甲亢跟血糖高有关系不, says: 甲亢}, 得了糖尿病为啥容易长白内障]
      silent: [我有甲亢, 高血压会引起青春痘吗]

  - id: illness.link_after
    title: 先说了一个病，再问是不是血糖引起的
    for: {病: 提到的 疾病}
    when: [有 在问起因, 问到 血糖、高血糖、并发症]
    unless: [问到 病, 有 说到具体症状, 问到 食物、药物、运动项目、生活行为]
    fallback: general
    about: 病
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      next_step: "{{ 病.对策 }}。"
    source: general-medicine
    examples:
      fires: [查出了肩周炎，跟血糖有关系吗]
      silent: [查出了肩周炎]

  - id: illness.what
    title: 并发症是什么
    for: {病: 问到的 疾病}
    when: [问 是什么、哪些, 已知 病.征象, 未知 生词]
    unless: [有 问到具体症状, 问到 药物, 问 表现、为什么、怎么做、问是否糖尿病所致、问病后饮食、问治法、注意事项、查什么、有无影响、何时、问病的结局, 问到 食物、运动项目]
    fallback: general
    about: 病是什么
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
    source: general-medicine
    examples:
      fires: [啥叫胃轻瘫, 酮症酸中毒是什么意思]
      silent: [胃轻瘫咋治]

  - id: illness.signs
    title: 有什么表现
    for: {病: 问到的 疾病}
    when: 问 表现
    unless: 问到 药物
    fallback: general
    about: 病的表现
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
      next_step: "{% if 病.该查 %}想确定的话，得到{{ 病.就诊科室 }}查{{ 病.该查 }}。{% endif %}{% if 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: general-medicine
    examples:
      fires: [{turns: 糖足刚开始有啥表现, says: 发凉}, {turns: 酮症酸中毒都有哪些征兆, says: 呕吐}]
      silent: [糖足咋预防]

  - id: illness.care
    title: 得了这个病怎么办、注意什么
    for: {病: 问到的 疾病}
    when: [问 怎么办、注意事项、问治法]
    unless: [有 问到具体症状, 有 问的不是病本身, 问 预防、问病后饮食, 问到 运动项目、生活行为、血糖]
    fallback: general
    about: 病的处理
    act: Advice
    then:
      verdict: >-
        {% if 病.资料范围 == "懂" %}{{ 病.名称 }}：{% else %}{{ 病.与糖尿病的关系 }}。{% endif %}{{ 病.对策 }}。
      next_step: >-
        {% if 病.就诊科室 == "急诊" %}{% elif 病.资料范围 == "懂" %}具体方案请{{ 病.就诊科室 }}定。{% else %}我只了解它和糖尿病有关的这一面，具体怎么治请问{{ 病.就诊科室 }}。{% endif %}{% if 病.警示 %}{{ 病.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 查出周围神经病变该咋治, says: 血糖}, {turns: 糖友长了胆结石怎么办, says: 只了解}]
      silent: [神经病变咋预防, 我有胆结石]

  - id: illness.care_after
    title: 先说了一个病，再问怎么办，别的规则都没接住
    for: {病: 提到的 疾病}
    when: [患有 病, 有 问血糖怎么办, 病.轻重 是 要尽快看 或 病 属于 急性病]
    unless: 问到 病
    fallback: general
    about: 病的处理
    act: Advice
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      next_step: 血糖连着几天偏高，带上记录请医生看看用药。{% if 病.警示 %}{{ 病.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [长了带状疱疹，血糖也跟着高了，咋办]
      silent: [血糖高了咋办]

  - id: illness.stages
    title: 并发症怎么分期
    for: {病: 问到的 疾病}
    when: 问 问病的分期
    about: 病的分期
    overrides: [illness.what, basics.stages]
    act: Explanation
    then:
      verdict: "{{ 病.分期说明 }}。"
      next_step: 自己在哪一期，要由{{ 病.就诊科室 }}根据检查来定。
    source: [cds-2024-unchecked, general-medicine]
    examples:
      fires: [{turns: 糖肾一共分几期, says: 滤过率}]
      silent: [糖肾严重吗]

  - id: illness.soon
    title: 本人正得着不能拖的病
    for: {病: 提到的 疾病}
    when: [病.轻重 是 要尽快看、急症, 正在 病, 问 怎么办、问治法、是否严重、能否治好]
    unless: 有 问到具体症状
    urgency: see_doctor
    fallback: general
    about: 病不能拖
    act: Advice
    then:
      caution: '还没看医生的话别拖，尽快就诊。{% if 病.轻重 == "急症" %}如果是突然发病或越来越重，马上去急诊。{% endif %}'
    source: kgbot-triage
    examples:
      fires: [我得了带状疱疹咋办]
      silent: [我得了肩周炎咋办]

  - id: illness.outlook
    title: 严不严重、能不能治好
    for: {病: 问到的 疾病}
    when: [问 能否治好、是否严重、问病的结局, 已知 病.预后]
    unless: [问到 药物、食物、运动项目、检查, 提到 造影]
    fallback: general
    about: 病的预后
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}：{{ 病.预后 }}。"
      next_step: "{{ 病.对策 }}。{% if 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: general-medicine
    examples:
      fires: [{turns: 糖网还能治好不, says: 视力}, 糖尿病肾病要紧吗]
      silent: [白癜风能治好吗]

  - id: illness.beyond
    title: 别的病本身的事，照实说不懂
    for: {病: 问到的 疾病}
    when:
      - 问 能否治好、是否严重、问病的结局 且 未知 病.预后 或 问 表现 且 未知 病.征象 或 问 预防 且 未知 病.防法
    unless: [有 问到具体症状, 有 问的不是病本身, 问到 药物、运动项目]
    fallback: general
    about: 病的预后
    act: GeneralExplanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      next_step: 这个病本身的情况超出了我的资料，请问{{ 病.就诊科室 }}。{% if 病.警示 %}{{ 病.警示 }}。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 牛皮癣能不能除根, says: 皮肤科}]
      silent: [白内障能治好吗]

  - id: illness.prevent
    title: 怎么预防
    for: {病: 问到的 疾病}
    when: 问 预防
    unless: 问到 药物、运动项目
    fallback: general
    about: 病的预防
    act: Advice
    then:
      verdict: 预防{{ 病.名称 }}：{{ 病.防法 }}。
    source: general-medicine
    examples:
      fires: [{turns: 怎样才能防止得糖尿病足, says: 每天看脚}, 酮症酸中毒咋避免]
      silent: [糖尿病足严重吗]

  - id: illness.tests
    title: 查什么、看哪个科
    for: {病: 问到的 疾病}
    when: 问 查什么
    unless: 有 问到具体症状
    fallback: general
    about: 病的检查
    act: Advice
    then:
      verdict: >-
        {% if 病.就诊科室 in ["急诊", "急诊或消化内科", "急诊或内分泌科"] %}一旦怀疑{{ 病.名称 }}，要{% else %}{{ 病.名称 }}{% endif %}看{{ 病.就诊科室 }}{% if 病.该查 %}，一般查{{ 病.该查 }}{% endif %}。
    source: general-medicine
    examples:
      fires: [{turns: 神经病变要做啥检查, says: 神经传导}, 脂肪肝挂哪个科]
      silent: [神经病变要紧吗]

  - id: illness.diet
    title: 有这个病怎么吃
    for: {病: 问到的 疾病}
    when: [问 问病后饮食]
    unless: 问 问治法
    fallback: general
    about: 病的饮食
    act: Advice
    then:
      verdict: 有{{ 病.名称 }}时这样吃：{{ 病.饮食要点 }}。
    source: general-medicine
    examples:
      fires: [{turns: 胃轻瘫饮食上咋安排, says: 五六顿}]
      silent: [胃轻瘫咋治]

  - id: illness.onset
    title: 多久会出现某种并发症、是不是难免
    for: {病: 问到的 并发症、肾病}
    when: [问 问多久出现、问是否难免, 已知 病.防法]
    fallback: general
    overrides: illness.link
    about: 病
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}不是人人都会得，也没有固定的年限，主要看血糖、血压这些年控制得怎样。"
      next_step: 预防靠这几条：{{ 病.防法 }}。
    source: general-medicine
    examples:
      fires: [得病几年会出现糖网]
      silent: [糖网严重吗]

  - id: illness.compare
    title: 两种病有什么区别
    for: {病: 问到的 疾病}
    when: 问 问两病区别
    unless: 问到 药物、食物、话题
    about: 病
    overrides: [illness.what, illness.link, illness.suspected, illness.signs]
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 酮症酸中毒跟高渗状态有啥不同, says: [酮体, 脱水]}]
      silent: [一型跟二型有啥不同]

  - id: illness.pace
    title: 发展得快不快
    for: {病: 问到的 并发症、肾病}
    when: [问 问进展快慢, 病 不属于 急性并发症]
    about: 病
    overrides: [illness.onset, illness.link, illness.stages]
    act: Explanation
    then:
      verdict: 发展快慢没有固定的年限，人和人差别很大，也不是都会走到最后一步。血糖、血压达标，戒烟，按时复查和治疗，能明显拖慢；自己的快慢，请医生对比历次检查来估计。
    source: general-medicine
    examples:
      fires: [糖肾一般几年会发展到尿毒症]
      silent: [糖肾严重吗]

  - id: illness.contagion
    title: 并发症或别的病传不传染
    for: {病: 问到的 疾病}
    when: 问到 传染话题
    about: 病
    overrides: [illness.link]
    act: Explanation
    then:
      verdict: "{{ 病.传染说明 }}。"
    source: general-medicine
    examples:
      fires: [{turns: 糖足传染不, says: 不传染}, {turns: 糖友得的肺结核传染不, says: 口罩}]
      silent: [糖尿病传染不]

  - id: illness.procedure
    title: 治并发症的手术和操作
    for: {疗法: 问到的 并发症的疗法}
    when: 有 问的是并发症的疗法
    act: Explanation
    then:
      verdict: "{{ 疗法.疗法说明 }}"
    source: general-medicine
    examples:
      fires: [{turns: 糖网打激光管用不, says: 保住}, {turns: 糖肾可以做肾移植不, says: 排斥}]
      silent: [糖网严重吗, 换肾以后能吃苹果吗]

  - id: illness.unlisted
    title: 问一种没有资料的病和糖尿病的关系
    when: [问 问是否糖尿病所致, 问到 糖尿病, 已知 生词]
    unless: 问到 药物、食物、调理品、话题、症状、检查
    fallback: last
    overrides: talk.*
    status: unknown
    act: GeneralExplanation
    then:
      verdict: “{{ 生词 }}”和糖尿病有没有关系，我没有资料，回答不了。
      reason: 糖尿病主要伤眼底、肾、神经和心脑血管，也让人容易感染。
      next_step: 有这种情况请看医生，并说明有糖尿病；叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
    source: general-medicine
    examples:
      fires: [糖尿病会引起斜颈吗]
      silent: [得了糖尿病会不会引起白内障]

  - id: illness.reported_urgent
    title: 只说了得着不能拖的病，没有提问
    for: {病: 提到的 疾病}
    when: [正在 病, 病.轻重 是 急症 或 病.轻重 是 要尽快看 且 未知 病.征象 且 病 不属于 急性病]
    unless: 问 提问
    urgency: see_doctor
    fallback: last
    overrides: [talk.*, illness.reported]
    act: Advice
    then:
      verdict: '{{ 病.名称 }}不能拖：还没就医的，{% if 病.轻重 == "急症" %}尽快就诊；如果是突然发病或越来越重，马上去急诊{% else %}尽快到{{ 病.就诊科室 }}就诊{% endif %}。'
      next_step: "{{ 病.对策 }}。"
    source: kgbot-triage
    examples:
      fires: [{turns: 我得了肝脓肿, says: 不能拖}]
      silent: [我得了肩周炎]

  - id: illness.suspected
    title: 怀疑自己得了某种并发症
    for: {病: 问到的 并发症}
    when: [怀疑 病, 已知 病.征象]
    unless: [有 说到具体症状, 问到 检查, 问 能否治好、是否严重、怎么做、能否、问是否难免]
    fallback: general
    about: 病的表现
    overrides: [illness.signs, illness.link]
    act: Explanation
    then:
      verdict: 是不是{{ 病.名称 }}，要检查了才知道。
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
      next_step: "{% if 病.该查 %}想确定的话，得到{{ 病.就诊科室 }}查{{ 病.该查 }}。{% endif %}{% if 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: general-medicine
    examples:
      fires: [我是不是得了糖肾]
      silent: [我有糖肾]

  - id: illness.reported
    title: 只说了有某种并发症或急性病，没有提问
    for: {病: 提到的 并发症、急性病}
    when: [已知 病.与糖尿病的关系, 涉及 病, 未知 生词]
    unless: 问 提问
    fallback: last
    overrides: talk.*
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      next_step: "{{ 病.警示 }}。"
    source: general-medicine
    examples:
      fires: [刚查出白内障, 糖尿病性胃轻瘫]
      silent: [我有甲亢, 我没有白内障]
