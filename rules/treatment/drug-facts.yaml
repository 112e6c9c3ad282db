# One rule for each thing that is asked of any drug. `降糖药 属于 药` holds for a bare 药 or 降糖药.
facts:
  说了在用的药:
    for: {药: 提到的 降糖药}
    when: [在用 药, 已知 药.药类]

tables:
  药的称呼:
    for: 药
    gives: 称呼
    source: labels
    rows:
      - {when: 胰岛素 属于 药, then: 药.名称}
      - {when: [提到 药, 已知 药.原话], then: 药.原话}
      - {then: 药.名称}

rules:
  - id: drug.about
    title: 这是什么药
    for: {药: 问到的 药物}
    when: [问 是什么、含量, 已知 药.药类]
    act: Explanation
    then:
      verdict: >-
        {% if 药.原话 == 药.名称 or 药.名称 == "胰岛素" %}{{ 药 }}{% else %}{{ 药.原话 }}就是{{ 药 }}，{% endif %}是{{ 药.药类 }}{% if 药.成分 %}，含{{ 药.成分 }}{% endif %}{% if 药.药理 %}，{{ 药.药理 }}{% endif %}。
      reason: "{% if 药.药效 and not 药.成分 %}{{ 药.药效 }}{% endif %}"
    source: labels
    examples:
      fires: [{turns: 欧唐静是什么药, says: 恩格列净}, {turns: 捷诺达是啥, says: 二甲双胍}, 亚莫利是干什么用的, 倍欣属于哪类药, 捷诺达里有什么成分, 啥是司美格鲁肽]
      silent: [格列舒坦宁是什么药]

  - id: drug.works
    title: 效果怎样，适合什么人
    for: {药: 问到的 药物}
    when: [问 有无效果、能否治好, 已知 药.药效]
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}{{ 药.药效 }}"
      next_step: "{% if 药.糖友用药 %}要不要用由医生定。{% else %}它是控制血糖，不能根治；对您管不管用，看平时的血糖和 3 个月后的糖化。{% endif %}"
    source: labels
    examples:
      fires: [{turns: 亚莫利效果怎么样, says: 低血糖}, 弥可保管用吗, 利格列汀有什么作用, 捷诺维降糖效果好不好, 诺和龙的功效]
      silent: [吃着二甲双胍 苦瓜管用吗]

  - id: drug.timing
    title: 什么时候用，怎么用
    for: {药: 问到的 药物}
    when: [问 何时、方法, 已知 药.服法, 药.名称 != "胰岛素"]
    act: Advice
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.服法 }}"
      next_step: 用量照处方；医生另有交代的，以医生说的为准。
    source: labels
    examples:
      fires: [{turns: 卡博平啥时候吃, says: 第一口}, 安达唐该怎么吃, 亚莫利的服用方法, [我吃阿托伐他汀, 这个晚上吃吗]]
      silent: [打胰岛素什么时候测血糖]

  - id: drug.how_often
    title: 一天几次，饭前多久
    for: {药: 问到的 药物}
    when: [问 多久, 已知 药.服法, 药.名称 != "胰岛素"]
    act: Advice
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.服法 }}"
      next_step: 次数和用量照处方，不要自己改。
    source: labels
    examples:
      fires: [度易达多久打一次, 捷诺维一天吃几次, 安达唐每天服几回]
      silent: [格列舒坦宁片一天吃几次]

  - id: drug.amount
    title: 一次用多少
    for: {药: 问到的 药物}
    when: 问 多少
    act: AdviceNot
    then:
      verdict: 剂量我不能替您算，也不要自己加减或加倍：得由医生按您的情况决定。
      next_step: 记不清处方上的量，就问药师。
    source: general-medicine
    examples:
      fires: [{turns: 捷诺维一次吃几片, urgency: see_doctor}]
      silent: [米饭一顿吃多少]

  - id: drug.side_effects
    title: 有什么副作用
    for: {药: 问到的 药物}
    when: [问 副作用 或 问 后果 且 药.名称 != "胰岛素", 已知 药.不良反应 或 已知 药.成分.不良反应]
    act: Explanation
    then:
      verdict: >-
        {% if 药.成分 %}{{ 药.原话 }}含{{ 药.成分 }}。{% for 项 in 药.成分 %}{{ 项 }}：{{ 项.不良反应 }}{% endfor %}{% else %}{{ 药.称呼 }}的副作用：{{ 药.不良反应 }}{% endif %}
      next_step: 不是人人都会有；出现了就告诉医生，别自己停。
    source: labels
    examples:
      fires: [{turns: [刚开了欧唐宁, 这药副作用大吗], says: 关节}, {turns: 消渴丸有啥副作用, says: 格列本脲}, {turns: [二甲双胍有什么副作用, 那阿卡波糖呢], says: 腹胀}]
      silent: [格列舒坦宁有啥副作用]

  - id: drug.cautions
    title: 用药要注意什么
    for: {药: 问到的 药物}
    when: [问 注意事项, 已知 药.用药注意 或 已知 药.成分.用药注意]
    act: Explanation
    then:
      verdict: >-
        {% if 药.成分 %}{{ 药.原话 }}含{{ 药.成分 }}。{% for 项 in 药.成分 %}{{ 项.用药注意 }}{% endfor %}{% else %}用{{ 药.称呼 }}要注意：{{ 药.用药注意 }}{% endif %}
    source: labels
    examples:
      fires: [{turns: 吃欧唐静要注意什么, says: 喝水}, 亚莫利有啥禁忌, 用胰岛素平时要留意些什么, 格华止的禁忌症, 服吡格列酮的注意事项]
      silent: [跑步要注意什么]

  - id: drug.causes_low
    title: 这种药会不会引起低血糖
    for: {药: 问到的 易致低血糖药}
    when: [问到 低血糖, 问 有无影响、为什么、副作用]
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}会引起低血糖，多发生在吃得少、吃得晚、运动多、喝酒或药量偏大时。"
      next_step: 按时吃饭、随身带糖；发生过就记下时间和数值，请医生调整。
    source: cds-2024
    examples:
      fires: [达美康会导致低血糖吗]
      silent: [二甲双胍会导致低血糖吗]

  - id: drug.rarely_low
    title: 单用很少引起低血糖的药
    for: {药: 问到的 降糖药}
    when: [问到 低血糖, 问 有无影响、副作用, 药 不属于 易致低血糖药, 已知 药.药类]
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}单用很少引起低血糖；和胰岛素、磺脲类或格列奈类合用时才需要特别提防。"
    source: cds-2024
    examples:
      fires: [吃捷诺维会不会引起低血糖]
      silent: [诺和龙会不会引起低血糖]

  - id: drug.suspected_harm
    title: 这种药会不会引起某种病
    for: {药: 问到的 降糖药, 病: 问到的 疾病、症状}
    when: [问 有无影响、副作用, 已知 药.不良反应]
    unless: [病 属于 糖尿病、高血糖、低血糖, 病 属于 药.常见反应]
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}已知的副作用：{{ 药.不良反应 }}"
      next_step: 这之外的问题我没有资料说是它引起的；已经出现了就请医生判断，别自己停药。
    source: labels
    examples:
      fires: [打胰岛素会不会导致高血压, {turns: 常吃格华止是不是会耳鸣, never: 内耳}, 吃格华止会不会引起脱发]
      silent: [格华止会不会引起低血糖, 吃格华止会不会引起腹泻]

  - id: drug.price
    title: 不知道药价
    for: {药: 问到的 药物}
    when: 问 费用
    act: GeneralExplanation
    then:
      verdict: 药价我不知道，不同厂家、规格和地区差得很多，请问医院药房或当地医保。
      next_step: 常用降糖药和胰岛素多数在医保里；觉得贵可以请医生换集采品种，别因此停药。
    source: general-medicine
    examples:
      fires: [来得时一支多少钱, 达格列净的价钱, 优泌乐的价格是多少, 打胰岛素每月花多少钱]
      silent: [西瓜多少钱]

  - id: drug.buy
    title: 去哪里买药
    for: {药: 问到的 降糖药}
    when: 问 去哪看
    act: Advice
    then:
      verdict: 降糖药和胰岛素都是处方药，凭处方在医院、社区卫生服务中心或正规药店买，认准“国药准字”，别买来路不明的。
      next_step: 哪一家有货我查不到，可以先打电话问医院药房。
    source: general-medicine
    examples:
      fires: [达格列净药店能买到吗]
      silent: [荞麦面哪里买]

  - id: drug.told
    title: 只说了在用某种降糖药
    when: [有 说了在用的药, 已知 新情况]
    overrides: [talk.noted, talk.thanks, talk.greeting]
    fallback: last
    act: Accept
    then:
      verdict: >-
        记下了：{% for 项 in 新情况 %}{{ 项.名称 }}{% if 项.单位 %} {{ 项 }} {{ 项.单位 }}{% endif %}{% if 项.成分 %}（含{{ 项.成分 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}。
      reason: "{% for 项 in 新情况 %}{% if 项.要点 %}{{ 项.要点 }}{% endif %}{% endfor %}"
      next_step: 用法、副作用、漏了怎么办，都可以问我。
    source: labels
    examples:
      fires: [{turns: 我在吃亚莫利, says: 低血糖}, 大夫给开了安达唐]
      silent: [我没吃二甲双胍]

  - id: drug.no_longer
    title: 说某种药已经停了
    for: {药: 提到的 降糖药}
    when: [停了 药, 药 不属于 胰岛素]
    unless: 有 说了在用的药
    overrides: talk.noted
    fallback: last
    act: Accept
    then:
      verdict: 记下了：{{ 药.称呼 }}已经停用。
      next_step: 停药后血糖可能慢慢回升，这几周多测空腹和餐后；不是医生让停的，请尽快告诉医生。
    source: general-medicine
    examples:
      fires: [{turns: 卡博平已经停了, says: 停用}, 达美康我不吃了]
      silent: [我在吃卡博平]

  - id: drug.why_companion
    title: 医生开了护心肾的药
    for: {药: 提到的 普利沙坦类、他汀类、非奈利酮}
    when: [在用 药, 已知 药.药理, 已知 药.药效]
    overrides: talk.noted
    fallback: last
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}的作用是{{ 药.药理 }}。它{{ 药.药效 }}"
      next_step: 照医嘱用并按时复查，别自己停。
    source: labels
    examples:
      fires: [大夫给加了厄贝沙坦]
      silent: [厄贝沙坦多少钱]

