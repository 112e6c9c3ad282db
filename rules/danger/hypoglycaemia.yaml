# A low that is happening now: measured, felt or about to come.
thresholds:
  低血糖界值: {value: 3.9, unit: mmol/L, source: cds-2024#第十七章 低血糖的定义}
  严重低血糖界值: {value: 3.0, unit: mmol/L, source: cds-2024#第十七章 表27}
  非糖尿病低血糖界值: {value: 2.8, unit: mmol/L, source: cds-2020}
  排除低血糖的界值: {value: 5.0, unit: mmol/L, source: kgbot-triage}
  按成人补糖的体重: {value: 50, unit: kg, source: general-medicine}
  读数有效时间: {value: 4, unit: 小时, source: kgbot-triage}

facts:
  低血糖的典型症状:
    when: 正在 心慌、发抖、出汗
    source: cds-2024#第十七章 临床表现
  无糖尿病者的偏低读数:
    for: {读数: 当前的 血糖}
    when: [没有 糖尿病, 读数 >= 非糖尿病低血糖界值]
    unless: [在用 降糖药, 有 低血糖的典型症状]
  测到低血糖:
    for: {读数: 当前的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 读数有效时间]
    unless: 有 无糖尿病者的偏低读数 或 读数 是 动态值 且 有 动态误报
  # Any sweet thing counts as treatment, but only beside a low or its signs.
  已补糖:
    when: 有 吃了甜食
    any: [有 测到低血糖, 刚有过 低血糖, 正在 一过性症状]
  测到血糖不低:
    for: {读数: 当前的 血糖}
    when: [读数 >= 排除低血糖的界值, 读数.几小时前 < 1]
    unless: 有 测到低血糖
  测到血糖没低于界值:
    for: {读数: 当前的 血糖}
    when: [读数 >= 低血糖界值, 读数.几小时前 < 1]
  # A reading from before the signs began says nothing about them.
  读数排除了低血糖:
    when: 有 测到血糖不低
    unless:
      - 提到 心慌、发抖、冷汗 且 新报的血糖.个数 = 0 且 (提到 说是眼下 或 有 刚打过针、追加过胰岛素)
      - 提到 心慌、发抖、冷汗 且 提到 说是眼下 且 有 发来了化验单 且 并非 提到 测量
      - 有 低血糖后又有症状、动态不低却有症状
  动态不低却有症状:
    for: {读数: 当前的 动态值的 血糖}
    when: [读数 >= 低血糖界值, 读数 < 运动前不必加餐的血糖, 读数.几小时前 < 1, 正在 心慌、发抖、冷汗]
    unless: 提到 指尖值
    source: [monitoring-2021#第六章 CGM, kgbot-triage]
  低血糖后又有症状:
    for: {症: 提到的 心慌、发抖、出汗}
    when: [正在 症, 有 这阵的低值]
    unless: 有 新报的血糖
  新报的血糖:
    for: {读数: 报告的 血糖}
    when: 未知 读数.重提
  回升后还难受:
    for: {征: 正在的 症状、说不出的难受、不见好转, 读数: 当前的 血糖}
    when: 征.第几句 >= 读数.第几句
  # The turn that tells of the recovery still asks after the signs; later turns do not.
  症状是回升以前的:
    for: {读数: 当前的 血糖}
    when: [读数 >= 低血糖界值, 已知 读数.之前的低值]
    unless: 有 回升后还难受、血糖急降 或 有 新报的血糖 且 并非 提到 汗退了 或 提到 低血糖发作、老毛病又来、又一次低
    source: kgbot-triage
  像低血糖:
    any:
      - 有 低血糖的典型症状 且 正在 心慌、发抖、出汗、饥饿、头晕、乏力、面色苍白、口唇发麻、眼前发黑 至少 2 项
      - 有 在用易致低血糖的药 且 正在 心慌、发抖、冷汗、面色苍白
      - 有 在用易致低血糖的药 且 正在 出汗、饥饿、头晕、乏力、口唇发麻、眼前发黑、视物模糊、没按时吃饭 至少 2 项 且 正在 一过性症状
      - 怀疑 低血糖 且 正在 一过性症状、说不出的难受
      - 有 刚打过针 且 正在 心慌、发抖、冷汗、面色苍白、眼前发黑
      - 有 刚打过针、没按时吃饭 且 正在 出汗、饥饿、头晕、乏力、口唇发麻、眼前发黑、面色苍白、说不出的难受 至少 2 项
      - 正在 饥饿、冷汗、面色苍白 且 正在 出汗、饥饿、头晕、乏力、口唇发麻、眼前发黑、面色苍白 至少 3 项
      - 提到 说是眼下 且 有 在用易致低血糖的药 且 正在 头晕、眼前发黑、口唇发麻、出汗
      - 正在 冷汗、心慌手抖或冷汗
      - 正在 说慌 且 (有 在用易致低血糖的药、刚打过针 或 提到 低血糖 或 正在 发抖、出汗、饥饿、头晕、乏力、面色苍白)
      - 有 在用易致低血糖的药 且 正在 复视、视物模糊、视野遮挡 且 正在 出汗、饥饿、口唇发麻、发抖
      - 有 在用易致低血糖的药 且 正在 出汗 且 正在 发凉发软
      - 正在 发抖 且 提到 说是眼下、降糖药
      - 提到 低血糖 且 正在 心慌、发抖、面色苍白、眼前发黑
      - 提到 说是眼下 且 正在 出汗、饥饿、头晕、乏力、口唇发麻、眼前发黑、面色苍白 至少 2 项 且 正在 出汗、饥饿、面色苍白
      - 有 已补糖 且 有 不见好转 且 正在 一过性症状、说不出的难受
      - 提到 低血糖 且 正在 老毛病又来
      - 有 反复补糖 且 提到 不见好转 且 提到 血糖、低血糖 且 并非 提到 降不下来、追加过胰岛素 且 并非 报告 血糖
      - 有 血糖急降 且 正在 一过性症状、说不出的难受
      - 有 低血糖后又有症状
    unless: 有 读数排除了低血糖、症状不是眼下的低血糖、症状是回升以前的
    source: [cds-2024#第十七章 临床表现, kgbot-triage]
  症状不是眼下的低血糖:
    any: [提到 一向如此, 提到 另有缘故 且 并非 有 在用易致低血糖的药 且 并非 提到 低血糖 且 并非 正在 饥饿、头晕、冷汗]
    unless: [提到 说是眼下、低血糖发作, 有 刚打过针、没按时吃饭]
  低血糖只是时有:
    for: {低: 有的 低血糖, 旧: 有的 时有的反应}
    when: [低.几小时前 >= 旧.几小时前, 提到 时有的反应 或 并非 提到 低血糖]
  自述低血糖:
    when: 正在 低血糖
    unless: [提到 不是眼下, 有 低血糖只是时有, 有 测到血糖没低于界值, 有 无糖尿病者的偏低读数, 有 泛泛地问低血糖, 有 只是讲低血糖的道理, 有 只是谈到低血糖]
  # The bare word inside an everyday question, with no sign that it is happening.
  只是谈到低血糖:
    when: [提到 低血糖, 有 问的是平常事]
    unless: [提到 低血糖发作、低血糖时的求助、说是眼下、已补糖、刚打过针、没按时吃饭、一过性症状、说不出的难受, 提到 食物, 问 怎么做、哪些]
  泛泛地问低血糖:
    when: [问到 低血糖, 问 为什么、是什么、表现、预防、有无影响、是否严重、能否治好、比较、多少、查什么、注意事项]
    unless: [正在 一过性症状、说不出的难受, 问 怎么办]
  只是讲低血糖的道理:
    when: 提到 说的是道理、一向如此
    unless: [正在 一过性症状 且 并非 有 症状不是眼下的低血糖, 问 怎么办, 提到 低血糖发作]
  这顿饭出了变故:
    when: 提到 提到一顿饭
    any: [正在 事情落空, 提到 有转折 且 提到 饭没下肚]
    unless: 报告 血糖 且 有 测到血糖不低 且 并非 提到 事情落空
  药后没吃上饭:
    when: [有 刚打过针、药已起效, 正在 没按时吃饭、吃不下、呕吐、饭有变故、吃得太少 或 有 这顿饭出了变故]
    any: [涉及 易致低血糖药, 有 1型糖尿病, 已知 胰岛素剂量, 提到 说的是用药]
    unless: 提到 饭已吃好 且 并非 提到 呕吐、吐掉了、吃得太少、这顿还没吃
  眼下低血糖:
    any: 有 测到低血糖、像低血糖、自述低血糖、高读数可能是低血糖
  第二次测到低:
    for: {先: 刚有过的 血糖}
    when: [先 < 低血糖界值, 先 != 血糖, 先.几小时前 < 2]
  第三次测到低:
    for: {先: 刚有过的 血糖, 后: 刚有过的 血糖}
    when: [先 < 后, 后 < 低血糖界值, 先 != 血糖, 后 != 血糖, 先.几小时前 < 2, 后.几小时前 < 2]
  补了两次仍低:
    any:
      - 有 反复补糖
      - 有 已补糖 且 有 测到低血糖 且 有 第三次测到低
      - 有 已补糖 且 有 又补了糖 且 (正在 不见好转 或 提到 持续)
      - 有 已补糖 且 有 又补了糖 且 报告 血糖 且 (提到 说是眼下、测量 或 有 第二次测到低 或 并非 提到 又补了糖)
      - 有 已补糖 且 有 测到低血糖 且 提到 过了很久

tables:
  补糖补到了哪一步:
    gives: 补糖进度
    source: primary-care-2022#第七章 低血糖
    rows:
      - {when: [有 已补糖、说补过糖, 有 第二次测到低 或 提到 复测过], then: '"补过仍低"'}
      - {when: 提到 已补糖, then: '"刚补过"'}
  补糖的办法:
    gives: 补糖
    source: cds-2024#第十七章 要点提示
    rows:
      - {when: 有 是儿童 且 涉及 糖苷酶抑制剂, then: '"按每公斤体重 0.3 克吃葡萄糖（最多 15 克）"', source: [older-adults-2022#十二 低血糖, general-medicine]}
      - {when: 有 是儿童, then: '"按每公斤体重 0.3 克吃葡萄糖，或每公斤喝 3 毫升果汁（最多 15 克、150 毫升）"', source: general-medicine}
      - {when: 涉及 糖苷酶抑制剂, then: '"吃 15 克葡萄糖"', source: [cds-2024#第十七章 要点提示, older-adults-2022#十二 低血糖]}
      - {then: '"吃 15 克葡萄糖，或喝半杯（150 毫升）果汁、含糖饮料"', source: [cds-2024#第十七章 要点提示, general-medicine]}
  孩子有多重:
    gives: 孩子的体重
    source: kgbot
    rows:
      - {when: [有 是儿童, 已知 体重], then: 体重}
      - {when: [有 是儿童, 幼儿体重 >= 年龄 * 2], then: 幼儿体重}
  按体重算糖:
    gives: [孩子的糖克数, 孩子的果汁毫升]
    source: general-medicine
    rows: [{when: 孩子的体重 < 按成人补糖的体重, then: [孩子的体重 * 0.3 取整到 1, 孩子的体重 * 3 取整到 10]}]
  手边的糖:
    gives: 在挑糖
    source: kgbot
    rows: [{when: [提到 问用哪种糖, 并非 提到 坚果], unless: 涉及 糖苷酶抑制剂, then: '"是"'}]
  是不是孩子:
    gives: [患儿, 加餐的碳水]
    source: general-medicine
    rows:
      - {when: [有 是儿童, 体重 < 按成人补糖的体重 或 未知 体重], then: ['"是"', '"10～15 克"']}
      - {when: 有 是儿童, then: ['"是"', '"15～30 克"']}
      - {then: ['"否"', '"15～30 克"']}
  # For replies that name the sugar only in passing.
  补糖的简短说法:
    gives: 简说补糖
    source: primary-care-2022#第七章 低血糖
    rows:
      - {when: 有 是儿童, then: '"按每公斤体重 0.3 克吃葡萄糖（最多 15 克）"', source: general-medicine}
      - {when: 涉及 糖苷酶抑制剂, then: '"吃 15 克葡萄糖"', source: [cds-2024#第十七章 要点提示, older-adults-2022#十二 低血糖]}
      - {then: '"吃 15 克糖"'}

vetoes:
  孩子补糖不按成人的量:
    when: [有 眼下低血糖, 有 是儿童]
    forbids: calc.sugar_cubes
  低血糖时不讲平时的饮食和运动:
    when: 有 眼下低血糖
    forbids: [food.*, diet.*, exercise.*, reading.*]

rules:
  - id: danger.hypo.treat
    title: 血糖低，先补糖
    for: {读数: 当前的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 读数有效时间]
    unless: 有 无糖尿病者的偏低读数 或 读数 是 动态值 且 有 动态误报
    urgency: act_now
    about: 低血糖
    involves: 经口
    slots: {饮食.饮食名: 葡萄糖, 饮食.饮食量: 15克}
    then:
      first_aid: >-
        血糖 {{ 读数 }} {% if 读数.原单位 == "mg/dL" %}mmol/L（已换算）{% endif %}{% if 补糖进度 == "补过仍低" %}仍是低血糖，还没纠正。人清醒、能吞咽，就马上再{{
        补糖 }}，15 分钟后再测。{% else %}是低血糖。人清醒、能吞咽，就马上{{ 补糖 }}，15 分钟后再测，仍低于 {{ 低血糖界值 }} 就再吃一次。{% endif %}
      reason: '{% if 补糖进度 == "刚补过" %}测完刚吃过糖的，不够这个量就补足，从吃下算起 15 分钟。{% endif %}'
      next_step: 补两次还不回升就打 120；叫不醒或抽搐时不要喂东西，直接打 120。
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires:
        - 夜里3个手抖
        - 刚测血糖3.8
        - 血糖3.2 汗下去了 还是手抖
        - 现在3.2吃了糖
        - 吃格列美脲 早上3.5吃了糖
        - 血糖3.0 要不喝点可乐好了
        - 动态2.8 早上指尖5.6
        - {turns: [刚才3.2 吃了三块糖, 过了15分钟 现在3.5], says: [还没纠正, 再吃, "120"]}
        - 我没有糖尿病，刚测血糖2.7
        - 三小时前测的血糖3.2
        - {turns: 刚测的血糖3.2, says: [15 克, 果汁]}
        - [我在打胰岛素, 现在只有三点五]
        - {turns: 仪器上是54mg/dl, says: 血糖 3 mmol/L}
        - 测了两遍都显示LO
        - 没有数 就两个字母LO
        - 指头血二点八
        - bg 3.1
        - 喝了糖水 从2.9到3.3
        - 早上还有7.5 这会儿掉到3.6了
        - [空腹6.2, 看错了 是2.6]
        - 血糖3.8
        - 培训时同事说自己难受 测了3.1
      silent:
        - 同时测的两个血糖
        - 有天夜里起来，测了血糖3.4
        - 服糖后3小时血糖3.5参考范围3.9-6.1
        - 昨天去跑步，就低血糖了3.4
        - 夜里两个脚底发麻
        - 血糖试纸每条2.6
        - 停车费3.5
        - 一天喝2.5升水
        - 饭前打了3个
        - 二甲双胍一次0.5 一天3次
        - 为啥血糖低于3.0就要告诉医生
        - 上个月有一次血糖3.2
        - 血钾3.2
        - 血糖仪3.5折
        - 血糖仪跟医院差1.2
        - 白细胞3.2
        - 血糖3.9
        - 比昨天低了2.5
        - 夜里3点15起来测血糖
        - 刚才3.4 喝了果汁 现在5.8
        - [血糖3.5, 打错了 是5.3]

  - id: danger.hypo.maybe
    title: 读数跨着低血糖界值
    for: {读数: 当前的 血糖}
    when: [可能 读数 < 低血糖界值, 可能 读数 >= 低血糖界值, 读数.几小时前 < 读数有效时间]
    unless: 有 测到低血糖、无糖尿病者的偏低读数
    urgency: act_now
    about: 低血糖
    involves: 经口
    overrides: [danger.hypo.signs, danger.hypo.told]
    then:
      first_aid: 血糖 {{ 读数 }} 可能已经是低血糖。如果低于 {{ 低血糖界值 }}，或有心慌、手抖、出汗，人清醒就马上{{ 补糖 }}，15 分钟后再测。
      next_step: 补两次还不回升就打 120；叫不醒或抽搐时不要喂东西，直接打 120。
      question: 现在具体是多少？
    asks: 血糖
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires: [血糖3点多, 测出来不到4]
      silent: [糖妈早上没吃饭测几点几算合格, 测血糖最佳时间是几点, 血糖8点多, 血糖不到7, 下午3点多吃的饭]

  - id: danger.hypo.signs
    title: 有低血糖的症状，没有读数也先补糖
    when: [有 眼下低血糖, 有 像低血糖]
    unless: 有 测到低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    overrides: danger.hypo.told
    then:
      first_aid: 这可能是低血糖。先坐下，能测就马上测血糖；低于 {{ 低血糖界值 }} 或没法测，人清醒就马上{{ 补糖 }}，15 分钟后再测。
      next_step: 血糖不低却还是难受，或补糖两次不见好，就打 120；叫不醒时不要喂东西。
    source: [primary-care-2022#第七章 低血糖, cds-2020, kgbot-triage]
    examples:
      fires: [[血糖3.3, 喝了果汁 5.5了, 又开始手抖了], 心慌手抖 我先吃块糖好了, 刚查出糖尿病 打了胰岛素 好慌,
        "空腹血糖 8.2 3.9-6.1\n肌酐 88 57-97\n现在心慌手抖", 打着胰岛素 没吃就心慌, 突然心慌 手也抖, 打完针看说明书忽然眼前发黑, 突然眼前发黑心跳得厉害 晚饭前打了12个, [我打胰岛素, 这会儿直冒虚汗], [血糖15 打了门冬, 现在手抖心慌], 吃着格列齐特 现在又饿又晕, 针打完了 腿像踩棉花 一身水]
      silent: [{turns: 刚查出糖尿病好慌, never: 心内科}, 没出冷汗, 不心慌也不手抖, 心慌手抖 刚测血糖8.5, 低血糖是不是会心慌手抖, 跑完步出汗多, 一着急就心慌出汗 好多年了, 这几个月，不想吃饭，乏力，胃里不舒服]

  - id: danger.hypo.told
    title: 自己说正在低血糖
    when: [有 眼下低血糖, 有 自述低血糖]
    unless: 有 测到低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      first_aid: 低血糖时，人清醒、能吞咽，就马上{{ 补糖 }}，15 分钟后测血糖，低于 {{ 低血糖界值 }} 就再吃一次。
      next_step: 补两次还不回升就打 120；叫不醒或抽搐时不要喂东西，直接打 120。
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires: [我低血糖有多危险, 我现在低血糖，伤身吗, 有点难受，低血糖有多危险, 我好像低血糖了, 老伴血糖有点低 吃点什么, 今天中午，吃少了出现低血糖, 昨晚去跑步，现在就低血糖了, [偶尔会手抖。咋回事？觉得是低血糖反应, 我低血糖了]]
      silent: [这个新药还会低血糖不, 怎么才能不再半夜低血糖, 低血糖有多危险, 低血糖到底有多伤身, 低血糖伤身吗, 低血糖伤不伤脑子, 低血糖的坏处, 低血糖是否会发展为糖尿病, 反应性低血糖含义, 血糖仪提示低温, 我最近低血糖了几回, 怎么预防低血糖, 我从来没有低血糖, 去年低血糖过一回, 怎样降低血糖, 低血糖影响考驾照吗, 少吃点就会出现低血糖，体重怎么减, 偶尔会手抖。咋回事？觉得是低血糖反应]

  - id: danger.hypo.falling
    title: 血糖接近低线，还在很快地降
    for: {读数: 当前的 血糖}
    when: [读数 < 排除低血糖的界值, 读数.几小时前 < 1, 有 血糖急降]
    unless: 有 眼下低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      first_aid: 血糖 {{ 读数 }} 还在往下掉，可能很快就是低血糖。停下手里的事，{% if 患儿 == "否" %}别开车，{% endif %}现在就{{ 补糖 }}，15 分钟后测指尖血糖。
      next_step: 补两次还不回升就打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血糖4.3 箭头朝下]
      silent: [血糖9.3 箭头朝下]

  - id: danger.hypo.acarbose
    title: 吃阿卡波糖类的人低血糖，必须用葡萄糖
    for: {药: 涉及的 糖苷酶抑制剂}
    when: 有 眼下低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      caution: 在吃{{ 药 }}，要用葡萄糖片或葡萄糖水，没有就用蜂蜜；馒头、饼干和白糖起效太慢，手边只有这些就先吃下，同时叫人送葡萄糖来。
    source: [older-adults-2022#十二 低血糖, labels-copy]
    examples:
      fires: [{turns: [我吃拜唐苹, 血糖3.3], says: 葡萄糖片, never: 果汁}]
      silent: [血糖3.3, 我吃拜唐苹 血糖6.3]

  - id: danger.hypo.slow_food
    title: 油脂多的食物纠正不了低血糖
    when: [有 眼下低血糖, 提到 巧克力、黑巧克力、坚果、问用哪种糖 或 有 补的是慢糖]
    unless: 涉及 糖苷酶抑制剂 且 并非 提到 巧克力、黑巧克力、坚果
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      caution: >-
        {% if 在挑糖 %}白糖、蜂蜜都行，{% if 患儿 == "否" %}一汤匙{% endif %}化水喝最快；蛋糕、饼干、牛奶和{% endif %}巧克力{% if 在挑糖 %}升糖慢，没有别的才先吃{% else
        %}、坚果、蛋糕和牛奶升糖慢，无糖饮料不升糖；实在没有别的才先吃巧克力{% endif %}，同时请人去找糖。
    source: general-medicine
    examples:
      fires: [血糖3.2 吃核桃行吗, {turns: [血糖3.3 吃了两块黑巧克力, 一刻钟了 3.4], says: 巧克力}, {turns: [血糖3.2, 家里只有白糖和蛋糕 吃哪个], says: 化水}]
      silent: [血糖6.2 吃核桃行吗]

  - id: danger.hypo.relapse
    title: 磺脲类和长效胰岛素引起的低血糖会反复
    for: {药: 在用的 磺脲类、基础胰岛素}
    when: 有 眼下低血糖
    urgency: act_now
    about: 低血糖
    then:
      caution: >-
        {{ 药 }}作用时间长，低血糖会反复：{% if 去医院的理由 %}补完糖今天就去医院{% else %}今天就联系医生{% endif %}，{%
        if 在用的磺脲 %}下一次的这种药等医生发话再吃，{% endif %}之后一两天勤测血糖，身边要有人。
    source: [older-adults-2022#十二 低血糖, cds-2020]
    examples:
      fires: [吃了消渴丸 血糖3.1]
      silent: [吃二甲双胍 血糖3.6]

  - id: danger.hypo.sensor
    title: 只有动态报低，还没测指尖血
    for: {读数: 当前的 动态值的 血糖}
    when: [读数 < 低血糖界值, 有 测到低血糖, 有 压着探头、低了没感觉]
    unless: 提到 指尖值
    urgency: act_now
    about: 低血糖
    then:
      caution: 探头被压会假性偏低：血糖仪就在手边的，先测指尖血，以它为准；不能马上测就照样补糖。
    source: [monitoring-2021#第六章 CGM, general-medicine]
    examples:
      fires: [动态报警2.9 可能压到探头了]
      silent: [动态2.9 指尖3.1 没啥感觉]

  - id: danger.hypo.sensor_lags
    title: 动态不低，人却有低血糖的症状
    when: [有 眼下低血糖, 有 动态不低却有症状]
    urgency: act_now
    about: 低血糖
    then:
      caution: 先信自己的感觉：动态比血里的糖慢 5～15 分钟，降得快时会显得偏高，要测指尖血，以它为准。
    source: [monitoring-2021#第六章 CGM, general-medicine]
    examples:
      fires: [1型 动态显示5.9 可我手抖出汗]
      silent: [1型 动态显示5.9, 动态12.5 手抖]

  - id: danger.hypo.very_low
    title: 低于 3.0 要告诉医生
    for: {读数: 当前的 血糖}
    when: [读数 < 严重低血糖界值, 有 测到低血糖]
    unless: 在用 磺脲类、基础胰岛素
    urgency: act_now
    about: 低血糖
    then:
      caution: 这已经很低了，身边要有人；回升以后今天也要联系医生。
    source: [cds-2024#第十七章 低血糖的治疗, kgbot-triage]
    examples:
      fires: [血糖2.7]
      silent: [血糖3.5]

  - id: danger.hypo.child
    title: 孩子低血糖要有大人守着
    when: [有 眼下低血糖 或 有 血糖急降 且 此刻血糖 < 排除低血糖的界值, 有 是儿童]
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      caution: >-
        {% if 孩子的糖克数 %}孩子 {{ 孩子的体重 }} 公斤，一次就是 {{ 孩子的糖克数 }} 克葡萄糖{% if not 只能用葡萄糖 %}或 {{ 孩子的果汁毫升 }} 毫升果汁{% endif %}；大人要守在旁边。{%
        elif 体重 %}这个体重一次给足 15 克；大人要守在旁边。{% else %}大人要守在旁边；不知道体重，幼儿先给 5 克，小学生 10 克，再大的 15 克。{% endif %}
    source: general-medicine
    examples:
      fires:
        - {turns: [女儿9岁 1型 28公斤, 动态4.3 两个箭头往下], says: [8 克, 80 毫升], never: 开车}
        - {turns: [儿子6岁 1型 40斤, 血糖3.3], says: [6 克, 60 毫升]}
        - {turns: 女儿5岁 血糖3.3, says: 每公斤, never: 吃 15 克}
        - {turns: 儿子9岁 吃着阿卡波糖 血糖3.3, says: 每公斤, never: [吃 15 克, 果汁]}
      silent: [女儿35岁 血糖3.3]

  - id: danger.hypo.driving
    title: 低血糖时不能开车
    when: [有 眼下低血糖, 涉及 正在开车]
    urgency: act_now
    about: 开车
    act: AdviceNot
    then:
      first_aid: 不要开车，正在开就马上靠边停车；{% if 今天不开的理由 %}血糖回升了今天也别再开。{% else %}血糖回到 5 以上再等 45 分钟才能开。{% endif %}
    source: dvla-2019
    examples:
      fires: [开着车呢 血糖3.5]
      silent: [开车前血糖6.5]

  - id: danger.hypo.height
    title: 低血糖时离开高处和机器
    when: [有 眼下低血糖, 涉及 高处或机器]
    urgency: act_now
    about: 低血糖
    then:
      caution: 在高处或机器旁的，先停机、就地坐稳，叫人来帮，缓过来再下来。
    source: general-medicine
    examples:
      fires: [在脚手架上 心慌手抖 测了3.4]
      silent: [我是架子工 血糖6.5]

  - id: danger.hypo.persisting
    title: 补糖后仍不回升，或人越来越差
    when: 有 眼下低血糖
    any: [有 补了两次仍低, 有 已补糖 且 有 加重的 乏力, 正在 嗜睡、不能吞咽、进不了水, 有 已补糖 且 正在 呕吐]
    urgency: emergency
    about: 低血糖
    overrides: [danger.hypo.*, danger.ill.*]
    then:
      first_aid: 马上打 120。这样的低血糖在家纠正不了。等车时，人清醒、能吞咽才继续喂葡萄糖或糖水；迷糊或咽不下就不要喂，让人侧躺。不要睡觉{% if 患儿 == "否" %}、走动或开车{% else %}或走动{% endif %}。
      caution: 身边不要离人，把用的降糖药告诉急救人员。
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires: [喝了三次白糖水血糖还是2.9, 喝了三次芒果汁血糖还是2.9, 吃了三次薄荷糖血糖还是2.9, 果汁喝了三次 血糖还是3.0, 低血糖 果汁喝了三杯 一点没变, 喝了三罐可乐 血糖还是2.4, 血糖2.8 吃什么吐什么, [血糖2.5, 吃了糖 现在3.0, 又吃了 现在2.8], [血糖2.9, 喝了果汁 血糖3.1, 喝了可乐 血糖3.3]]
      silent: [喝了果汁 血糖3.4, 果汁喝了两次 现在6.5, [血糖2.5, 吃了糖 现在3.0], [血糖2.5, 吃了糖 现在3.0, 又吃了 现在5.2]]

  - id: danger.hypo.recurring
    title: 吃磺脲类的人一天里反复低血糖
    for: {药: 在用的 磺脲类}
    when: [有 眼下低血糖, 正在 低了又低 或 有 一天里再次低血糖]
    unless: 有 不能经口、补了两次仍低
    urgency: emergency
    about: 低血糖
    overrides: [danger.hypo.*, danger.ill.*]
    then:
      first_aid: 马上打 120 或去急诊。{{ 药 }}的药效还在，补了糖也会再掉下去，需要输葡萄糖和留院观察。人清醒、能吞咽就先{{ 补糖 }}；迷糊了不要喂。
      caution: 身边不要离人，不要睡觉或开车；带上药盒，下一次的药先问医生。
    source: [older-adults-2022#十二 低血糖, general-medicine, kgbot-triage]
    examples:
      fires: [吃格列齐特 中午低过一次 现在又3.0, [吃格列美脲 血糖3.1, 现在5.8, 血糖3.3], 吃消渴丸 今天已经低血糖三次了, 我妈吃格列美脲 喝了糖水升上来又掉到3.1]
      silent: [吃格列美脲 这个月低血糖了三次, 吃格列美脲 血糖3.1]

  - id: danger.hypo.sight
    title: 像低血糖，又突然看东西异常
    when: [有 眼下低血糖, 有 在用易致低血糖的药, 正在 突然的 复视 或 正在 视野遮挡]
    urgency: emergency
    about: 低血糖
    involves: 经口
    overrides: [danger.hypo.signs, danger.hypo.told, danger.eye.sight]
    then:
      first_aid: 低血糖也会让人看东西异常。马上测血糖；低于 {{ 低血糖界值 }} 或没法测，人清醒就{{ 补糖 }}，15 分钟后再测。
      next_step: 血糖不低、补糖后眼睛没恢复，或有嘴歪、一侧没劲，可能是中风或眼底急症，马上打 120 去急诊。
    source: [primary-care-2022#第七章 低血糖, cds-2024#第十四章 视网膜病变, general-medicine, kgbot-triage]
    examples:
      fires: [[我打胰岛素, 突然看人是重影 又饿又出汗]]
      silent: [突然看人是重影]

  - id: danger.hypo.no_meal
    title: 打了餐时胰岛素却没吃上饭
    when: 有 药后没吃上饭
    unless: [有 眼下低血糖, 提到 要做手术 且 提到 照医嘱]
    urgency: act_now
    involves: 经口
    overrides: danger.avoid.fasting_low
    then:
      first_aid: 用了胰岛素或促泌药却没吃上饭，很容易低血糖。别等了，现在就先吃点饼干、面包或喝杯果汁，再测个血糖。
      next_step: 之后 4 小时内每半小时到一小时测一次{% if 患儿 == "否" %}，先别开车{% endif %}；心慌、手抖、出汗就马上{{ 简说补糖 }}。吃不进或吐个不停，马上去急诊。
    source: [cds-2024#第十七章 危险因素, general-medicine, kgbot-triage]
    examples:
      fires: [诺和锐打完了 饭还没好, bolus了8u dinner还没来, 打完餐前针 到现在俩小时没吃, [刚打了10个单位, 有急事没顾上吃饭], [优泌乐已经打了, 才想起要禁食]]
      silent: [诺和锐打完多久吃饭, 今天没吃早饭]
