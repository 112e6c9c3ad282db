# Plain admissions of what kgbot cannot know or do.
rules:
  - id: care.outside.cost
    title: 价格、医保和待遇
    status: unknown
    for: {事项: 问到的 疾病、症状、手术、调理品}
    when: 问 费用
    act: GeneralExplanation
    then:
      verdict: 价格、购买渠道、医保和待遇各地不同，也常变，我查不到。
      next_step: 价格请问医院或正规药店；报销和门诊慢病可以问医院医保办或打 12393，病假等待遇问单位。
    source: kgbot
    examples:
      fires: [治糖足大概要多少费用, 治糖肾的费用是多少]
      silent: [一天吃多少主食]

cards:
  - id: care.outside.hospital
    question: 哪家医院、哪位医生看糖尿病好
    wordings:
      [市医院周日还有号吗, 看糖尿病最好的是哪家医院, 糖尿病 医院 排名, 北京哪个医院内分泌科有名, 给推荐个看糖尿病的专家,
       去哪里治糖尿病比较好, 本地有没有靠谱的糖尿病专科医院, 中医看糖尿病哪儿好, 哪家医院能把糖尿病治好, 主任哪天出诊,
       怎么预约专家号, 医院几点上班, 治并发症哪个医院权威, 糖尿病足上哪家医院治最好, 糖肾找哪位大夫好,
       那家医院看血糖高比较强, 你们医院地址和电话是多少]
    not: [血糖高该挂啥科, 要不要去医院]
    say: 医院、医生和号源的信息我查不到，也没法推荐。请看医院的官方公众号或打电话问；看糖尿病选正规医院的内分泌科就行。
    act: GeneralExplanation
    status: unknown
    source: kgbot

  - id: care.outside.buying
    question: 药和试纸在哪里买
    wordings:
      [胰岛素上哪儿能买到, 胰岛素 哪里有卖, 本地什么地方卖甘精胰岛素, 降糖药在哪购买比较放心, 哪个药店有诺和灵,
       试纸去哪里买, 血糖仪在什么地方买, 二甲双胍哪儿有售, 附近哪里能配到胰岛素, 针头到哪买, 这个药哪里才买得到,
       县城有卖门冬胰岛素的吗]
    not: [胰岛素多少钱, 血糖仪买哪种好]
    say: 哪里有货我查不到。降糖药和胰岛素凭处方在医院、社区卫生服务中心或正规药店买，先打电话问有没有；血糖仪和试纸在药店或品牌的官方店买，别找来路不明的代购。
    act: GeneralExplanation
    status: unknown
    source: kgbot

  - id: care.outside.benefits
    question: 糖尿病能不能办慢病、病退
    wordings:
      [糖尿病能办慢病证不, 糖尿病 门特 申请, 门诊慢性病怎么办理, 糖友可以申请病退吗, 得了糖尿病能领补助吗,
       糖尿病算不算残疾, 一型能办残疾证吗, 办慢病卡需要什么材料, 糖尿病能休多久病假, 有糖尿病可以申请低保吗,
       糖尿病属于大病医保吗, 国家对糖友有啥优惠政策]
    not: [糖尿病是慢性病吗, 糖尿病能上班吗]
    say: 门诊慢病、补助、病假病退这些待遇各地不同，也常变，我查不到。报销和门诊慢病可以问医院医保办或打 12393，病假等待遇问单位。
    act: GeneralExplanation
    status: unknown
    source: kgbot

  - id: care.outside.chores
    question: 和健康无关的事能不能问
    wordings:
      [后天上海会下雨吗, 给我写首诗, 电脑黑屏了咋整, 明天天气怎么样, 帮我订张火车票, 讲个笑话听听, 今天股票涨了吗,
       帮我翻译一句英语, 这道数学题怎么做, 推荐一部好看的电影, 昨晚球赛谁赢了, 我的快递到哪了, 帮我写一段代码,
       手机连不上网怎么办, 看看我这周的星座运势, 现在房价多少, 唱首歌吧]
    not: [下雨天咋运动, 天冷血糖会高吗]
    say: 这件事超出了我的范围，回答不了。我只懂糖尿病，血糖、饮食、运动和用药都可以问。
    act: GeneralExplanation
    status: unknown
    source: kgbot

  - id: care.outside.treatment_cost
    question: 治糖尿病要花多少钱，能不能报销
    wordings:
      [看糖尿病一年得花多少钱, 糖尿病 治疗费用, 治糖尿病大约需要多少费用, 一型糖友每月开销多大, 把糖尿病治好得多少钱,
       住院调血糖要几千块, 糖友开刀得花多少钱, 胃转流手术的价格, 干细胞移植治糖尿病要多少费用, 细胞治疗贵不贵,
       眼底激光一次多少钱, 糖尿病治疗仪卖多少钱, 一个疗程收费多少, 糖尿病住院医保能报销吗, 手术费医保给报不,
       透析一个月花费多少]
    not: [查个糖化得多少钱, 胰岛素一支什么价, 血糖仪什么价钱]
    say: 治疗的花费因病情、方案和医院差别很大，我没有可靠的数字，请问医院收费处；报销可以问医院医保办或打 12393。收高价承诺根治糖尿病的别信。
    act: GeneralExplanation
    status: unknown
    source: kgbot
