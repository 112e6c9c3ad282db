# Things that puzzle patients about their drugs and tests.
rules:
  - id: lab.a1c.unreliable
    title: 贫血等情况下糖化还准不准
    when: 提到 糖化受干扰
    overrides: [lab.what, lab.range, illness.link, illness.reported]
    act: Explanation
    then:
      verdict: 贫血、近期失血或输血、透析都会影响糖化血红蛋白，结果可能不准。
      reason: 缺铁时常偏高，溶血、失血后常偏低。
      next_step: 告诉医生这个情况，改看糖化白蛋白，加上自测的空腹、餐后血糖或动态血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [有地贫 查的糖化能信吗, 刚输过血 糖化还准不]
      silent: [糖化是查什么的]

  - id: lab.antibody.meaning
    title: 胰岛抗体阳性的含义
    for: {项: 报告的 胰岛自身抗体}
    when: 项 > 0
    about: 抗体含义
    act: Explanation
    then:
      reason: 阳性说明自身免疫在损伤胰岛，往往较早需要胰岛素。
    source: general-medicine
    examples:
      fires: [{turns: 查出来GAD抗体阳性, urgency: see_doctor}]
      silent: [GAD抗体阴性]

  - id: care.meter.gentle
    title: 扎手指怎么少疼
    when: 提到 采血怕疼
    unless: 有 红肿、化脓
    overrides: care.meter.steps
    act: Advice
    then:
      verdict: 扎指尖两侧，别扎指肚正中，那里神经多；几根手指轮换着来。
      next_step: 先用温水洗手、擦干，把采血笔深度调浅，每次换新针，别使劲挤。
    source: general-medicine
    examples:
      fires: [测血糖太疼了 有啥招, 扎手指咋能少遭罪]
      silent: [打胰岛素很疼]

  - id: drug.aspirin.who
    title: 是不是人人都要吃阿司匹林
    when: 提到 问阿司匹林该不该吃
    overrides: [drug.may_other, drug.about]
    act: Explanation
    then:
      verdict: 阿司匹林不是糖尿病人都要吃：得过心梗、脑梗或放过支架的人好处明确，其他人要权衡出血的风险。
      next_step: 请医生评估后决定，别自己买来吃，也别自己停。
    source: cds-2024-unchecked
    examples:
      fires: [阿司匹林是不是人人都要吃]
      silent: [阿司匹林饭前吃吗]

  - id: lab.fundus.after
    title: 散瞳以后
    when: 提到 问散瞳之后
    overrides: [lab.what, lab.interval]
    act: Explanation
    then:
      verdict: 散瞳后几个小时会怕光、看近处模糊，这期间不要开车、骑车。
      next_step: 带副墨镜，最好有人陪；出现眼胀痛、头痛、恶心，马上回医院。
    source: general-medicine
    examples:
      fires: [散完瞳能开车回家吗]
      silent: [眼底多久查一次]

  - id: drug.weekly_day
    title: 周制剂换日子
    when: 提到 想挪周制剂
    overrides: [drug.may, drug.switch, drug.timing, drug.how_often]
    act: Explanation
    then:
      verdict: 每周一次的针一般可以换日子，只要和上一针隔开至少 3 天（72 小时），以后按新的日子打。
      next_step: 各药略有不同，换之前对一下说明书或问药师。
    source: labels
    examples:
      fires: [度易达想挪到周六行吗]
      silent: [度易达有啥副作用]

  - id: lab.why_after_meal
    title: 空腹正常为何还查餐后
    when: 提到 问为何查餐后
    act: Explanation
    then:
      verdict: 不少人先是餐后血糖升高，空腹还正常，只查空腹会漏掉。
      next_step: 餐后 2 小时从第一口饭算起；要确诊就做糖耐量试验。
    source: general-medicine
    examples:
      fires: [空腹都正常 还用测餐后吗]
      silent: [空腹正常值是多少]

  - id: drug.other_maker
    title: 换了厂家
    when: 提到 问换厂家
    unless: 提到 胰岛素
    overrides: [drug.may, drug.switch]
    act: Explanation
    then:
      verdict: 成分、剂型和规格都一样的，换个厂家一般可以照原来的医嘱用；普通片、缓释片、肠溶片之间不能自己互换。
      next_step: 请药师核对药盒，换后一两周多测几次血糖。
    source: labels
    examples:
      fires: [二甲双胍换了个牌子 能吃吗]
      silent: [二甲双胍能吃吗]

  - id: drug.which_cause_lows
    title: 哪些药容易低血糖
    when: 提到 问哪些药致低
    act: Explanation
    then:
      verdict: 容易低血糖的是胰岛素、磺脲类（如格列美脲、格列齐特，消渴丸里也有）和格列奈类；其他降糖药单用很少引起。
      next_step: 用这三类药要按时吃饭、随身带糖。
    source: cds-2024
    examples:
      fires: [哪些降糖药会低血糖]
      silent: [降糖药有哪些]

  - id: lab.urine_in_period
    title: 经期验尿
    when: 提到 问经期验尿
    overrides: [lab.what, lab.range, lab.named]
    act: Explanation
    then:
      verdict: 月经期的尿容易混进血，尿蛋白和潜血会假性升高。
      next_step: 不急的话，等干净几天后再验。
    source: general-medicine
    examples:
      fires: [来月经了能验尿吗]
      silent: [验尿要空腹吗]

  - id: drug.prone_to_lows
    title: 这个药容易低血糖吗
    when: 提到 问这药爱不爱低
    for: {药: 涉及的 易致低血糖药}
    about: 低血糖
    overrides: illness.low.*
    act: Explanation
    then:
      verdict: 会，{{ 药.称呼 }}可能引起低血糖，吃饭少、吃得晚或活动多时更容易。
      next_step: 按时吃饭、随身带糖，心慌、手抖、出汗就测血糖。
    source: cds-2024
    examples:
      fires: [[我吃格列美脲, 这个容易低血糖不]]
      silent: [[我吃二甲双胍, 这个容易低血糖不]]

  - id: drug.not_prone_to_lows
    title: 这个药不容易低血糖
    when: [提到 问这药爱不爱低, 药 不属于 易致低血糖药]
    for: {药: 涉及的 降糖药}
    unless: 降糖药 属于 药
    about: 低血糖
    overrides: illness.low.*
    act: Explanation
    then:
      verdict: 单用{{ 药.称呼 }}很少低血糖，和胰岛素、磺脲类或格列奈类合用时才要当心。
    source: cds-2024
    examples:
      fires: [[我吃二甲双胍, 这个容易低血糖不]]
      silent: [[我吃格列美脲, 这个容易低血糖不]]
