# A reading in the hands of someone who doses their own insulin. No rule here names a dose.
thresholds:
  指尖血排除低血糖的界值: {value: 4.4, unit: mmol/L, source: kgbot-triage}
  运动前不必加餐的血糖: {value: 7.0, unit: mmol/L, source: general-medicine}
  易低时不必加餐的血糖: {value: 8.3, unit: mmol/L, source: general-medicine}
  要考虑纠正的血糖: {value: 10, unit: mmol/L, source: general-medicine}

facts:
  按1型对待:
    any: [有 离不开胰岛素、用着泵]
  用着胰岛素:
    any: [有 按1型对待、会算碳水、上一针还在起效, 在用 胰岛素]
  自己调胰岛素:
    any: [有 按1型对待、会算碳水, 已知 活性胰岛素量, 有 用着胰岛素 且 提到 趋势箭头]
  # A finger-prick taken after the sensor's low, or set beside it, with no sign and no sugar.
  动态误报过:
    for: {动: 有过的 动态值的 血糖, 指: 有过的 指尖值的 血糖}
    when:
      - 动 < 低血糖界值
      - 指 >= 指尖血排除低血糖的界值
      - 指.几小时前 <= 动.几小时前
      - 动.几小时前 - 指.几小时前 < 0.5
      - 指.次序 > 动.次序 或 有 两种测法对照
    unless: 有 低血糖的典型症状、说补过糖、吃了甜食、血糖急降 或 正在 头晕、饥饿、意识障碍
    source: [monitoring-2021#第六章 CGM, kgbot-triage]
  # Only until the next reading.
  动态误报:
    for: {指: 当前的 指尖值的 血糖}
    when: [指 >= 指尖血排除低血糖的界值, 有 动态误报过]
  这次报的血糖:
    for: {读数: 报告的 血糖}
  两种测法都报了:
    for: {动: 报告的 动态值的 血糖, 指: 报告的 指尖值的 血糖}
    when: 动 >= 低血糖界值
  只说动态报低:
    for: {指: 报告的 指尖值的 血糖}
    when: [提到 动态报了低、压着探头, 指 >= 指尖血排除低血糖的界值]
  说的是运动后:
    any: [提到 刚运动完, 提到 运动前后 且 并非 提到 将要运动, 提到 运动了一场 且 并非 提到 将要运动, 提到 说打完了 且 有 将要运动]
  今天运动过:
    any: [有 运动过、说的是运动后, 有 将要运动 且 提到 运动锻炼、睡前]
  正要去运动:
    for: {打算: 有的 将要运动}
    any: [提到 将要运动, 打算.几小时前 < 1 且 提到 问要不要吃、趋势箭头]
  有具体场合:
    when: [有 用着胰岛素、动态误报 或 提到 测法, 已知 场合, 场合 != "另有规则"]
  只是短暂摘泵:
    when: [提到 问摘泵, 并非 提到 摘很久]
  # Holding the question as evidence lets a comment take it for its own.
  就此发问:
    when: [问 提问, 并非 问到 食物]
  差点低过:
    when: 险些低的值.最低 < 指尖血排除低血糖的界值

tables:
  睡前加餐的例子:
    gives: 睡前吃的
    source: general-medicine
    rows:
      - {when: 加餐的碳水 = "10～15 克", then: '"一杯牛奶或一片面包"'}
      - {then: '"一杯牛奶加两三片饼干"'}
  是不是下水:
    gives: 要游泳
    source: kgbot
    rows: [{when: 涉及 要下水, then: '"是"'}]
  长时间运动带什么:
    gives: 久动的准备
    source: general-medicine
    rows:
      - when: 涉及 要动很久
        then: '"要动几个小时，葡萄糖片和干粮按每小时 30～60 克碳水备，再多带一份；带上血糖仪、水、胰岛素和备用针头。当天的胰岛素常要减，事先请医生定，基础的不能停。"'
  是不是刚补糖防低:
    gives: 防低之后
    source: kgbot
    rows: [{when: 有 刚防住一次低, then: '"是"'}]
  是不是1型:
    gives: 是1型
    source: kgbot
    rows: [{when: 有 按1型对待, then: '"是"'}]
  是不是戴泵:
    gives: 戴着泵
    source: kgbot
    rows: [{when: 有 用着泵, then: '"是"'}]
  刚测的血糖:
    gives: 此刻血糖
    source: kgbot
    rows: [{when: 血糖.几小时前 < 1, then: 血糖}]
  箭头的走向:
    gives: 走向
    source: general-medicine
    rows:
      - {when: [提到 箭头朝下, 提到 箭头很陡], then: '"快速下降"'}
      - {when: 提到 箭头朝下 或 有 血糖急降 且 并非 报告 血糖, then: '"下降"'}
      - {when: 提到 箭头朝上, then: '"上升"'}
      - {when: 提到 箭头平, then: '"平稳"'}
  血糖在不在降:
    gives: 还在降
    source: general-medicine
    rows: [{when: 走向 = "下降" 或 走向 = "快速下降", then: '"是"'}]
  体内还有没有胰岛素:
    gives: 药效未过
    source: general-medicine
    rows:
      - {when: 活性胰岛素量 = 0, then: '"否"'}
      - {when: 有 上一针还在起效, then: '"是"'}
      - {then: '"否"'}
  夜里为什么容易低:
    gives: 夜里易低
    source: [cds-2024#第十七章 危险因素, general-medicine]
    rows:
      - {when: [有 今天运动过, 有 喝过酒], then: '"今天又运动又喝了酒"'}
      - {when: [有 今天运动过, 有 今天低过、差点低过], then: '"今天运动过，血糖又往下掉过一次"'}
      - {when: 有 今天运动过, then: '"运动后十几个小时肌肉还在吸收糖"'}
      - {when: 有 喝过酒, then: '"酒精会让肝脏十几个小时放不出糖"'}
      - {when: 药效未过 = "是", then: '"体内的活性胰岛素还在起作用"'}
      - {when: [有 刚打过针, 血糖 < 睡前加餐线], then: '"刚打的胰岛素还会让血糖往下走"'}
      - {when: 已知 还在降, then: '"血糖还在下降"'}
      - {when: 有 今天低过, then: '"今天已经低过一次"'}
      - {when: 有 差点低过, then: '"今天差点低过"'}
  动态是不是报了低:
    gives: 动态的低值
    source: kgbot
    rows: [{when: 有 动态误报、只说动态报低, then: '"是"'}]
  前后有没有运动:
    gives: 前后有运动
    source: cds-2024#第八章
    rows: [{when: 有 将要运动、运动过, then: '"是"'}]
  运动前测没测:
    gives: 运动前的血糖
    source: kgbot
    rows: [{when: 报告 血糖 或 提到 问要不要吃、趋势箭头, then: 此刻血糖}]
  要不要先吃糖:
    gives: 该先吃糖
    source: general-medicine
    rows:
      - when: 走向 = "快速下降" 且 血糖 < 易低时不必加餐的血糖 或 (已知 还在降 或 药效未过 = "是" 且 并非 提到 箭头朝上) 且 血糖 < 运动前不必加餐的血糖
        then: '"是"'
      - {when: [血糖 < 指尖血排除低血糖的界值, 并非 提到 箭头朝上], then: '"是"'}
  基础量怎么说:
    gives: 问到基础量
    source: general-medicine
    rows:
      - when: [提到 问基础量, 有 用着泵]
        then: '"运动前一两个小时起和运动当晚调低临时基础率是常用的办法，调多少、调多久按和医生商定的方案，不要长时间停泵。"'
      - {when: 提到 问基础量, then: '"长效胰岛素不能停，减不减、减多少按和医生商定的方案；没商定过就打之前问医生，同时靠加餐和多测来防。"'}
  1型偏高先查什么:
    for: 读数
    gives: 一型的查法
    source: general-medicine
    rows:
      - {when: 读数 是 空腹, then: '"空腹高可能是基础量不够、黎明现象，也可能是夜里低过，加测睡前和凌晨 3 点才分得清。"'}
      - {when: 有 用着泵, then: '"先想想碳水是不是估少了、大剂量是不是打晚或漏了，再看管路和针头。"'}
      - {then: '"先想想碳水是不是估少了、餐时针是不是打晚或漏了，注射处有没有硬结。"'}
  睡前低于多少要加餐:
    gives: 今晚的加餐线
    source: general-medicine
    rows:
      - {when: 有 喝过酒 或 已知 还在降, then: 要考虑纠正的血糖}
      - {when: 已知 夜里易低, then: 易低时不必加餐的血糖}
      - {when: 睡前下限 > 睡前加餐线, then: 睡前下限}
      - {then: 睡前加餐线}
  # The first row that fits says which rule below speaks.
  用胰岛素的场合:
    gives: 场合
    source: kgbot
    rows:
      - {when: [有 动态误报、只说动态报低、两种测法都报了, 报告 血糖 或 提到 问要不要吃、压着探头], then: '"核对动态"'}
      - {when: 有 眼下低血糖 或 有 低血糖已过去 且 并非 提到 睡前、将要运动 且 (报告 血糖 或 提到 低血糖、问要不要补针、问下一次用药), then: '"另有规则"'}
      - {when: 这次报的血糖.个数 >= 3, then: '"另有规则"'}
      - {when: [有 刚防住一次低, 有 用着胰岛素, 并非 提到 睡前、要睡了、将要运动], then: '"箭头"'}
      - {when: [有 用着泵, 有 只是短暂摘泵], then: '"摘泵"'}
      - {when: [有 自己调胰岛素, 提到 问这一针打多少], then: '"算剂量"'}
      - {when: [有 自己调胰岛素, 提到 睡前、要睡了, 报告 血糖 且 并非 提到 空腹、餐后、夜间 或 血糖 是 睡前 或 提到 问要不要吃、问基础量], then: '"睡前"'}
      - {when: [有 自己调胰岛素, 有 说的是运动后, 并非 提到 运动到一半, 报告 血糖 或 提到 问要不要补针、问会不会低、问基础量、问要不要吃、高血糖], then: '"运动后"'}
      - {when: [有 自己调胰岛素, 有 正要去运动 或 有 将要运动 且 提到 问基础量 或 提到 运动项目 且 (提到 问基础量、问要不要吃 或 报告 血糖 且 问 能否)], then: '"运动前"'}
      - {when: [有 自己调胰岛素, 有 油腻的一餐, 血糖 > 要考虑纠正的血糖 且 报告 血糖 或 提到 油腻的一餐 且 提到 高血糖、胰岛素、血糖], then: '"油腻"'}
      - {when: [有 用着胰岛素, 提到 问要不要补针, 有 自己调胰岛素、上一针还在起效, 并非 提到 漏了药], then: '"补针"'}
      - {when: [报告 血糖, 已知 走向, 有 用着胰岛素 或 提到 动态值], then: '"箭头"'}
      - {when: [报告 血糖, 有 自己调胰岛素, 提到 上一针还在起效, 药效未过 = "是"], then: '"箭头"'}

vetoes:
  运动后的饿不当作症状来查:
    when: [有 有具体场合, 提到 饥饿, 报告 血糖]
    forbids: symptom.watch.mild
  问补不补糖不是问平时能不能吃:
    when: [有 有具体场合, 场合 = "核对动态" 或 有 刚防住一次低]
    forbids: [food.*, diet.*]
  有具体场合时不作一般的评语:
    when: 有 有具体场合
    forbids:
      [reading.*, figure.unclear, 鼓励运动, exercise.activity.*, exercise.topic.*, exercise.daily.*, exercise.avoid.high, exercise.avoid.low_start,
      care.pump*, lore.pump, type1.high, food.meal.item, illness.low.night, drug.chat.adjust, drug.cautions, drug.basal_time]
  短暂摘泵不是停胰岛素:
    when: 有 只是短暂摘泵
    forbids: [danger.insulin.dependent, danger.insulin.pause_hinted, danger.insulin.stopping]
  每餐的剂量不必去门诊问:
    when: [有 有具体场合, 提到 问这一针打多少、问要不要补针、问基础量]
    forbids: danger.dose.request
  1型的高血糖不说两遍:
    when: [有 按1型对待, 报告 血糖, 血糖 > 空腹上限]
    forbids: [reading.pattern.after_meals, reading.pattern.fasting_high]
  1型不套用2型的办法:
    when: 有 按1型对待
    forbids: [reading.advice, reading.advice.fasting, reading.advice.after_meal]

rules:
  - id: type1.sensor
    title: 动态血糖和指尖血对不上
    when: [提到 问要不要吃 且 问到 食物 且 问 提问 或 有 就此发问 或 报告 血糖 或 提到 问要不要吃, 场合 = "核对动态"]
    answers: [提问]
    act: Explanation
    then:
      verdict: >-
        以指尖血为准{% if 动态的低值 %}：指尖血不低，人也没有不舒服，就不是低血糖，不用补糖，也不用喝果汁{% endif %}。
      reason: >-
        {% if 动态的低值 %}探头被压住时局部血流变少，读数会假性偏低，睡觉时最常见；刚戴的第一天也容易偏低。{% else
        %}动态测的是组织液，比指尖血慢 5～15 分钟，饭后、运动时和刚戴的第一天差得更多。{% endif %}
      next_step: >-
        {% if 动态的低值 %}换个姿势别压着探头，15～30 分钟后再看；还报低，或有心慌、手抖、出汗，就再测指尖血，低于 {{ 低血糖界值 }} 马上补糖。{% else
        %}要补针或补糖，先洗手测指尖血；血糖平稳时还总差两成以上，就按说明书校准或换探头。{% endif %}
    source: [monitoring-2021#第六章 CGM, general-medicine]
    examples:
      fires:
        - {turns: [我1型 戴动态, 动态报警2.9 但我没啥感觉 侧着睡压到探头了 指尖5.8], says: 不用补糖}
        - {turns: [女儿9岁 1型, 动态报警3.1 我扎了手指是6.8 要叫起来喝果汁吗], says: 不用喝果汁, never: [回答不了, 膳食纤维]}
        - {turns: [瞬感显示3.1, 扎手指6.0], says: 假性偏低}
        - {turns: 指尖血6.2 可探头只有3.3 信哪个, says: 不用补糖}
        - {turns: 1型 动态9.8 指尖7.6 哪个准, says: 组织液, never: 不用补糖}
      silent:
        - {turns: 动态2.9 指尖3.4, urgency: act_now}
        - {turns: 睡前指尖7.0 半夜动态2.9, urgency: act_now}
        - {turns: 动态3.0 指尖4.6 心慌手抖, urgency: act_now}
        - {turns: [动态2.9 指尖5.8, 现在动态2.7], urgency: act_now}

  - id: type1.spoiled
    title: 离不开胰岛素的人疑心手里的药失效了
    when: [提到 疑心胰岛素失效, 有 按1型对待]
    urgency: see_doctor
    answers: [提问]
    act: AdviceNot
    then:
      verdict: 拿不准就别再用这一支，换一支新的、保存得当的，按平时的量用，不要加量，也不能停。
      reason: 冻过、晒过、过期、开封太久，或药液变色、结块，都可能失效；{% if 戴着泵 %}管路堵了、针头脱出{% else %}针头堵了、打在硬结上{% endif %}或生病，血糖也会降不下来。
      next_step: 现在测血糖，达到 {{ 查酮体界值 }} 就测酮体。换了仍不降、酮体升高或手边没有新的，马上联系医生或去医院；有呕吐、腹痛、呼吸深快就打 120。
    source: [general-medicine, type1-2021#第四章 酮体监测, kgbot-triage]
    examples:
      fires: [{turns: [1型, 是不是胰岛素失效了], says: [换一支, 酮体], never: 续上}, 一型 血糖一直高 胰岛素是不是晒坏了]
      silent: [{turns: 1型 胰岛素冻坏了, urgency: act_now}]

  - id: type1.pump_off
    title: 运动或洗澡时摘泵
    when: [有 就此发问 或 提到 问摘泵, 提到 问摘泵, 场合 = "摘泵"]
    answers: [提问]
    act: Advice
    then:
      verdict: 打球、游泳、洗澡时可以把泵分离下来，一次别超过 1 小时。
      reason: 泵里只有速效胰岛素，断开就没有基础量，两三个小时就可能出酮体；想长时间不戴，要先请医生换成笔注射。
      caution: "{% if 问到基础量 %}{{ 问到基础量 }}{% endif %}"
      next_step: 时间更长就每小时接回去一次，摘之前、中途和接回后都测血糖；缺的基础量补不补，按和医生商定的办法。血糖达到 {{ 查酮体界值 }} 就测酮体，先别再摘。
    source: [general-medicine, type1-2021#第四章 酮体监测]
    examples:
      fires: [{turns: 胰岛素泵运动时可以摘下来吗 能摘多久, says: [1 小时, 酮体], never: "150"}, [1型 戴泵, 游泳要不要摘泵], [1型 泵, 游泳一个半小时 泵摘了行不行]]
      silent: [{turns: 泵摘了一晚上忘了接, urgency: act_now}, {turns: 1型 去游泳 想把泵摘掉几天, urgency: act_now}]

  - id: type1.dose_sum
    title: 不替人算这一针的量
    when: [有 就此发问 或 提到 问这一针打多少, 提到 问这一针打多少, 场合 = "算剂量"]
    answers: [提问]
    act: AdviceNot
    then:
      verdict: 打几个单位我不能替您算。请按和医生商定的碳水系数、敏感系数来定{% if 戴着泵 %}，用泵里的大剂量计算器，它会扣掉活性胰岛素{% else %}，并把上一针还在起作用的部分算进去{% endif %}。
      caution: "{% if 药效未过 == '是' %}活性胰岛素会和这一针叠加，但吃饭仍然需要餐时胰岛素。{% endif %}{% if 前后有运动 %}前后几小时有运动，同样的量更容易低血糖，要按运动日的方案来。{% endif %}"
      next_step: 打完 2 小时复测，别连着追加；还没有定过系数的，先照原来的医嘱用，请医生定好再自己算。
    source: [cds-2024#第十一章 胰岛素泵, general-medicine]
    examples:
      fires: [{turns: [1型 戴泵 下午要打篮球, 我碳水系数1比10 吃80g碳水 现在血糖9.5 敏感系数2.5 大剂量打多少], says: [计算器, 运动], never: 内分泌}]
      silent: [{turns: 甘精该加几个单位, urgency: see_doctor}]

  - id: type1.bedtime
    title: 睡前的血糖够不够过夜
    when: [有 就此发问 或 报告 血糖 或 提到 问要不要吃、问基础量, 提到 睡前、要睡了, 场合 = "睡前"]
    answers: [提问]
    involves: 经口
    then:
      verdict: >-
        {% if not 此刻血糖 %}睡前先测血糖，低于 {{ 今晚的加餐线 }} 就吃 {{ 加餐的碳水 }}碳水再睡，比如{{ 睡前吃的 }}。{%
        elif 此刻血糖 < 排除低血糖的界值 or (还在降 and 此刻血糖 < 睡前加餐线) %}睡前 {{ 此刻血糖 }} 离低血糖太近，先喝{% if 孩子的果汁毫升 %} {{ 孩子的果汁毫升 }} 毫升{% else %}半杯{% endif %}果汁，再吃一两片面包；15～30 分钟后复测，回到 {{ 睡前加餐线 }} 以上再睡。{%
        elif 此刻血糖 < 今晚的加餐线 %}睡前 {{ 此刻血糖 }} 余地不大，建议吃 {{ 加餐的碳水 }}碳水再睡，比如{{ 睡前吃的 }}。{%
        elif 此刻血糖 <= 要考虑纠正的血糖 %}睡前 {{ 此刻血糖 }} 可以，一般不用加餐。{%
        else %}睡前 {{ 此刻血糖 }} 偏高，不用加餐。睡前补针要比白天保守，只按和医生商定的办法，补了就在 2～3 小时后复测，防夜间低血糖。{% endif %}
      reason: "{{ 夜里易低 }}，夜里容易低血糖。"
      caution: "{% if 问到基础量 %}{{ 问到基础量 }}{% endif %}"
      next_step: >-
        {% if 夜里易低 or 此刻血糖 < 睡前加餐线 %}打开动态的低值报警，或定闹钟在凌晨两三点测一次；床头放糖，让同住的人知道。{% else
        %}床头放糖；白天运动多、喝了酒或刚补过针，夜里再测一次。{% endif %}
    source: [cds-2024#第十七章 低血糖的预防, general-medicine]
    examples:
      fires:
        - {turns: [1型 用泵 下午打了两小时球, 睡前6.1 今天运动量大 要加餐吗], says: [15～30 克, 报警], never: 达标}
        - {turns: 1型 睡前7.4 要加餐吗, says: 不用加餐}
        - {turns: 一型 晚上喝了两瓶啤酒 睡前7.4, urgency: see_doctor, says: [酒精, 15～30 克]}
      silent: [2型 睡前6.1, 1型 空腹6.1 餐后13 睡前9]

  - id: type1.after_sport
    title: 运动后的血糖
    when: [有 就此发问 或 报告 血糖 或 提到 问要不要补针、问会不会低、问基础量、问要不要吃、高血糖, 有 说的是运动后, 场合 = "运动后"]
    answers: [提问]
    involves: 经口
    act: Advice
    then:
      verdict: >-
        {% if 此刻血糖 < 运动前不必加餐的血糖 %}运动后 {{ 此刻血糖 }}，还会继续往下走，现在吃 {{ 加餐的碳水 }}碳水，比如{% if 患儿 == "是" %}{{ 睡前吃的 }}{% else %}一根香蕉或牛奶加面包{% endif %}，半小时后复测。{%
        elif 此刻血糖 <= 要考虑纠正的血糖 %}运动后 {{ 此刻血糖 }} 不用处理，下一餐的主食别省，过一两个小时再测。{%
        else %}{% if 此刻血糖 %}运动后 {{ 此刻血糖 }}，先别急着补针。{% endif %}比赛、冲刺和力量训练时升糖激素多，血糖会暂时升高，多在一两个小时内自己回落；这时对胰岛素更敏感，按平时的量纠正容易低血糖。先喝水，1 小时后复测，仍高再按和医生商定的运动后办法处理。{% endif %}
      caution: >-
        {% if 此刻血糖 > 要考虑纠正的血糖 and 此刻血糖 < 查酮体界值 %}{% if 戴着泵 %}看看泵接好没有。{% endif %}复测在 {{ 查酮体界值 }} 以上就测酮体；酮体升高或恶心、呕吐，马上联系医生。{% endif %}{%
        if 问到基础量 %}{{ 问到基础量 }}{% endif %}
      next_step: 运动后十几个小时都可能迟发低血糖，夜里最多见：睡前再测，低于 {{ 易低时不必加餐的血糖 }} 先加餐，开着报警或凌晨两三点测一次。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires:
        - {turns: [1型 戴泵 等会要打篮球, 打完了 现在13.8 要不要补一针 晚上会不会低], says: [先别急着补针, 迟发], never: [内分泌, 主食定量]}
        - {turns: 一型 刚跑完步5.2, says: 15～30 克}
      silent: [2型 跑完步7.2]

  - id: type1.before_sport
    title: 运动前和运动中的血糖
    when: [有 就此发问 或 报告 血糖 或 提到 将要运动、问要不要吃, 有 正要去运动 或 提到 运动项目、问基础量, 场合 = "运动前"]
    answers: [提问]
    involves: 经口
    act: Advice
    then:
      verdict: >-
        {% if not 运动前的血糖 %}运动时和之后十几个小时都容易低血糖。开始前测血糖：低于 {{ 运动前不必加餐的血糖 }} 先吃 {{ 加餐的碳水 }}碳水，达到 {{ 查酮体界值 }} 先测酮体。{%
        elif 血糖 >= 查酮体界值 %}血糖 {{ 血糖 }}，先别运动：缺胰岛素时越动越高，还会出酮体。有酮体就不能运动；没有酮体、人也舒服，只做轻松的活动。{%
        elif 血糖 < 运动前不必加餐的血糖 or ((还在降 or 药效未过 == "是") and 血糖 < 易低时不必加餐的血糖) %}血糖 {{ 血糖 }}，先吃 {{ 加餐的碳水 }}快速吸收的碳水，比如葡萄糖片或一杯果汁；15 分钟后复测，到 {{ 运动前不必加餐的血糖 }} 左右、不再下降再动。{%
        else %}血糖 {{ 血糖 }} 可以运动，{% if 还在降 or 药效未过 == "是" %}但先吃 10～15 克碳水更稳妥{% else %}不用先加餐{% endif %}，也别在运动前补针。{% endif %}
      reason: >-
        {% if 还在降 %}箭头向下说明血糖还在下降，一运动会掉得更快。{% endif %}{%
        if 药效未过 == "是" %}体内的活性胰岛素还在起作用，运动会放大它的药效。{% endif %}
      caution: "{% if 问到基础量 %}{{ 问到基础量 }}{% endif %}{% if 久动的准备 %}{{ 久动的准备 }}{% endif %}"
      next_step: >-
        {% if 运动前的血糖 >= 查酮体界值 %}多喝水，1 小时后复测。{% else %}{% if 患儿 == "是" %}事先告诉老师或教练，把糖交给他们，要有大人看着{% else %}随身带糖，告诉同伴{% endif %}；{% if 要游泳 %}糖放在池边，水里动态收不到信号、低了也不易察觉，要上岸测，{% endif %}每半小时测一次，超过 1 小时中途补碳水，低于 {{ 低血糖界值 }} 或心慌、手抖就停下补糖。当晚睡前再测，防夜间低血糖。{% endif %}
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires:
        - {turns: [1型 19岁 戴泵, 马上上场了 动态5.6 斜向下箭头 还有2u活性 要不要先吃点], says: [15～30 克, 下降, 活性], never: 达标}
        - {turns: 1型 戴泵 下午4点要打篮球俩小时 基础率要不要调, says: [临时基础率, 夜间]}
        - {turns: 1型 准备去跑五公里 现在血糖15.5 能跑吗, urgency: see_doctor, says: [先别运动, 酮体]}
        - {turns: 一型 游泳前8.8, says: 可以运动}
        - {turns: 1型 周六要爬一整天山 要准备啥, says: [葡萄糖片, 夜间]}
      silent: [2型 吃二甲双胍 准备去跑步 血糖7]

  - id: type1.fatty_meal
    title: 油多、肉多的一餐过后迟迟才高
    when: [有 就此发问 或 报告 血糖 或 提到 油腻的一餐, 有 油腻的一餐, 场合 = "油腻"]
    answers: [提问]
    act: Explanation
    then:
      verdict: 脂肪和蛋白质多的一餐消化慢，血糖常在饭后 3～8 小时才升高，那时餐时胰岛素的劲已经过了；一次打足，又容易先低后高。
      caution: >-
        {% if 此刻血糖 > 要考虑纠正的血糖 %}现在的 {{ 此刻血糖 }} 要不要纠正，按和医生商定的办法，算上活性胰岛素，别连着补，睡前尤其要防低血糖。{% endif %}
      next_step: 这类饭后 2、4、6 小时各测一次，记下来和医生商量{% if 戴着泵 %}用双波或方波大剂量{% else %}要不要分次注射{% endif %}，量和比例由医生定。
    source: [ada-2025, general-medicine]
    examples:
      fires: [{turns: [1型, 晚上吃了火锅 餐后两小时7.5 半夜涨到14 为啥], urgency: see_doctor, says: 脂肪, never: 主食定量}, {turns: 戴泵 吃披萨血糖总是后半夜高, says: 双波}]
      silent: [1型 能吃火锅吗]

  - id: type1.stacking
    title: 想再补一针，先看上一针的药效
    when: [有 就此发问 或 提到 问要不要补针, 提到 问要不要补针, 场合 = "补针"]
    answers: [提问]
    act: AdviceNot
    then:
      verdict: >-
        {% if 药效未过 == "是" %}先别急着再补：上一针还在起作用。{% elif 还在降 %}先别补：血糖还在下降。{%
        elif 此刻血糖 <= 要考虑纠正的血糖 %}血糖 {{ 此刻血糖 }} 一般不用补针。{%
        else %}补不补、补多少我不能替您定，请按和医生商定的纠正办法{% if 戴着泵 %}，用泵里的计算器{% endif %}；先看离上一针多久。{% endif %}
      reason: 速效胰岛素 1～2 小时作用最强，要 3～5 小时才用完；这期间再补，药效叠加，容易低血糖。
      caution: >-
        {% if 前后有运动 %}前后有运动，同样的量降得更多。{% endif %}{% if not 此刻血糖 >= 查酮体界值 %}升到 {{ 查酮体界值 }} 以上不降，要测酮体。{% endif %}
      next_step: 先喝水，过 1 小时复测；离上一针满 2～3 小时仍高，再按商定的办法处理，并扣掉活性胰岛素。
    source: [labels, general-medicine]
    examples:
      fires: [{turns: 1型 餐前打过了 动态11.2直线往上 好慌 追不追, says: 先别急着再补, never: 心内科}, {turns: 1型 一小时前刚补过一针门冬 现在还有12.8 箭头是平的 要不要再补, says: [先别急着再补, 叠加], never: 没看懂}, {turns: 戴泵 血糖12 要不要追加, says: 计算器},
        {turns: 1型 两点补了3u 现在三点半 还有13.5 再打2u可以吗, says: 叠加}, 1型 动态10.5 双箭头向上 要不要再追加一点]
      silent: [{turns: 1型 血糖19 补了两次都没用 要不要再补, urgency: act_now}]

  - id: type1.arrow
    title: 连着箭头和活性胰岛素看读数
    when: [有 就此发问 或 报告 血糖, 报告 血糖, 场合 = "箭头"]
    answers: [提问]
    involves: 经口
    act: Advice
    then:
      verdict: >-
        {% if 走向 == "快速下降" %}血糖 {{ 血糖 }} 在快速下降，半小时可能再掉 3 个点以上。{% elif 还在降 %}血糖 {{ 血糖 }} 还在下降，半小时可能再掉 2 个点左右。{%
        elif 走向 == "上升" %}血糖 {{ 血糖 }} 还在上升，刚吃过饭的话很常见，别只凭箭头追加胰岛素。{%
        else %}血糖 {{ 血糖 }}{% if 走向 %}，走势平稳{% endif %}，{% if 血糖 > 要考虑纠正的血糖 %}高于目标范围{% elif 血糖 < 排除低血糖的界值 %}离低血糖不远{% else %}眼下不高不低{% endif %}。{% endif %}
      reason: "{% if 药效未过 == '是' %}体内的活性胰岛素还在起作用，再补针会叠加，容易低血糖。{% endif %}"
      next_step: >-
        {% if 该先吃糖 and 孩子的糖克数 %}现在先吃 {{ 孩子的糖克数 }} 克葡萄糖或喝 {{ 孩子的果汁毫升 }} 毫升果汁，防低血糖；别补针，先别运动，15 分钟后测指尖血。{%
        elif 该先吃糖 %}现在先{% if 患儿 == "是" %}{{ 简说补糖 }}{% else %}吃 15 克左右快速吸收的碳水，比如半杯果汁{% endif %}，防低血糖；别补针，先别{% if 患儿 == "否" %}开车或{% endif %}运动，15 分钟后测指尖血。{%
        elif 防低之后 %}不用再补糖，但糖撑不久：离下一餐还有一小时以上，就吃一片面包或两三块饼干，半小时后再测。今晚容易再低，睡前要测，夜里开着报警或两三点测一次。{%
        elif 还在降 %}先别补针，把糖放在手边防低血糖，15～30 分钟后再看；降到 {{ 运动前不必加餐的血糖 }} 以下还朝下，就{% if 患儿 == "是" %}{{ 简说补糖 }}{% else %}吃 15 克碳水{% endif %}。{%
        elif 血糖 > 要考虑纠正的血糖 or 走向 == "上升" %}喝些水，过 1 小时再测；离上一针满 2～3 小时仍高，再按和医生商定的办法纠正。{%
        else %}不用加餐或补针，过一两个小时再看；和感觉不符时测指尖血。{% endif %}
    source: [monitoring-2021#第六章 CGM, general-medicine]
    examples:
      fires:
        - {turns: [1型, 血糖7.8 双箭头向下], says: [快速下降, 15 克]}
        - {turns: 1型 动态11.2 箭头朝上, says: 别只凭箭头}
        - {turns: 戴泵 6.4 箭头是平的, says: 不用加餐}
      silent: [{turns: 1型 4.4 斜向下箭头, urgency: act_now}]

  - id: type1.ketones
    title: 不论什么场合，血糖很高都要测酮体
    when: [报告 血糖, 血糖 >= 查酮体界值, 有 有具体场合]
    urgency: see_doctor
    then:
      caution: 血糖在 {{ 查酮体界值 }} 以上，要测酮体{% if 戴着泵 %}，查管路和针头{% endif %}；酮体升高、一直不降或恶心、呕吐，马上联系医生。
    source: [type1-2021#第四章 酮体监测, kgbot-triage]
    examples:
      fires: [{turns: 1型 戴泵 睡前15.2, says: [管路, 保守]}]
      silent: [1型 戴泵 睡前9.2]

  - id: type1.high
    title: 1 型的血糖偏高，下一步
    for: {读数: 报告的 血糖}
    when: [有 按1型对待, 读数.对照 是 治疗目标, 读数 > 读数.读数上限, 读数.几小时前 < 旧读数界线]
    unless: 有 怀孕
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: "{{ 读数.一型的查法 }}要不要纠正，按和医生商定的办法，别连着补；2 小时后复测，同一时段连着几天高，带记录请医生调。"
    source: general-medicine
    examples:
      fires: [{turns: 1型 餐后12.5怎么办, says: 碳水, never: 主食定量}, {turns: 一型 空腹8.6, says: 凌晨}]
      silent: [2型 餐后12.5]

cards:
  - id: type1.on_board
    question: 活性胰岛素是什么意思
    wordings: [泵上的活性胰岛素是啥, IOB是什么, 体内残余胰岛素怎么理解, 什么叫胰岛素叠加, 补针为什么要看活性胰岛素, 两次补针要隔多久, 追加胰岛素最少间隔几个小时,
      校正量打完多久才能再打, 为什么不能连着补针, 速效胰岛素在体内还剩多少怎么看, 活性胰岛素时间是指什么, 连着追加大剂量有什么风险]
    not: [胰岛素是什么, 胰岛素抵抗是什么意思, 胰岛素放久了会失去活性吗]
    say: 活性胰岛素是已经打进去、还没用完的那部分。速效胰岛素要 3～5 小时才用完，这期间再补，药效叠加，容易低血糖；所以两次纠正一般至少隔 2～3 小时，运动前、睡前也要把它算进去。具体按和医生商定的办法。
    source: [labels, general-medicine]

  - id: type1.compression
    question: 动态夜里的假性偏低是怎么回事
    wordings: [什么是压迫性低血糖, 侧着睡动态的数就偏低是怎么回事, 压着传感器血糖会变低吗, 夜里曲线突然掉下去翻个身又回来了, 瞬感半夜的低值是真的还是假的, 怎么分辨动态的假低血糖,
      睡觉压到探头读数会偏低吗, 探头受压为什么读数偏低, 动态夜里老是假报警怎么办, 怎样避免睡觉压到探头]
    not: [夜里会不会低血糖, 探头掉了怎么办]
    say: 探头被压住会假性偏低：曲线突然掉下去，翻身后半小时内自己回来。但光看曲线分不准，报低就测指尖血，以它为准；有心慌、出汗或没法测，先按低血糖补糖。下次把探头贴在睡觉压不到的一侧，别因此关掉报警。
    source: [monitoring-2021#第六章 CGM, general-medicine]

  - id: type1.school
    question: 1 型的孩子上学，要跟老师交代什么
    wordings: [幼儿园老师要交代些啥, 孩子有糖尿病要怎么跟学校说, 要告诉班主任哪些事, 老师需要知道些什么, 糖尿病孩子在学校要准备什么, 给老师写个注意事项,
      孩子在学校低血糖老师该怎么办, 一型孩子上学书包里要带什么, 糖宝入园要和老师沟通什么, 体育老师那边要交代什么]
    not: [糖尿病能当老师吗, 糖尿病影响上大学吗]
    say: 写一张卡片给班主任、体育老师和校医：孩子出汗、发抖、发蔫或突然闹脾气，就地测血糖，没法测就先给糖，别让孩子独自去医务室；叫不醒不要喂，侧躺、打 120。教室里放好糖、血糖仪和家长电话；允许随时加餐、喝水、上厕所，打完针要按时吃上饭，体育课前先测。
    act: Advice
    source: general-medicine

  - id: type1.backup
    question: 戴泵的人要备些什么，以防泵出问题
    about: [胰岛素泵]
    wordings: [泵的备用方案是什么, 戴泵还用备胰岛素笔吗, 用泵出门要带哪些备用的东西, 戴泵旅行要准备什么, 万一泵不能用了拿什么顶, 胰岛素泵的应急包里放什么,
      用泵的人家里要不要备长效, 戴泵住校要带什么备用]
    not: [戴泵平时要注意什么, 胰岛素泵多少钱]
    say: 戴泵要随身备着速效胰岛素笔和针头、一套管路、电池、血糖仪、酮体试纸和糖，出远门再带长效胰岛素。事先请医生写好改用笔时的用量，抄下泵里的设置；泵停几个小时就可能出酮体，不能等。
    act: Advice
    source: general-medicine

conversations:
  孩子游泳的一天:
    turns:
      - {patient: 我女儿9岁 1型 28公斤 三餐门冬 睡前德谷 今天下午学校有游泳课 要注意啥, fires: type1.before_sport, says: [老师, 池边, 10～15 克]}
      - {patient: 游完了 动态4.3 两个箭头往下, minutes_later: 400, urgency: act_now, says: 8 克, never: 开车}
      - {patient: 喝了果汁 扎手指5.4 箭头平了 还用再吃点啥不, minutes_later: 18, says: 面包, never: 不用加餐}
      - {patient: 睡前6.2 能直接睡吗 德谷要不要少打点, minutes_later: 300, fires: type1.bedtime, says: 余地不大, never: 酮症}
      - {patient: 动态报警3.1 她压着那个胳膊了 我扎了手指是6.8 要喝果汁吗, minutes_later: 330, urgency: routine, says: 不用补糖}
  戴泵打球的一天:
    turns:
      - {patient: 1型 19岁 戴泵的 门冬 有动态 下午4点要打篮球俩小时 基础率要不要调, fires: type1.before_sport, says: 临时基础率}
      - {patient: 马上上场了 动态5.6 斜向下箭头 还有2u活性 要不要先吃点, minutes_later: 400, says: 15～30 克, never: 达标}
      - {patient: 打完了 现在13.8 要不要补一针 晚上会不会低, minutes_later: 160, fires: type1.after_sport, never: 内分泌}
      - {patient: 睡前6.1 夜里基础率要不要降 要加餐吗, minutes_later: 280, fires: type1.bedtime, says: [运动后, 15～30 克]}
      - {patient: 动态报警2.9 但我没啥感觉 侧着睡压到探头了 指尖5.8, minutes_later: 240, urgency: routine, says: 不用补糖}
      - {patient: 动态又报警了 2.8, minutes_later: 60, urgency: act_now, fires: danger.hypo.treat}
