# What moves glucose besides food: sleep, stress, weather, illness and hormones.
rules:
  - id: reading.chat.factors
    title: 哪些因素影响血糖
    when: 提到 问波动因素
    overrides: [reading.pattern.swings, drug.for_cold]
    then:
      verdict: 影响血糖的有：吃的量和种类、运动、睡眠、情绪、感染和疼痛、月经、天气、烟酒，以及降糖药和激素等药物。
      next_step: 把这些和血糖记在一起，一两周就能看出自己的规律。
    source: general-medicine
    examples:
      fires: [影响血糖的有哪些因素]
      silent: [血糖波动大怎么办]

  - id: reading.chat.weather
    title: 天气对血糖的影响
    when: 提到 问天气与血糖
    fallback: general
    then:
      verdict: 天气会影响血糖：天冷时升糖激素多、吃得多动得少，血糖常比夏天高一些；天热出汗多、吃得少，则要防脱水和低血糖。
      next_step: 换季时多测几次，改在室内活动；持续超标就复诊，别自己加药。
    source: general-medicine
    examples:
      fires: [天冷了血糖比以前高]
      silent: [冬天怎么锻炼]

  - id: reading.chat.lipids
    title: 血糖高和血脂高的关系
    when: 提到 问血糖与血脂
    then:
      verdict: 两者常一起出现，但不是必然：都和肥胖、胰岛素抵抗有关，血糖高时甘油三酯容易升高，也容易有脂肪肝。
      next_step: 每年查一次血脂和肝功能；少油少甜、减重和运动对两者都有用。
    source: general-medicine
    examples:
      fires: [血糖高的人会不会血脂也高]
      silent: [血脂高怎么办]

  - id: reading.chat.varies
    title: 隔一阵再测，数不一样
    when: 提到 问几次测得不同
    then:
      verdict: 血糖时刻在变，清晨激素、活动和情绪都会让它升降，血糖仪本身也有 15% 左右的误差，隔一阵测不一样很常见。
      next_step: 洗手擦干，每天固定时间测，看几天的趋势。
    source: general-medicine
    examples:
      fires: [五点测和八点测，结果不一样]
      silent: [八点测的6.2]

  - id: reading.chat.other_causes
    title: 不是糖尿病的血糖高
    when: 提到 问别的高血糖原因
    fallback: general
    then:
      verdict: 有：感染、外伤、手术等应激，激素等药物，甲亢、库欣综合征和胰腺病，都会让血糖升高。
      next_step: 等身体平稳后抽静脉血查空腹血糖和糖化血红蛋白，才能分清。
    source: general-medicine
    examples:
      fires: [还有其他原因会让血糖高吗]
      silent: [血糖高怎么办]

  - id: lab.chat.after_alcohol
    title: 喝酒对测血糖的影响
    when: 提到 问酒后测血糖
    fallback: general
    then:
      verdict: 酒对血糖的影响可以持续到第二天：可能先升高，几小时后又偏低。
      next_step: 要抽血化验，前一两天别喝酒；用胰岛素或促泌药的，酒后睡前和次日早上加测。
    source: general-medicine
    examples:
      fires: [喝了酒会影响明天的血糖化验吗]
      silent: [能喝酒吗]

  - id: basics.doubt.stress
    title: 紧张为何升糖
    when: [提到 紧张为何升糖]
    unless: [提到 气得血糖高]
    fallback: general
    act: Explanation
    then:
      verdict: 紧张、压力大时，肾上腺素、皮质醇等升糖激素增多，肝脏放出更多的糖，血糖就会升高。
      next_step: 散步、深呼吸、睡够觉都有帮助；持续偏高就带记录复诊。
    source: general-medicine
    examples:
      fires: [一紧张血糖就高]
      silent: [我有点紧张]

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

  - id: reading.doubt.poor_sleep
    title: 没睡好，早上血糖高
    when: [提到 没睡好血糖高, 有 有超标的读数]
    overrides: [reading.advice]
    act: Explanation
    then:
      verdict: >-
        睡眠不好会让升糖的应激激素增多，第二天血糖常偏高。睡好后再测两三天，别凭这一次加药。
    source: general-medicine
    examples:
      fires: [一宿没睡，空腹8.4]
      silent: [空腹8.4]

  - id: lab.doubt.fatty_liver
    title: 脂肪肝和糖尿病的关系
    when: 提到 脂肪肝与血糖
    act: Explanation
    then:
      verdict: >-
        脂肪肝和 2 型糖尿病是两种病，但都与胰岛素抵抗有关，常同时出现、互相加重。超重的减掉 5%～10% 的体重，两样都会好转。
    source: general-medicine
    examples:
      fires: [脂肪肝跟血糖有关系吗]
      silent: [脂肪肝能吃鸡蛋吗]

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
