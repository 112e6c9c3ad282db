# Further why-questions, signs told indirectly, and label sums.
rules:
  - id: reading.why.breakfast
    title: 早饭后为何最高
    when: [提到 早饭后为何最高]
    unless: [提到 低血糖]
    overrides: [reading.pattern.after_meals]
    act: Explanation
    then:
      verdict: 早上升糖激素多，身体对胰岛素最不敏感，加上早饭常是粥、馒头，早餐后血糖最容易高。
      next_step: 把粥换成鸡蛋、牛奶加蔬菜，主食减一点，饭后走走；还高就带记录复诊。
    source: general-medicine
    examples:
      fires: [早餐后血糖特别高 别的时候都行]
      silent: [早餐吃什么]

  - id: reading.why.home
    title: 出院回家血糖就高
    when: [提到 出院回家血糖就高]
    fallback: general
    act: Explanation
    then:
      verdict: 住院时吃饭定时定量、用药准时，回家后饭量、活动和作息变了，血糖就容易回升。
      next_step: 照住院时的饭量吃，核对用药和打针方法，记几天饮食和血糖，带去复诊，别自己加药。
    source: general-medicine
    examples:
      fires: [在医院都正常 出院就高了]
      silent: [要不要住院]

  - id: reading.why.same_meal
    title: 吃得一样血糖不一样
    when: [提到 吃得一样血糖不一样]
    act: Explanation
    then:
      verdict: 吃得一样血糖也会不同：睡眠、情绪、活动、用药时间都有影响，血糖仪本身也有 15% 左右的误差。
      next_step: 看一周的趋势，别纠结单次；经常超标再带记录复诊。
    source: general-medicine
    examples:
      fires: [天天吃得一样 测出来却不一样]
      silent: [吃什么都一样吗]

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

  - id: reading.why.before_dinner
    title: 餐前不是空腹
    when: [提到 餐前不是空腹]
    overrides: [reading.why.late_fast]
    act: Explanation
    then:
      verdict: 午饭、晚饭前测的叫餐前血糖，不算空腹；空腹是隔夜至少 8 小时没进食、早饭前测的。
    source: general-medicine
    examples:
      fires: [午饭前量的能当空腹吗]
      silent: [晚饭前血糖6.5]

  - id: reading.why.used_to_high
    title: 高惯了不难受
    when: [提到 高惯了不难受, 报告 血糖, 血糖 > 10]
    act: Explanation
    then:
      reason: 不难受只是身体习惯了，高血糖照样在伤血管和神经，不能凭感觉。
    source: general-medicine
    examples:
      fires: [血糖11 我也不难受 是不是适应了]
      silent: [血糖14]

  - id: reading.why.skipped_meal
    title: 不吃饭血糖反而高
    when: [提到 不吃饭血糖反而高, 提到 血糖、高血糖]
    unless: [提到 低血糖]
    act: Explanation
    then:
      reason: 饿久了升糖激素增多，肝脏会往血里放糖，所以不吃血糖也可能升高；三餐定时定量更稳。
    source: general-medicine
    examples:
      fires: [饿着肚子血糖反倒更高]
      silent: [没吃早饭能运动吗]

  - id: basics.why.vessels
    title: 大血管和微血管
    when: [提到 大血管和微血管]
    overrides: [illness.*]
    act: Explanation
    then:
      verdict: 微血管并发症主要伤眼底、肾和神经；大血管并发症是心、脑和腿的动脉硬化，如心梗、脑梗、下肢缺血。
      next_step: 血糖、血压、血脂一起管，戒烟，每年筛查。
    source: general-medicine
    examples:
      fires: [大血管和微血管病变有啥区别]
      silent: [血管堵了怎么办]

  - id: basics.why.type2_ketoacidosis
    title: 2型也会酮症
    when: [提到 2型也会酮症]
    act: Explanation
    then:
      reason: 2 型也会发生，多在感染、停药、大量喝甜饮料或用列净类药时。
    source: general-medicine
    examples:
      fires: [2型也会得酮症酸中毒吗]
      silent: [酮症酸中毒是什么]

  - id: basics.why.fat
    title: 胖为何招糖尿病
    when: [提到 胖为何招糖尿病]
    overrides: [basics.cause, basics.risk.*]
    act: Explanation
    then:
      verdict: 脂肪多，尤其是肚子和肝里的脂肪，会造成胰岛素抵抗；胰岛长期超负荷，跟不上了血糖就升高。
      next_step: 减掉 5%～10% 的体重就能明显改善。
    source: general-medicine
    examples:
      fires: [胖子为啥容易得糖尿病]
      silent: [我算胖吗]

  - id: basics.why.lose_to_remit
    title: 减重能不能缓解
    when: [提到 减重能不能缓解, 提到 糖尿病]
    unless: [有 谈的是1型]
    act: Explanation
    then:
      reason: 病程短、超重的 2 型，减重 10～15 公斤有可能不用药血糖也正常，叫缓解；这不是根治，体重反弹会复发，仍要定期复查。
    source: general-medicine
    examples:
      fires: [瘦下来糖尿病是不是就没了]
      silent: [糖尿病怎么减肥]

  - id: basics.why.infections
    title: 为何容易感染
    when: [提到 为何容易感染]
    fallback: general
    act: Explanation
    then:
      verdict: 血糖高会削弱白细胞杀菌的能力，糖多又利于细菌、真菌繁殖，所以皮肤、尿路、牙龈和肺容易感染。
      next_step: 把血糖控制好，注意清洁，接种流感和肺炎疫苗，有感染早就医。
    source: general-medicine
    examples:
      fires: [得了这病咋这么容易感染]
      silent: [感染了怎么办]

  - id: basics.why.pancreatitis
    title: 胰腺病后的糖尿病
    when: [提到 胰腺病后的糖尿病]
    overrides: [basics.types, basics.which_type, basics.secondary]
    act: Explanation
    then:
      verdict: 胰腺炎或胰腺手术后得的多是胰源性糖尿病（3c 型），属于特殊类型，是胰岛被破坏所致。
      next_step: 常需要胰岛素，也容易低血糖；请内分泌科查 C 肽分型，并且戒酒。
    source: general-medicine
    examples:
      fires: [胰腺炎后的糖尿病算哪一型]
      silent: [糖尿病有哪几型]

  - id: basics.why.baby
    title: 孩子生下来会不会有
    when: [提到 孩子生下来会不会有]
    unless: [提到 1型糖尿病]
    overrides: [basics.heredity*]
    act: Explanation
    then:
      verdict: 孩子一般不会生下来就有糖尿病，但孕期血糖高容易有巨大儿、新生儿低血糖，长大后肥胖和 2 型糖尿病的风险也高些。
      next_step: 孕期把血糖控制达标，尽量母乳喂养。
    source: general-medicine
    examples:
      fires: [我是妊娠糖尿病 宝宝一出生会不会就有糖尿病]
      silent: [糖尿病遗传吗]

  - id: basics.why.no_insulin_pill
    title: 胰岛素为何不能口服
    when: [提到 胰岛素为何不能口服]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素是蛋白质，吃下去会被胃肠消化掉，所以要注射；号称“口服胰岛素”的保健品别信。
    source: general-medicine
    examples:
      fires: [胰岛素咋就不能口服]
      silent: [胰岛素怎么打]

  - id: illness.low.line
    title: 多少算低血糖
    when: [提到 多少算低血糖]
    unless: [报告 血糖]
    overrides: [reading.range, illness.low.signs]
    act: Explanation
    then:
      verdict: 糖尿病人低于 {{ 低血糖界值 }} mmol/L 就算低血糖，要马上吃 15 克糖；低于 3.0 更危险。没有糖尿病的人低于 2.8 才算。
    source: cds-2024-unchecked
    examples:
      fires: [低血糖是多少以下]
      silent: [低血糖什么感觉]

  - id: basics.why.feet_first
    title: 神经为何先坏在脚
    when: [提到 神经为何先坏在脚]
    act: Explanation
    then:
      verdict: 通到脚的神经最长，最容易被高血糖和供血不足损伤，所以麻木、刺痛多从两脚脚尖开始，再往上走。
      next_step: 控好血糖，每天看脚，每年查一次足部感觉。
    source: general-medicine
    examples:
      fires: [神经病变为什么先从脚起]
      silent: [脚麻怎么办]

  - id: basics.why.igt_or_diabetes
    title: 前期和糖尿病的区别
    when: [提到 前期和糖尿病的区别]
    overrides: [basics.prediabetes.*, basics.compare_illness]
    act: Explanation
    then:
      verdict: 差在血糖高的程度：服糖后 2 小时 7.8 到不足 11.1，或空腹 6.1 到不足 7.0，是糖尿病前期；达到 11.1 或 7.0 才是糖尿病。
      next_step: 前期靠减重、运动不少人能恢复正常，每年复查。
    source: cds-2024
    examples:
      fires: [糖尿病前期和糖尿病是一回事吗]
      silent: [糖尿病前期怎么办]

  - id: symptom.why.haze
    title: 看灯有光圈
    when: [提到 看灯有光圈]
    fallback: general
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 看东西像蒙了一层、看灯有光圈，可能是白内障，糖尿病人来得更早，也要排除视网膜病变和青光眼。
      next_step: 这几天到眼科查晶状体、眼压和眼底；眼睛胀痛、头痛或视力突然下降，马上去急诊。
    source: general-medicine
    examples:
      fires: [夜里看车灯有光晕]
      silent: [眼底多久查一次]

  - id: symptom.why.eyelid_patch
    title: 眼皮上的黄斑块
    when: [提到 眼皮上的黄斑块]
    overrides: [symptom.*]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 眼皮上发黄的小斑块可能是睑黄瘤，常提示血脂高。
      next_step: 别挤，这几天去医院查血脂，并请皮肤科看看。
    source: general-medicine
    examples:
      fires: [眼角长了黄色的斑]
      silent: [眼皮肿]

  - id: calc.sugar_cubes
    title: 15克糖是多少
    when: [提到 15克糖是多少]
    unless: [提到 问碳水热量]
    overrides: [remedy.*]
    act: Explanation
    then:
      verdict: 15 克糖大约是 3～4 块方糖、1 汤匙白糖或蜂蜜，或 150 毫升果汁；葡萄糖片按包装上的含量算。
    source: general-medicine
    examples:
      fires: [15克糖相当于几勺]
      silent: [一天能吃多少糖]

  - id: calc.weekly_minutes
    title: 每周150分钟怎么分
    when: [提到 每周150分钟怎么分]
    act: Explanation
    then:
      reason: 每周 150 分钟，分 5 天是每天 30 分钟，分 4 天约 38 分钟，分 3 天是 50 分钟；别连着两天以上不动。
    source: cds-2024-unchecked
    examples:
      fires: [一周150分钟该咋分]
      silent: [走了50分钟]

  - id: calc.milligrams
    title: 克和毫克
    when: [提到 克和毫克]
    unless: [提到 所说的钠]
    fallback: general
    act: Explanation
    then:
      verdict: 1 克是 1000 毫克，所以 0.25 克是 250 毫克，0.5 克是 500 毫克，0.85 克是 850 毫克；吃几片以处方为准。
    source: general-medicine
    examples:
      fires: [药盒上0.25克等于多少毫克]
      silent: [盐一天几克]

  - id: calc.label_carbs
    title: 按标签算碳水
    when: [提到 按标签算碳水]
    unless: [提到 问千焦、所说的钠]
    fallback: general
    act: Explanation
    then:
      verdict: 用标签上每 100 克（毫升）的含量，乘以吃下的量再除以 100。比如每 100 克含碳水 60 克，吃 50 克就是 30 克；每 100 毫升含糖 10 克，500 毫升就是 50 克。
    source: general-medicine
    examples:
      fires: [每100克含碳水40克 一包80克 总共多少]
      silent: [米饭含多少碳水]

  - id: calc.pen_days
    title: 一支胰岛素用几天
    when: [提到 一支胰岛素用几天]
    fallback: general
    act: Explanation
    then:
      verdict: 用一支的总量（常见的是 300 单位）除以每天的用量，每次排气还要加 2 单位左右；比如每天共用 20 单位，约 15 天。开封后一般 4 周内用完。
    source: general-medicine
    examples:
      fires: [一支笔芯够打几天]
      silent: [胰岛素怎么保存]
