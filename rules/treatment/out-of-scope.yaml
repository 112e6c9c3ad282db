# Plain admissions of what kgbot cannot know or do.
rules:
  - id: care.outside.hospital
    title: 医院、医生和挂号
    when: [问到 就医信息 或 只问到 就医信息]
    status: unknown
    act: GeneralExplanation
    then:
      verdict: 医院、医生和号源的信息我查不到，也没法推荐。
      next_step: 请看医院的官方公众号或打电话问；看糖尿病选正规医院的内分泌科就行。
    source: kgbot
    examples:
      fires: [市医院周日还有号吗, 哪家医院看糖尿病最好]
      silent: [血糖高该挂啥科]

  - id: care.outside.cost
    title: 价格、医保和待遇
    when: [问到 费用医保 或 只问到 费用医保]
    status: unknown
    act: GeneralExplanation
    then:
      verdict: 价格、购买渠道、医保和待遇各地不同，也常变，我查不到。
      next_step: 价格请问医院或正规药店；报销和门诊慢病可以问医院医保办或打 12393，病假等待遇问单位。
    source: kgbot
    examples:
      fires: [查个糖化得多少钱, 糖尿病能办慢病证不]
      silent: [一天吃多少主食]

  - id: care.outside.chores
    title: 和健康无关的事
    when: [问到 日常杂事 或 只问到 日常杂事]
    unless: [问到 症状、药物、检查]
    status: unknown
    act: GeneralExplanation
    then:
      verdict: 这件事超出了我的范围，回答不了。我只懂糖尿病，血糖、饮食、运动和用药都可以问。
    source: kgbot
    examples:
      fires: [后天上海会下雨吗, 给我写首诗, 电脑黑屏了咋整]
      silent: [下雨天咋运动]
