# Any complication or other illness, from its properties. Of one with no 预后, kgbot knows only the diabetes side.
tables:
  病的资料范围:
    for: 病
    gives: 资料范围
    source: kgbot
    rows:
      - {when: 未知 病.预后, unless: 病 属于 并发症, then: '"只懂糖尿病这一面"'}
      - {then: '"懂"'}
  病由哪个科定方案:
    for: 病
    gives: 定方案的科室
    source: kgbot
    rows: [{when: 病.就诊科室 != "急诊", then: 病.就诊科室}]

rules:
  - id: illness.link
    title: 这个病和糖尿病有没有关系
    for: {病: 问到的 疾病}
    when: [问 有无影响, 已知 病.与糖尿病的关系, 提到 糖尿病、糖尿病前期、高血糖、血糖、并发症 或 只问到 病]
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      reason: 反过来，{{ 病.致糖说明 }}。
      next_step: "{% if 病.防法 %}预防靠这几条：{{ 病.防法 }}。{% else %}已经有的话，{{ 病.对策 }}。{% endif %}{% if 病.轻重 and 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: kgbot
    examples:
      fires: [我有肩周炎，是糖尿病引起的吗, {turns: 甲亢跟血糖高有关系不, says: 甲亢}, 糖友容易得肩周炎吗, 糖尿病会不会导致中风]
      silent: [我有甲亢, 高血压会引起青春痘吗]

  - id: illness.brings_diabetes
    title: 这个病会不会引起糖尿病
    for: {病: 问到的 疾病}
    when: [问 是否致病, 已知 病.致糖说明, 问到 糖尿病]
    act: Explanation
    then:
      verdict: "{{ 病.致糖说明 }}。"
      next_step: 想知道有没有糖尿病，查空腹血糖和糖化血红蛋白。
    overrides: illness.link
    source: cds-2024#第二章 糖尿病诊断
    examples:
      fires: [得过胰腺炎以后会不会得糖尿病]
      silent: [糖尿病会不会导致中风]

  - id: illness.why
    title: 为什么会得这个病
    for: {病: 问到的 疾病}
    when: [问 为什么, 已知 病.与糖尿病的关系]
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      reason: 已经有的话，{{ 病.对策 }}。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [得了糖尿病为啥容易长白内障, 糖肾是什么原因造成的, 糖友咋会得脑梗, 神经病变是怎么引起的]
      silent: [白内障能治好不]

  - id: illness.what
    title: 这个病是什么，和别的病有什么区别
    for: {病: 问到的 疾病}
    when: [问 是什么、比较, 已知 病.与糖尿病的关系]
    act: Explanation
    then:
      verdict: "{% if 病.释义 %}{{ 病.释义 }}。{% endif %}{{ 病.与糖尿病的关系 }}。"
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
    source: kgbot
    examples:
      fires: [啥叫胃轻瘫, 酮症酸中毒是什么意思, {turns: 酮症酸中毒跟高渗状态有啥不同, says: [酮体, 脱水]}]
      silent: [胃轻瘫咋治, 一型跟二型有啥不同]

  - id: illness.signs
    title: 有什么表现
    for: {病: 问到的 疾病}
    when: [问 表现, 已知 病.征象]
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
      reason: 想确定的话，得到{{ 病.就诊科室 }}查{{ 病.该查 }}。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖足刚开始有啥表现, says: 发凉}, {turns: 酮症酸中毒都有哪些征兆, says: 呕吐}]
      silent: [糖足咋预防]

  - id: illness.suspected
    title: 是不是得了这个病，它算不算糖尿病
    for: {病: 问到的 疾病}
    when: [问 是否患病, 已知 病.与糖尿病的关系]
    unless: 病 属于 低血糖
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      reason: "{{ 病.名称 }}的表现：{{ 病.征象 }}。"
      next_step: "是不是要检查了才知道：如果有这些表现，到{{ 病.就诊科室 }}{% if 病.该查 %}查{{ 病.该查 }}{% else %}看看，同时查血糖{% endif %}。{% if 病.警示 %}{{ 病.警示 }}。{% endif %}"
    source: kgbot
    examples:
      fires: [我是不是得了糖肾]
      silent: [我有糖肾]

  - id: illness.suspected.low
    title: 算不算低血糖
    for: {病: 问到的 低血糖}
    when: 问 是否患病
    unless: [问到 糖尿病, 报告 血糖]
    act: Explanation
    then:
      verdict: 是不是低血糖，要在不舒服的当时测：糖尿病人低于 {{ 低血糖界值 }} mmol/L 就算。
      next_step: 心慌、手抖、出冷汗又没法测时，人清醒就先吃 15 克糖；叫不醒不要喂，打 120。
    source: [cds-2024#第十七章, nhs-first-aid]
    examples:
      fires: [今天空腹是不是低血糖了]
      silent: [我是不是得了糖肾]

  - id: illness.care
    title: 得了这个病怎么办、注意什么
    for: {病: 问到的 疾病}
    when: [问 怎么办、注意事项, 已知 病.对策 且 未知 病.治法 且 病.资料范围 = "懂"]
    act: Advice
    then:
      verdict: "{{ 病.名称 }}：{{ 病.对策 }}。"
      reason: 具体方案请{{ 病.定方案的科室 }}定。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 查出周围神经病变该咋治, says: 血糖}, 我妈的糖肾有没有办法缓解]
      silent: [神经病变咋预防, 我有糖肾, 糖友长了胆结石怎么办]

  - id: illness.care.other
    title: 别的病怎么治，有糖尿病还要注意什么
    for: {病: 问到的 疾病}
    when: [问 怎么办、注意事项, 已知 病.对策 且 已知 病.治法]
    act: Advice
    then:
      verdict: "{{ 病.名称 }}：{{ 病.治法 }}。有糖尿病还要注意：{{ 病.对策 }}。"
      reason: '{% if 病.资料范围 != "懂" %}{{ 病.与糖尿病的关系 }}。{% endif %}具体方案请{{ 病.就诊科室 }}定。'
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖友长了胆结石怎么办, says: 复查}]
      silent: [我有胆结石]

  - id: illness.care.beyond
    title: 别的病怎么治不懂，只说有糖尿病时该注意的
    for: {病: 问到的 疾病}
    when: [问 怎么办、注意事项, 已知 病.对策 且 未知 病.治法 且 病.资料范围 != "懂"]
    act: Advice
    then:
      verdict: "{{ 病.名称 }}本身怎么治，要请{{ 病.就诊科室 }}定，我只了解有糖尿病时该注意的：{{ 病.对策 }}。"
      reason: "{{ 病.与糖尿病的关系 }}。"
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖友得了白癜风咋治, says: 只了解}]
      silent: [查出周围神经病变该咋治]

  - id: illness.care.pressure
    title: 高血压怎么办，说出本人的血压目标
    for: {病: 问到的 高血压}
    when: [问 怎么办、注意事项, 已知 病.对策]
    act: Advice
    then:
      verdict: "{{ 病.名称 }}：血压目标一般是 {{ 高压目标 }}/{{ 低压目标 }} 以下；{{ 病.对策 }}。"
      reason: 具体方案请{{ 病.就诊科室 }}定。
    source: kgbot
    examples:
      fires:
        - {turns: 糖友得了高血压咋治, says: 130/80}
        - {turns: [我怀孕了, 高血压咋治], says: 135/85, never: 130/80}
      silent: [高血压挂哪个科]

  - id: illness.medicine
    title: 这个病用什么药
    for: {病: 问到的 疾病}
    when: [问 用什么药, 已知 病.治疗用药]
    act: Advice
    then:
      verdict: "{{ 病.治疗用药 }}。"
      reason: 药请{{ 病.就诊科室 }}来开，说明有糖尿病和在用的药，别自己买药或用偏方。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 周围神经病变该吃啥药, says: 甲钴胺}, {turns: 糖尿病人白内障点哪种眼药水好, says: 手术}]
      silent: [神经病变咋预防]

  - id: illness.medicine.unlisted
    title: 这个病用什么药没有资料，说治法或对策
    for: {病: 问到的 疾病}
    when: [问 用什么药, 已知 病.对策 且 未知 病.治疗用药]
    act: Advice
    then:
      verdict: >-
        {{ 病.名称 }}{% if 病.治法 %}：{{ 病.治法 }}。{% else %}用什么药，要由医生看过再定。{{ 病.对策 }}。{% endif %}
      reason: 药请{{ 病.就诊科室 }}来开，说明有糖尿病和在用的药，别自己买药或用偏方。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖友得了白癜风该用啥药, says: 看过再定}, {turns: 糖友得了甲亢该用啥药, says: 抗甲状腺药}]
      silent: [周围神经病变该吃啥药]

  - id: illness.outlook
    title: 严不严重、能不能治好、会怎样
    for: {病: 问到的 疾病}
    when: [问 能否治好、是否严重、后果、多久, 已知 病.预后]
    act: Explanation
    then:
      verdict: "{% if 病.怕得时的话 %}{{ 病.怕得时的话 }}{% else %}{{ 病.名称 }}：{{ 病.预后 }}{% endif %}。"
      reason: "{% if 病.怕得时的话 %}会不会走到这一步要看检查结果，可以把最近的化验发给我{% else %}{{ 病.对策 }}{% endif %}。"
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 糖网还能治好不, says: 视力}, 糖尿病肾病要紧吗, 糖肾有啥危害, 神经病变能不能恢复, 脑梗还能康复不]
      silent: [白癜风能治好吗]

  - id: illness.beyond
    title: 别的病会怎样，照实说不懂
    for: {病: 问到的 疾病}
    when: [问 能否治好、是否严重、后果、多久, 未知 病.预后, 已知 病.对策]
    act: GeneralExplanation
    then:
      verdict: "{{ 病.名称 }}有多重、能恢复到什么程度，我没有资料，要请{{ 病.就诊科室 }}看过再说。"
      reason: "{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 重症肌无力能不能除根, says: 没有资料}]
      silent: [白内障能治好吗]

  - id: illness.beyond.itself
    title: 别的病有什么表现、怎么防，照实说不懂
    for: {病: 问到的 疾病}
    when: [问 表现、预防, 问 表现 且 未知 病.征象 或 问 预防 且 未知 病.防法, 已知 病.对策]
    act: GeneralExplanation
    then:
      verdict: "关于{{ 病.名称 }}，我只了解它和糖尿病有关的一面：{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      reason: 其余的请问{{ 病.就诊科室 }}。
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [{turns: 牛皮癣该怎么预防, says: 皮肤科}]
      silent: [糖足咋预防]

  - id: illness.prevent
    title: 怎么预防
    for: {病: 问到的 疾病}
    when: [问 预防, 已知 病.防法]
    act: Advice
    then:
      verdict: 预防{{ 病.名称 }}：{{ 病.防法 }}。
    source: kgbot
    examples:
      fires: [{turns: 怎样才能防止得糖尿病足, says: 每天看脚}, 酮症酸中毒咋避免]
      silent: [糖尿病足严重吗]

  - id: illness.tests
    title: 查什么、看哪个科
    for: {病: 问到的 疾病}
    when: [问 查什么、去哪看, 已知 病.就诊科室]
    act: Advice
    then:
      verdict: >-
        {% if 病.就诊科室 in ["急诊", "急诊或消化内科", "急诊或内分泌科"] %}一旦怀疑{{ 病.名称 }}，要{% else %}{{ 病.名称 }}{% endif %}看{{ 病.就诊科室 }}{% if 病.该查 %}，一般查{{ 病.该查 }}{% endif %}。
    source: kgbot
    examples:
      fires: [{turns: 神经病变要做啥检查, says: 神经传导}, 脂肪肝挂哪个科, 糖肾要怎么确诊, 糖网该看哪个科室]
      silent: [神经病变要紧吗]

  - id: illness.diet
    title: 有这个病怎么吃
    for: {病: 问到的 疾病}
    when: [问 吃什么, 已知 病.饮食要点]
    act: Advice
    then:
      verdict: 有{{ 病.名称 }}时，{{ 病.饮食要点 }}。
    source: kgbot
    examples:
      fires: [{turns: 胃轻瘫饮食上咋安排, says: 五六顿}, 骨折的糖友吃啥合适]
      silent: [胃轻瘫咋治]

  - id: illness.diet.usual
    title: 这个病没有专门的吃法，照糖尿病的吃
    for: {病: 问到的 疾病}
    when: [问 吃什么, 已知 病.对策 且 未知 病.饮食要点]
    act: Advice
    then:
      verdict: "有{{ 病.名称 }}别指望哪样食物来治，先照糖尿病的吃法：主食定量，多吃蔬菜，蛋、奶、鱼、瘦肉适量，不喝酒；另有没有忌口，请问{{ 病.就诊科室 }}。{{ 病.对策 }}。"
    source: [diet-2023#三（一）, diet-2023#三（五）]
    examples:
      fires: [{turns: 有白内障的糖友吃啥合适, says: 主食定量}]
      silent: [胃轻瘫饮食上咋安排]

  - id: illness.onset
    title: 多久会出现某种并发症，发展得快不快
    for: {病: 问到的 并发症、肾病}
    when: [问 多久, 已知 病.防法, 病 不属于 急性并发症]
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}多久出现、发展多快、多久见好，因人而异，和病程、血糖、血压都有关；不是人人都会得，控制得好就能预防或延缓。"
      next_step: 能做的是：{{ 病.防法 }}。自己的快慢，请医生对比历次检查来估计。
    source: [cds-2024#第十四章, cds-2024#第三章 二级预防, cds-2024#第三章 三级预防]
    examples:
      fires: [得病几年会出现糖网, 糖肾一般几年会发展到尿毒症]
      silent: [糖网严重吗]

  - id: illness.unlisted
    title: 问一种没有资料的病和糖尿病的关系
    fallback: last
    status: unknown
    when: [问 有无影响, 问到 糖尿病, 已知 生词]
    act: GeneralExplanation
    then:
      verdict: “{{ 生词 }}”和糖尿病有没有关系，我没有资料，回答不了。
      reason: 糖尿病主要伤眼底、肾、神经和心脑血管，也让人容易感染。
      next_step: 有这种情况请看医生，并说明有糖尿病；叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
    source: general-medicine
    examples:
      fires: [糖尿病会引起斜颈吗]
      silent: [得了糖尿病会不会引起白内障]

  - id: illness.not_to_wait
    title: 问本人正得着的病怎么办，而它不能拖
    for: {病: 问到的 疾病}
    when: [问 怎么办、用什么药、是否严重、能否治好, 病.轻重 是 要尽快看、急症, 正在 病]
    urgency: see_doctor
    act: Advice
    then:
      caution: '还没看医生的话别拖，尽快就诊。{% if 病.轻重 == "急症" %}如果是突然发病或越来越重，马上去急诊。{% endif %}'
    source: kgbot
    examples:
      fires: [我得了带状疱疹咋办]
      silent: [我得了肩周炎咋办]

  - id: illness.soon
    title: 本人正得着不能拖的病
    for: {病: 提到的 疾病}
    when: [正在 病, 病.轻重 是 急症 或 病.轻重 是 要尽快看]
    urgency: see_doctor
    fallback: general
    act: Advice
    then:
      caution: '{{ 病.名称 }}不能拖：还没就医的，{% if 病.轻重 == "急症" %}尽快就诊；如果是突然发病或越来越重，马上去急诊{% else %}尽快到{{ 病.就诊科室 }}就诊{% endif %}。'
    source: kgbot
    examples:
      fires: [{turns: 我得了肝脓肿, says: 不能拖}]
      silent: [我得了肩周炎咋办, 我得了肩周炎]

  - id: illness.reported
    title: 说了有某种并发症、急性病或皮肤上长的东西
    for: {病: 提到的 并发症、急性病、黄色瘤、皮赘}
    when: [已知 病.与糖尿病的关系, 涉及 病]
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。{{ 病.对策 }}。"
      next_step: "{{ 病.警示 }}。"
    source: kgbot
    examples:
      fires: [刚查出白内障, 腋下长了不少小肉粒]
      silent: [我有甲亢, 我没有白内障]
