# Continuous glucose sensors and insulin pumps.
rules:
  - id: care.pump
    title: 胰岛素泵
    when: [问到 泵的选用 或 只问到 泵的选用]
    act: Explanation
    then:
      verdict: 胰岛素泵经皮下细管 24 小时持续输注基础量，吃饭时再追加；适合 1 型（包括孩子）、血糖波动大或需要短期强化的 2 型，能少扎针、调得更细。
      caution: 它不能根治糖尿病，仍要测血糖；管路堵了几小时就可能出酮症，要备着胰岛素笔。
      next_step: 是否合适请内分泌科评估。
    source: cds-2024-unchecked
    examples:
      fires: [我适合戴泵吗, 胰岛素泵有啥好处]
      silent: [胰岛素有啥好处]

  - id: care.pump.upkeep
    title: 戴泵的日常
    when: [提到 泵的维护]
    overrides: [care.pump]
    act: Advice
    then:
      verdict: 管路和针头一般 2～3 天换一次并换部位；洗澡可以短暂取下，别超过 1 小时，做磁共振、CT 前要摘掉。
      caution: 报警或血糖莫名升高，先查管路、测酮体，按医生给的备用方案用笔注射，并联系医生。
    source: general-medicine
    examples:
      fires: [戴泵能洗澡吗, 胰岛素泵的管子几天换]
      silent: [我适合戴泵吗]

  - id: care.cgm
    title: 动态血糖监测
    when: [问到 动态监测话题 或 只问到 动态监测话题]
    act: Explanation
    then:
      verdict: 动态血糖仪贴在上臂或腹部，一般用 10～14 天，能看到全天起伏和夜间低血糖，多数可以戴着淋浴。
      reason: 它最适合 1 型、每天多次打胰岛素或常低血糖的人；血糖平稳的不必一直戴。
      caution: 读数和感觉不符时，以指尖血为准。
    source: [cds-2024-unchecked, labels]
    examples:
      fires: [有必要戴动态吗, 瞬感能戴着洗澡不]
      silent: [血糖仪咋用]

  - id: care.cgm.loose
    title: 探头掉了或粘不住
    when: [提到 探头脱落]
    act: Advice
    then:
      verdict: 探头掉了不能插回去，要换新的，这期间用指尖血监测；边缘翘起可以用医用胶带加固。
      next_step: 贴之前把皮肤洗净晾干，每次换位置；红肿、发痒明显或流脓就取下并就医。
    source: labels
    examples:
      fires: [传感器碰掉了咋办, 瞬感老粘不住]
      silent: [瞬感准不准]

  - id: care.cgm.accuracy
    title: 动态血糖准不准
    when: [提到 动态监测准度]
    overrides: [care.meter.accuracy, care.cgm]
    act: Explanation
    then:
      verdict: 动态血糖仪测的是组织液，比指尖血慢 5～15 分钟，饭后、运动时和刚戴的第一天差得多些，睡觉压到还会假性偏低。
      next_step: 平时看趋势；报低、报高或和感觉不符时，以指尖血为准，来不及测又像低血糖就先吃糖。
    source: general-medicine
    examples:
      fires: [动态跟指尖血对不上信哪个, 瞬感准不准]
      silent: [家里的血糖仪准不准]

  - id: lore.pump
    title: 泵是什么
    when: 提到 泵是什么
    overrides: [basics.*, illness.*, care.pump*, drug.about, drug.compare*]
    act: Explanation
    then:
      verdict: 胰岛素泵通过皮下软管 24 小时持续输注基础量，吃饭时再按键追加；比用笔打更接近生理分泌，扎针少、调得细。
      next_step: 它费用较高，仍要测血糖，堵管会很快引起酮症；适不适合请内分泌科评估。
    source: general-medicine
    examples:
      fires: [胰岛素泵是啥原理]
      silent: [糖尿病是啥病]

  - id: lore.closed_loop
    title: 人工胰腺
    when: 提到 人工胰腺
    overrides: [basics.*, illness.*, care.pump*]
    act: Explanation
    then:
      verdict: “人工胰腺”是动态血糖仪、胰岛素泵加控制程序，按血糖自动调节胰岛素，主要用于 1 型，能减少高血糖和低血糖。
      next_step: 它不是移植，也不能根治，吃饭多半仍要手动输入；请内分泌科评估。
    source: general-medicine
    examples:
      fires: [人工胰腺是个啥]
      silent: [糖尿病是啥病]

  - id: reading.why.sensor_lag
    title: 动态和指尖差一截
    when: [提到 动态和指尖差一截, 报告 血糖]
    act: Explanation
    then:
      reason: 动态仪测的是组织间液，比指尖血滞后 5～15 分钟，升降快时差得更多；和感觉不符或提示偏低时，以指尖血为准。
    source: general-medicine
    examples:
      fires: [探头上血糖7.0 指尖8.1 信哪个]
      silent: [指尖血糖8.1]

  - id: care.cgm.arrow
    title: 动态血糖的箭头
    when: [提到 疑点动态血糖的箭头]
    fallback: general
    act: Explanation
    then:
      verdict: 箭头表示血糖变化的方向和快慢：平的是稳定，斜的是缓慢升降，竖的是快速升降。箭头朝下且数值已偏低，先测指尖血、备好糖；别只凭箭头加药。
    source: general-medicine
    examples:
      fires: [动态血糖那个箭头朝下啥意思]
      silent: [化验单的箭头是啥]

  - id: care.cgm.itch
    title: 探头处发痒
    when: [提到 疑点探头处发痒]
    unless: [提到 呼吸困难]
    overrides: [symptom.*, drug.may]
    act: Explanation
    then:
      verdict: 贴探头的地方发痒，多是对胶布过敏或出汗闷的。别抓，下次换个部位，洗净晾干再贴；红肿、起疱或流脓就取下探头，去看医生。
    source: general-medicine
    examples:
      fires: [探头贴的地方发痒]
      silent: [探头能戴几天]

  - id: care.cgm.replace
    title: 动态能否代替指尖血
    when: [提到 疑点动态能否代替指尖血]
    fallback: general
    act: Explanation
    then:
      verdict: 动态血糖仪能少扎很多次手指，但不能完全代替：它比指尖血慢 5～15 分钟。报低、报高、变化很快或和感觉不符时，要测指尖血核对。
    source: general-medicine
    examples:
      fires: [动态血糖仪能代替扎手不]
      silent: [红薯能代替米饭不]

  - id: care.cgm.scan
    title: 戴着探头做影像检查
    when: [提到 探头遇检查]
    overrides: [care.cgm]
    act: Explanation
    then:
      verdict: 做磁共振前一般要取下探头，CT、X 光多数型号也要求取下，否则可能损坏或读数不准，以说明书为准。
      next_step: 事先告诉检查人员，尽量约在换探头那天，其间测指尖血。
    source: labels
    examples:
      fires: [贴着瞬感可以做磁共振吗]
      silent: [探头掉了]