cards:
  - id: drug.action
    question: 降糖药是怎么起作用的
    wordings: [它是咋起作用的, 这个药靠什么降糖, 二甲双胍的降糖原理, 这药的作用机制是啥, 降糖药为什么能降血糖, 格列美脲是怎么把血糖降下来的, 达格列净的机理,
      糖尿病的药是什么原理, 西格列汀咋个降糖法, 这种药在身体里怎么工作, 二甲双胍是如何发挥作用的, 那个药走的什么路子降糖, 降糖药物的作用机制是什么, 降糖药是咋把糖降下来的,
      想了解一下，这药是什么原理]
    not: [降糖药有哪几类, 运动是怎么降血糖的, 二甲双胍怎么吃]
    say: 各类降糖药的路子不同：有的促使胰岛分泌，有的改善胰岛素抵抗，有的延缓淀粉吸收，有的让糖从尿里排出。
    cases:
      - {for: {药: 问到的 药物}, when: 已知 药.药理, say: "{{ 药.称呼 }}是{{ 药.药类 }}，{{ 药.药理 }}。"}
      - {for: {药: 在用的 降糖药}, when: 已知 药.药理, say: "{{ 药 }}是{{ 药.药类 }}，{{ 药.药理 }}。"}
    source: labels
    examples:
      fires: [{turns: [我吃拜糖平, 它是咋起作用的], says: 吸收}]

  - id: drug.why_prescribed
    question: 医生为什么开这种药
    wordings: [大夫为啥给我开这个药, 医生怎么让我吃二甲双胍, 为什么要给我加达格列净, 给我开甲钴胺是干嘛的, 血脂不高咋还给开他汀, 不明白为啥让吃这药,
      医生加这种药是什么用意, 糖尿病为什么要开依帕司他, 干嘛让我吃阿司匹林, 出院带的这个药为什么要吃, 主任给添了利格列汀是何道理, 这药开给我是图什么, 医生开具该药的原因是什么,
      不明白，给我加这种药干什么]
    not: [大夫为啥不建议用消渴丸, 医生开的药能不吃吗, 大夫给开了安达唐]
    say: 医生是按血糖特点、体重和心肾情况开药的，具体理由可以直接问开药的医生，问清之前别自己停。
    cases:
      - {for: {药: 问到的 药物}, when: 已知 药.药理, say: "{{ 药.称呼 }}的作用是{{ 药.药理 }}。{% if 药.药效 %}它{{ 药.药效 }}{% endif %}您的具体理由可以问开药的医生，问清之前别自己停。"}
      - {then_ask: 开的是哪种药？, asks: 药物}
    source: labels

  - id: drug.why_not
    question: 为什么不让用某种药
    about: [药物]
    wordings: [大夫为啥不建议用消渴丸, 为什么糖友不让吃减肥药, 医生怎么不给开优降糖, 糖尿病为何禁用加替沙星, 降糖灵为什么被淘汰, 血糖高为啥不能喝止咳糖浆,
      为什么不让吃甘草片, 激素为啥糖尿病人要慎用, 医生不让我吃这个药是为什么, 格列本脲怎么就不推荐了, 为啥不给我用二甲双胍, 这种药糖友忌用的原因, 为何不能使用某种降糖药,
      医生咋不让我吃二甲双胍, 别人都能用，为什么我不能用这个药]
    not: [为啥不建议喝粥, 大夫为啥给我开这个药]
    say: 不让用多是因为肝肾功能、合并的病、低血糖风险或和别的药冲突，具体理由请问开药的医生。
    cases:
      - {for: {药: 问到的 药物}, when: 已知 药.糖友用药, say: "{{ 药.称呼 }}：{{ 药.糖友用药 }}"}
      - {for: {药: 问到的 药物}, when: 已知 药.禁忌, add: "{{ 药.称呼 }}不宜用于有{{ 药.禁忌 }}的人。"}
    source: labels
    examples:
      fires: [{turns: 大夫为啥不建议用消渴丸, says: 格列本脲}]

  - id: drug.suits
    question: 这种药适合什么人
    about: [药物]
    wordings: [倍欣适合哪些人, 什么样的人适合吃二甲双胍, 拜唐苹适用于哪类糖尿病, 达格列净的适应症, 格列美脲适合哪种病人, 哪些糖友可以用司美格鲁肽, 西格列汀适宜人群,
      这个药适合啥样的患者, 诺和龙是给哪类人吃的, 吡格列酮适用范围, 消渴丸对哪种糖尿病合适, 预混胰岛素适合谁用, 该药物的适用人群, 二甲双胍啥人能吃, 达格列净，适合哪些病人]
    not: [哪些人不能吃二甲双胍, 什么样的人需要打胰岛素, 倍欣属于哪类药]
    say: 每种药适合的人不同，由医生按血糖特点、体重和心肾情况来选。
    cases:
      - {for: {药: 问到的 药物}, when: 已知 药.药效, say: "{{ 药.称呼 }}{{ 药.药效 }}适不适合您，由医生定。"}
    source: labels

  - id: drug.same
    question: 两个药名是不是同一种药
    about: [药物]
    wordings: [卡博平就是拜唐苹吗, 格华止是二甲双胍吗, 拜唐苹和阿卡波糖一样吗, 亚莫利跟格列美脲是一种药不, 来得时是不是就是甘精, 这两个名字是同一个药吗,
      达美康是格列齐特的别名吗, 诺和锐是诺和锐30吗, 安达唐和达格列净是一回事吗, 捷诺维就是西格列汀吧, 优降糖是不是格列本脲, 商品名不同是不是同一种药,
      两种不同名称的药是否为同一药物, 格华止就是二甲双胍吗, 拜唐苹和阿卡波糖，是一个药不]
    not: [拜唐苹和格华止哪个好, 卡博平是降糖药吗]
    say: 看药盒上的通用名：成分、剂型和规格一样就是同一种药，别当成两种一起用。
    cases:
      - {for: {甲: 问到的 药物, 乙: 问到的 药物}, when: [已知 甲.药类, 已知 乙.药类], say: "{{ 甲.原话 }}的通用名是{{ 甲 }}，{{ 乙.原话 }}的通用名是{{ 乙 }}；名称不完全一样的，不能自己互换。"}
      - {for: {药: 问到的 药物}, when: 已知 药.药类, say: "{{ 药.原话 }}的通用名是{{ 药 }}。通用名、剂型和规格一样就是同一种药，别当成两种一起用。"}
    source: labels

  - id: drug.is_insulin
    question: 这种药是不是胰岛素
    wordings: [诺和泰算胰岛素吗, 度易达是胰岛素吗, 司美格鲁肽属于胰岛素不, 利拉鲁肽跟胰岛素是一回事吗, 它是不是胰岛素的一种, 一周打一次的那个针是胰岛素吗,
      减肥针也是胰岛素吗, 替尔泊肽和胰岛素一样吗, 打的针都是胰岛素吗, 来得时是胰岛素吧, 二甲双胍里有胰岛素吗, 这个药算不算胰岛素, 该药物是否属于胰岛素, 诺和泰是胰岛素不,
      打的这个利拉鲁肽，算胰岛素吗]
    not: [胰岛素是不是激素, 胰岛素是个啥东西]
    say: 降糖针不都是胰岛素：名字里带“肽”的司美格鲁肽、利拉鲁肽等是 GLP-1 类；口服药也都不是胰岛素。
    cases:
      - {for: {药: 提到的 降糖药}, when: 已知 药.药类, unless: 胰岛素 属于 药, say: "{{ 药.称呼 }}是{{ 药.药类 }}。"}
    source: labels
    examples:
      fires: [{turns: 诺和泰算胰岛素吗, says: 不是胰岛素}]

  - id: drug.not_pure_herb
    question: 消渴丸是不是纯中药
    about: [含格列本脲的中成药]
    wordings: [消渴丸是纯中药吗, 消渴丸里有西药吗, 消渴丸算中药还是西药, 消渴丸含不含西药成分, 消糖灵是中药吧, 糖维胶囊掺了西药吗, 消渴丸是不是加了优降糖,
      消渴丸属于中成药吗, 消渴丸不是草药做的吗, 听说消渴丸有格列本脲是真的吗, 十味降糖颗粒是纯中药不, 消渴丸全是中药成分吗, 消渴丸是否含有西药成分, 消渴丸是中药不,
      消渴丸，是不是全是草药没副作用]
    not: [消渴丸怎么吃, 消渴丸有啥副作用]
    say: 消渴丸这类药不是纯中药，含西药格列本脲（优降糖），容易引起严重低血糖，只能凭处方吃；老人、肾功能不好或已经在吃磺脲类的人不要用。
    source: [cds-2024, labels]

  - id: drug.onset
    question: 用药后多久起效，能管多久
    wordings: [二甲双胍几天见效, 诺和达能管多久, 胰岛素打完多长时间起作用, 吃药几天血糖能降下来, 降糖药多久才有效果, 药效能维持几个小时, 格华止吃了两天血糖没见降,
      吡格列酮吃了半个月没动静, 门冬的起效时间和作用时间, 早上打的针能管到中午吗, 糖尿病服药后多久生效, 刚吃三天药怎么还没反应, 这个药多久开始起效, 降糖药服用后多久起效,
      这药吃几天能见效, 吃一片，药劲能管几个小时]
    not: [跑步多久见效, 降糖药要吃多久, 胰岛素开封后能用多久]
    say: 多数降糖药用上几天到两周血糖就会下降，格列酮类要几周，3 个月后查糖化看整体效果。别自己加量，记一两周血糖，还不降或越来越高就复诊。
    cases:
      - {for: {药: 问到的 噻唑烷二酮类}, say: "格列酮类起效慢，要几周才见效，两三个月才到最好，别自己加量或停药。照常测血糖，有水肿、气短或血糖很高就找医生。"}
      - {for: {药: 问到的 药物}, when: 已知 药.起效, say: "{{ 药.称呼 }}：{{ 药.起效 }}别自己加量，一两周还不降或越来越高就复诊。"}
      - {for: {药: 问到的 其他药}, say: "{{ 药.称呼 }}多久起效我没有资料，请看说明书或问药师。"}
    source: [labels, general-medicine]
    examples:
      fires: [{turns: 诺和达能管多久, says: "42"}]
