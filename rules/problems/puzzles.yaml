# Things that puzzle patients about their illness and their results.
tables:
  先减多少:
    gives: [先减下限, 先减上限]
    source: cds-2024-unchecked
    rows: [{then: [体重 * 0.05, 体重 * 0.1]}]
  一般每日蛋白质:
    gives: [蛋白下限, 蛋白上限]
    source: general-medicine
    rows: [{then: [体重 * 1.0, 体重 * 1.2]}]
  运动心率估算:
    gives: 运动心率上限
    source: general-medicine
    rows: [{then: 170 - 年龄}]
  这份食物的血糖负荷:
    gives: 算得的血糖负荷
    source: ws-601
    rows: [{then: 食物升糖指数 * 所说的碳水量 / 100}]
  肾病每日蛋白质:
    gives: 肾病蛋白质克数
    source: cds-2024
    rows: [{then: 体重 * 0.8}]

rules:
  - id: basics.cause.why_me
    title: 怎么偏偏是我得了
    when: 提到 问为何得病
    unless: [提到 问糖尿病病因, 有 问到糖尿病以外的病, 有 谈的是1型, 有 谈的是孕期血糖]
    overrides: [symptom.general, symptom.examine, symptom.watch]
    act: Explanation
    then:
      verdict: 糖尿病不是单靠吃糖吃出来的，不爱甜食、不胖的人也会得。
      reason: 它是遗传加上年龄、腹部肥胖、活动少等，造成胰岛素抵抗或分泌不足；偏瘦又起病急的，要请医生查查是不是 1 型。
    source: general-medicine
    examples:
      fires: [平时挺注意的 咋就摊上这病了, 我又不胖 怎么也会得]
      silent: [这病能治好吗]

  - id: basics.pregnancy.gone_after
    title: 孕期的糖尿病生完会不会好
    when: [提到 问孕期糖尿病去留, 提到 糖尿病、高血糖、血糖]
    unless: [提到 产后转归、1型糖尿病、2型糖尿病, 报告 血糖]
    act: Explanation
    then:
      verdict: 孕期才得的糖尿病，多数生完血糖会恢复正常，但以后得 2 型糖尿病的风险比别人高。
      next_step: 产后 4～12 周复查糖耐量，1 年时再查，此后每 1～3 年一次；平时管好体重、多活动。
    source: cds-2024
    examples:
      fires: [怀着老二查出糖尿病 卸货以后就没事了吧]
      silent: [怀孕了血糖高怎么办]

  - id: reading.pattern.rebound_told
    title: 夜里低过，早上反而高
    when: 提到 问夜低晨高
    unless: [有 夜里低过清晨高, 提到 苏木杰现象]
    act: Explanation
    then:
      verdict: 夜里低、早上反而高，可能是低血糖后的反跳（苏木杰现象）：身体放出升糖激素自救，升过了头。
      next_step: 别因为早上高就自己加药；测几次睡前和凌晨 3 点的血糖，尽快带给医生看。
    source: general-medicine
    examples:
      fires: [上个月半夜偏低 天亮反倒挺高 是为啥]
      silent: [早上血糖高是为啥]

  - id: calc.glycaemic_load
    title: 算血糖负荷
    when: [提到 问血糖负荷, 已知 算得的血糖负荷]
    overrides: [diet.gi, diet.carb_counting, diet.nutrients]
    then:
      verdict: 这份食物的血糖负荷（GL）是 {{ 算得的血糖负荷 | round(1) }}。
      reason: 算法是 GI × 碳水克数 ÷ 100；10 以下算低，20 以上算高，中间算中等。
    source: ws-601
    examples:
      fires: [{turns: GI是50 含40克碳水 GL是多少, says: "20.0"}, {turns: GI是40 有13克碳水 算下GL, says: "5.2"}]
      silent: [GL是什么意思]

  - id: reading.steroid_shot
    title: 打封闭后血糖高
    when: 提到 打了激素针
    act: Explanation
    then:
      verdict: 封闭针里多含激素，会让血糖升高，一般几天到一两周回落。
      next_step: 这些天多测餐后血糖，告诉内分泌科医生，药别自己加。
    source: general-medicine
    examples:
      fires: [膝盖打了封闭 这两天血糖高了]
      silent: [膝盖疼能走路吗]

  - id: symptom.blur_with_glucose
    title: 血糖变动时眼花
    when: 提到 问降糖后眼花
    act: Explanation
    then:
      verdict: 血糖升降快时，晶状体会跟着变，看东西可能暂时模糊，先别急着配眼镜。
      next_step: 等血糖稳定几周再验光，并查一次眼底；突然看不见或有黑影遮挡，当天去眼科。
    source: general-medicine
    examples:
      fires: [血糖还没稳 能去配眼镜吗]
      silent: [眼底多久查一次]

  - id: reading.unwashed
    title: 没洗手就测
    when: 提到 没洗手就测
    overrides: [reading.untimed, reading.pattern.swings]
    act: Explanation
    then:
      verdict: 手上沾了果汁、糖，测出来会虚高；手没干又会偏低。
      next_step: 用温水洗手、擦干后再测，以这一次为准。
    source: general-medicine
    examples:
      fires: [吃完西瓜没洗手就测了 准吗]
      silent: [血糖仪准吗]

  - id: reading.lower_not_better
    title: 是不是越低越好
    when: 提到 问越低越好
    act: Explanation
    then:
      verdict: 不是越低越好：低于 {{ 低血糖界值 }} mmol/L 就是低血糖，严重时会昏迷，老人还容易跌倒、诱发心脏病。
      next_step: 一般成人空腹 {{ 成人空腹目标下限 }}～{{ 成人空腹目标上限 | round(1) }}、餐后低于 {{ 成人餐后目标上限 | round(1) }}、糖化低于 {{ 成人糖化目标上限 }}% 就好，年老体弱的还要放宽。
    source: cds-2024
    examples:
      fires: [血糖越低越好吗]
      silent: [血糖多少算正常]

  - id: basics.five_parts
    title: 五驾马车
    when: 提到 问五驾马车
    act: Explanation
    then:
      verdict: “五驾马车”是管好糖尿病的五件事：饮食、运动、药物、血糖监测和糖尿病教育，缺一样都不稳。
    source: general-medicine
    examples:
      fires: [五驾马车指什么]
      silent: [糖尿病怎么治]

  - id: basics.why_feet
    title: 脚为什么要紧
    when: 提到 问脚为何要紧
    act: Explanation
    then:
      verdict: 长期高血糖伤神经，脚破了、烫了觉不出；又伤血管，伤口难长好，容易感染溃烂。
      next_step: 每天看脚、用温水洗，不光脚走，有破口尽快就医。
    source: cds-2024-unchecked
    examples:
      fires: [为什么糖尿病人的脚这么娇气]
      silent: [脚麻怎么办]

  - id: basics.why_heart
    title: 糖尿病和心脑血管
    when: 提到 问心脏牵连
    fallback: general
    act: Explanation
    then:
      verdict: 长期高血糖会损伤血管、加快动脉硬化，所以心梗、脑梗的风险更高。
      next_step: 血糖、血压、血脂要一起管，不吸烟，每年查心电图。
    source: cds-2024-unchecked
    examples:
      fires: [血糖高咋还和心脏挂上钩了]
      silent: [心电图多久查一次]

  - id: basics.screen_family
    title: 家里有人得，自己要不要查
    when: 提到 问该不该筛查
    act: Explanation
    then:
      verdict: 该查：父母或兄弟姐妹有糖尿病，就属于高危人群。
      next_step: 去医院抽血查空腹血糖和糖化血红蛋白，必要时做糖耐量；正常的每 3 年筛查一次，糖尿病前期每年一次。
    source: cds-2024-unchecked
    examples:
      fires: [我爸有糖尿病 我要不要也去查查]
      silent: [我爸有糖尿病 能吃西瓜吗]

  - id: reading.after_anger
    title: 生气后血糖高
    when: 提到 气得血糖高
    unless: 问到 压力和情绪
    act: Explanation
    then:
      verdict: 生气、着急时身体放出升糖激素，血糖会一时升高，情绪平复后多会回落。
    source: general-medicine
    examples:
      fires: [跟儿子怄气 血糖一下蹿上去了]
      silent: [血糖高怎么办]

  - id: calc.protein_kidney
    title: 肾不好时每天的蛋白质
    when: [提到 问蛋白质克数, 有 肾不好, 已知 肾病蛋白质克数]
    overrides: [diet.nutrients, diet.with.kidney]
    act: Explanation
    then:
      verdict: 没透析的肾病按每公斤体重 0.8 克算，每天约 {{ 肾病蛋白质克数 | round }} 克蛋白质。
      next_step: 优先选蛋、奶、鱼和瘦肉；偏胖、水肿或已透析的算法不同，请营养科来定。
    source: cds-2024
    examples:
      fires: [{turns: 有糖尿病肾病 体重70公斤 每天蛋白质吃多少克, says: "56"}]
      silent: [每天蛋白质吃多少克]

  - id: basics.drugs_and_diet
    title: 用了药是不是就不用管嘴
    when: 提到 以为吃药就不忌口
    act: Explanation
    then:
      verdict: 不能：药量是按平常的饭量定的，敞开吃，血糖照样高，还会长胖。
      next_step: 饮食和运动是底子，用着药也要主食定量、按时吃饭。
    source: general-medicine
    examples:
      fires: [打上针是不是就能随便吃了]
      silent: [吃了药多久吃饭]

  - id: basics.islet_what
    title: 胰岛是什么
    when: 提到 问胰岛是什么
    act: Explanation
    then:
      verdict: 胰岛是散在胰腺里的小细胞团，胰腺在胃的后面；其中的 β 细胞分泌胰岛素，把血糖降下来。
    source: general-medicine
    examples:
      fires: [胰岛长哪儿]
      silent: [胰岛素是啥]

  - id: illness.low.not_chocolate
    title: 低血糖为何不用巧克力
    when: 提到 问巧克力救低
    overrides: food.*
    act: Explanation
    then:
      verdict: 巧克力脂肪多，糖吸收得慢，救低血糖来不及。
      next_step: 首选 15 克葡萄糖，或半杯果汁、含糖饮料，15 分钟后复测。
    source: ada-2025
    examples:
      fires: [低血糖为什么不能吃巧克力]
      silent: [巧克力能吃吗]

  - id: illness.kidney_recovery
    title: 肾伤了能不能养回来
    when: 提到 问肾能否养回
    act: Explanation
    then:
      verdict: 早期只有微量蛋白尿时，管好血糖、血压，有可能好转；肾功能已明显下降的很难恢复，但能延缓。
      next_step: 定期查尿白蛋白肌酐比和 eGFR，少盐，别乱吃止痛药和“补肾”药。
    source: general-medicine
    examples:
      fires: [肾有点损伤 还养得回吗]
      silent: [肾功能查什么]

  - id: reading.ifg_band
    title: 空腹在 6.1 到 7.0 之间
    when: 提到 问空腹受损区间
    overrides: reading.timed
    act: Explanation
    then:
      verdict: 没确诊的人，抽血空腹在 6.1 到 7.0 之间叫空腹血糖受损，属于糖尿病前期；已确诊的人，这个数算达标。
      next_step: 没确诊的建议做糖耐量试验。
    source: cds-2024
    examples:
      fires: [空腹6.1和7.0中间算什么]
      silent: [空腹6.1高吗]

  - id: reading.with_period
    title: 月经前后的血糖
    when: 提到 问经期血糖
    unless: 提到 月经不调
    act: Explanation
    then:
      verdict: 月经前几天激素变化，胰岛素的作用会弱一些，血糖常偏高，来了以后多会回落。
      next_step: 连记两三个月经周期的血糖带给医生，药别自己加。
    source: general-medicine
    examples:
      fires: [大姨妈前血糖总高]
      silent: [月经不准]

  - id: basics.glucose_source
    title: 血糖从哪来
    when: 提到 问血糖来源
    act: Explanation
    then:
      verdict: 血糖主要来自米、面等主食，淀粉消化后就是葡萄糖；不吃东西时，肝脏也会往血里放糖。
    source: general-medicine
    examples:
      fires: [血糖是从哪来的]
      silent: [血糖多少正常]
