# Heart attack, stroke and very high blood pressure.
thresholds:
  收缩压急症界值: {value: 180, unit: mmHg, source: [older-adults-2022#十一 表6, public-health-2017]}
  舒张压急症界值: {value: 110, unit: mmHg, source: [older-adults-2022#十一 表6, public-health-2017]}
  心率过快界值: {value: 140, unit: 次, source: kgbot-triage}
  心率过慢界值: {value: 40, unit: 次, source: kgbot-triage}
  血氧急诊界值: {value: 92, unit: "%", source: kgbot-triage}

facts:
  # People seldom name the chest unless something is wrong with it, however they go on.
  含糊地说到胸口:
    when: 正在 谈到胸
    unless: 有过 胸痛、胸闷 或 没有 胸痛 或 没有 胸闷
  心里不适而未测到低血糖:
    when: 正在 心里不适
    unless: 血糖 < 低血糖界值
  像心梗:
    any:
      - 正在 胸痛、胸部压迫感、濒死感、撕裂样痛、静息时也发作、像是心脏病发作
      - 正在 胸闷 且 正在 出汗、呼吸困难、放射痛、恶心、呕吐、面色苍白、冠心病、不见好转
      - 正在 突然的 胸闷、严重的 胸闷、持续的 胸闷、加重的 胸闷
      - 正在 上腹不适、放射痛、出汗、呼吸困难 至少 3 项
      - 正在 冷汗 且 正在 上腹不适、放射痛、呼吸困难
      - 正在 出汗 且 正在 上腹不适、腹痛、放射痛、呼吸困难、恶心、呕吐 且 有 冠心病、测到血糖不低 且 正在 冷汗、放射痛、上腹不适、呼吸困难
      - 正在 放射痛 且 正在 呼吸困难、出汗 且 正在 恶心、上腹不适、突然的 症状
      - 在用 心绞痛急救药 且 正在 疼痛、不见好转、出汗、胸闷
      - 正在 胸闷 且 正在 疼痛、头晕、心慌 至少 2 项
      - 有 严重的 胸痛 或 有 胸痛、胸部压迫感 且 有 冷汗
      - 正在 胸闷 且 正在 单侧的 手麻、单侧的 手臂痛
      - 正在 胸闷 且 正在 晕倒、眼前发黑、咯血、不能平卧
      - 正在 胸闷 且 刚有过 晕倒
      - 有 冠心病 且 正在 上腹不适、腹痛、放射痛、呼吸困难、面色苍白、出汗、恶心 至少 2 项 且 正在 出汗、呼吸困难、面色苍白
      - 正在 放射痛 且 正在 出汗 且 正在 面色苍白、呕吐、严重的 放射痛
      - 有 含糊地说到胸口 且 正在 放射痛、面色苍白、出汗、呼吸困难、不见好转、恶心、呕吐、样子不对、突然的 疼痛、持续的 疼痛、严重的 疼痛
      - 正在 上腹不适 且 正在 放射痛 且 正在 出汗、呼吸困难、面色苍白
      - 有 心里不适而未测到低血糖 且 正在 冷汗、放射痛、呼吸困难
      - 有 心里不适而未测到低血糖 且 正在 出汗 且 有 样子不对、面色苍白、冠心病、测到血糖不低
      - 正在 胸闷 且 有 样子不对、旧病重来、突然的 症状
      - 有 冠心病 且 有 旧病重来
      - 正在 放射痛 且 正在 出汗 且 正在 单侧的 放射痛 且 正在 手臂痛、咽痛、牙痛、手麻
      - 怀疑 心肌梗死 且 正在 症状
    source: nhs-first-aid
  血压很高:
    any: [收缩压 >= 收缩压急症界值, 舒张压 >= 舒张压急症界值 且 可能 收缩压 > 舒张压]
  两样卒中征象:
    when: 有 口角歪斜、言语不清、单侧无力 至少 2 项
    unless: 有过 脑卒中
  头痛得像脑出血:
    when: [正在 严重的 头痛, 正在 呕吐、嗜睡、走路不稳]
    unless: 有 像酮症酸中毒、怀孕 或 正在 眼痛、虹视
  是后遗症:
    when: 提到 中风旧症
    unless: 有 突然的 症状、加重的 症状、像是卒中发作 或 提到 又添新症
  像中风:
    any:
      - 正在 卒中征象、突然的 单侧麻木
      - 有 两样卒中征象
      - 正在 单侧麻木 且 正在 头晕、头痛、走路不稳、乏力、肢体失灵、说话异样
      - 正在 走路不稳 且 正在 复视、呕吐、突然的 头晕、突然的 走路不稳
      - 正在 复视 且 正在 头晕、呕吐、头痛
      - 正在 突然的 严重的 头痛、炸裂样头痛
      - 有 头痛得像脑出血
      - 有 举止失常 且 正在 头晕、头痛、呕吐、走路不稳、肢体失灵、单侧麻木、口唇发麻、意识模糊、样子不对、突然的 症状
      - 正在 说话异样 且 正在 走路不稳、肢体失灵、单侧麻木、举止失常、复视、突然的 头晕、突然的 头痛
      - 正在 突然的 吞咽不畅
      - 正在 面部麻木 且 正在 突然的 面部麻木、肢体失灵、说话异样、走路不稳、复视、单侧的 手麻、单侧的 腿麻
      - 怀疑 脑卒中 且 正在 走路不稳、肢体失灵、单侧麻木、举止失常、复视、说话异样、口唇发麻
      - 正在 突然的 头晕 且 正在 单侧的 手麻、单侧的 腿麻、单侧的 脚麻
      - 正在 肢体失灵 且 正在 走路不稳、单侧麻木、复视、突然的 头晕
      - 怀疑 脑卒中 且 正在 突然的 症状
    source: stroke-signs
  说有人得了心脑急症:
    when: 正在 得了心脑急症
    unless: 有 急症已有着落
  只说了得了心脑急症:
    when: 有 说有人得了心脑急症
    unless: [有 问的是平常事, 问 提问 且 并非 问 怎么办]
  刚才像中风:
    for: {征象: 刚有过的 卒中征象、单侧麻木}
    when: 停了 征象

rules:
  - id: danger.heart.attack
    title: 可能是心肌梗死
    when: 有 像心梗
    urgency: emergency
    about: 心脏
    overrides: [danger.heart.*, danger.hypo.signs, danger.hypo.told, danger.ill.*, danger.pressure.*]
    then:
      first_aid: 马上打 120。这可能是心肌梗死，糖尿病人即使不怎么疼也可能很重。坐着或半躺，不要走动、吃喝或自己开车；不要等它缓解或睡一觉再看，不疼了也要去急诊。
      caution: 把门打开，叫人陪着；吃什么药听 120 的指导。能测就测个血糖，但别耽误打电话。
    source: [primary-care-2022#第十章 转诊, older-adults-2022#十三 慢性并发症, nhs-first-aid, kgbot-triage]
    examples:
      fires:
        - 两个肩胛骨中间勒得慌 额头上全是凉水珠
        - 后背正中发闷 身上又湿又凉
        - 没吃就胸痛
        - 药快没了胸痛
        - 心口疼了二十分钟
        - 胸口，很疼
        - 你怎么没反应胸口疼得厉害
        - 二甲双胍会引起胸口疼吗 我现在就疼着
        - 前心贴后背地疼
        - 胸闷 出了一身汗
        - 下巴发酸 冒冷汗 上不来气
        - [胸口像被勒住一样, 那我先睡了]
        - 去年确诊的糖尿病，胸口疼得厉害
        - 含了硝酸甘油也不管用
        - 我经常失眠 心口疼得受不了
        - 前几天胸口发紧 现在更厉害了
        - 邻居胸口疼倒在楼道里 吓死我了
        - 遇到个情况 胸前一阵阵疼
      silent: [坐久了肩胛骨中间发紧, 内衣穿得后背勒得慌, 胸口不疼, 没有胸痛、胸闷, 得了糖尿病会不会引起胸痛, 胸口不闷就是腿疼, 药太贵了真心疼, 鸡胸肉能吃吗]

  - id: danger.heart.failure
    title: 突然或严重的呼吸困难
    any: [正在 不能平卧 且 正在 呼吸困难、咳嗽、胸闷, 正在 突然的 呼吸困难、严重的 呼吸困难, 正在 喘不上来 且 (提到 说是眼下、说到身边的人、慌张 或 有 眼下低血糖), 正在 呼吸困难 且 正在 心脏病、出汗、发热、高热、咯血、单腿肿痛、面色苍白]
    when: 正在 呼吸困难、不能平卧
    unless: 有 像酮症酸中毒
    urgency: emergency
    about: 心脏
    overrides: [danger.heart.breathless, danger.heart.tight, danger.hypo.signs, danger.ill.*]
    then:
      first_aid: 马上打 120。喘不上气可能是心脏或肺的急症，也可能是酮症酸中毒。坐起来，双腿垂下，松开衣领；不要走动、吃喝或自己开车，不要睡一觉再看。
    source: [nhs-first-aid, general-medicine]
    examples:
      fires: [突然喘不上气, 我妈现在喘不上气, 半夜憋醒 躺不下]
      silent: [打鼾憋醒, 跑完步有点喘, 工作压得我喘不过气]

  - id: danger.heart.breathless
    title: 气短
    when: 正在 呼吸困难
    urgency: act_now
    about: 心脏
    then:
      first_aid: 气短不能大意，先停下休息，不要运动，测血糖和血压。
      next_step: 今天就去医院查心电图和酮体；休息也不缓解，或有胸痛、冷汗、呕吐，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [今天有点气短, 那天爬楼以后，到现在还气喘吁吁, 我有糖尿病，高血压，喘]
      silent: [没有气短, 气促是啥意思, 啥叫窒息]

  - id: danger.heart.tight
    title: 胸闷，或胸痛刚缓解
    any: [正在 胸闷, 有 含糊地说到胸口, 有 心里不适而未测到低血糖 且 正在 出汗, 刚有过 胸痛、胸闷 且 停了 胸痛、胸闷, 有 加重的 胸痛、加重的 胸闷]
    urgency: act_now
    about: 心脏
    overrides: danger.heart.breathless
    then:
      first_aid: 糖尿病人胸口不舒服，先要排除心脏缺血。坐着休息，不要运动或自己开车。
      next_step: 今天就去医院做心电图；持续十几分钟不缓解、再次发作，或有冷汗、气短，马上打 120。
    source: [nhs-first-aid, kgbot-triage]
    examples:
      fires: [有点胸闷, 心口那儿有种说不上的感觉, 刚才胸闷 现在好了, 胸闷去年都查过没毛病]
      silent: [不胸闷, 胸口长了个疹子, 去年胸闷过, 胸闷去医院都查过没毛病]

  - id: danger.heart.recurring
    title: 反复的胸痛、胸闷或气短
    for: {不适: 有的 胸痛、胸闷、呼吸困难}
    urgency: see_doctor
    about: 心脏
    then:
      verdict: 反复{{ 不适 }}要先查心脏，糖尿病人的冠心病症状常不典型。这一两天就去心内科做心电图，查清之前别做剧烈活动。
      caution: 休息时也发作、持续十几分钟或伴冷汗，马上打 120。
    source: [cds-2024#第四章 评估, older-adults-2022#十三 慢性并发症, nhs-first-aid, kgbot-triage]
    examples:
      fires: [这半年经常胸闷]
      silent: [现在胸闷]

  - id: danger.heart.rhythm
    title: 心跳过快或过慢，又有不适
    when: [心率 >= 心率过快界值 或 心率 <= 心率过慢界值, 正在 头晕、眼前发黑、胸闷、呼吸困难、心跳快得难受、晕倒、乏力]
    urgency: emergency
    about: 心律
    overrides: [danger.heart.tight, danger.heart.breathless, danger.hypo.signs]
    then:
      first_aid: 马上打 120。心跳这么快或这么慢又不舒服，可能是严重的心律失常。坐下或躺下，不要走动、吃喝或自己开车；能测就测个血糖。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [心率165 头晕, 脉搏38 眼前发黑, 心率140，头晕, 心率40，头晕]
      silent: [跑步时心率145, 手环显示心率一百四]

  - id: danger.lungs.oxygen
    title: 血氧低
    when: 血氧 <= 血氧急诊界值
    unless: 有 像心梗
    urgency: emergency
    overrides: [danger.ill.*, danger.heart.breathless, danger.heart.failure]
    then:
      first_aid: 马上打 120 或去急诊。血氧太低了：坐起来，家里有氧气就先吸上；不要走动、自己开车或睡一觉再看。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血氧88, 血氧92]
      silent: [血氧97]

  - id: danger.lungs.clot
    title: 咯血，或一条腿又肿又疼
    any: [正在 咯血, 正在 单腿肿痛 且 正在 疼痛、突然的 单腿肿痛]
    unless: 有 脚上感染或坏死、像心梗 或 正在 呼吸困难
    urgency: act_now
    then:
      first_aid: 这种情况要排除血栓或感染。少走动，不要按摩或热敷。
      next_step: 今天就去医院；有胸痛、气短或咳血不止，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [痰里有血, 左小腿突然肿了]
      silent: [两条腿有点肿]

  - id: danger.stroke.signs
    title: 可能是中风
    when: 有 像中风
    unless: 有 是后遗症
    urgency: emergency
    about: 中风
    overrides: [danger.hypo.*, danger.pressure.*, danger.stroke.*, danger.mind.confused, danger.ill.*, danger.crisis.ketoacidosis, danger.crisis.hyperosmolar, danger.high.*]
    then:
      first_aid: 马上打 120。这可能是中风，治疗要抢时间，好转了也要去急诊。记下发病的时间，让人侧躺；不要喂水、喂药或吃东西，不要走动或开车，不要睡一觉再看。
      caution: 低血糖也会这样，能测就测个血糖告诉急救人员，但别耽误打电话。
    source: [primary-care-2022#第十章 转诊, stroke-signs]
    examples:
      fires: [我爸嘴有点歪 讲话含糊, 左边胳膊突然抬不起来, 半边身子突然发麻, 前年脑梗落下点毛病 这会儿左手抬不起来, 去年中风 恢复得挺好 今天嘴又歪了, 我爸有帕金森，突然说话含糊，上个月都查过了]
      silent: [手抖得拿不住筷子, 你话都说不清楚, 两只脚发麻, 去年中风 嘴歪 现在恢复得挺好, 中风有哪些前兆, 三年前脑梗 右手没劲两年了, 医生说话我听不懂, 脑梗后讲话含糊 三年了, 前年中风 落下右边没劲, 宣教时讲过嘴歪要打120 平时怎么防中风, 我爸有帕金森，说话含糊，医院都查过了]

  - id: danger.stroke.named
    title: 说有人中风或心梗了
    any: [有 刚发的心脑急症, 有 只说了得了心脑急症]
    unless: 有 像中风、像心梗
    urgency: emergency
    then:
      first_aid: 刚发病、还没到医院的，马上打 120。记下发病的时间；不要走动，不要喂水、喂药或吃东西，也不要自己开车送；叫不醒就侧躺。
      caution: 已经在医院的，听主管医生安排，并告诉医生有糖尿病、在用什么药。
    source: [primary-care-2022#第十章 转诊, stroke-signs, nhs-first-aid]
    examples:
      fires: [奶奶脑溢血了咋办, 老伴心梗了 怎么办, 我爸中风了]
      silent: [脑梗后饮食怎么办, 万一心梗了怎么办, 我爸去年中风了, 我爸中风了 在医院住着, 我妈脑梗了 三年了]

  - id: danger.stroke.named_aside
    title: 说有人中风或心梗了，问的是别的事
    when: [有 说有人得了心脑急症, 提到 得了心脑急症]
    urgency: see_doctor
    then:
      caution: 如果是刚发病、还没到医院，马上打 120，不要喂水、喂药或吃东西。
    source: [stroke-signs, nhs-first-aid]
    examples:
      fires: [{turns: 我爸中风了饮食要注意什么, says: 少盐}]
      silent: [中风的人饮食要注意什么]

  - id: danger.stroke.clumsy
    title: 动作或答话失常，或者头晕又一侧发麻
    any: [正在 举止失常, 正在 头晕 且 正在 单侧的 手麻、单侧的 腿麻、单侧的 脚麻]
    unless: 有 像中风
    urgency: act_now
    about: 中风
    then:
      first_aid: 如果是新出现的，要当心中风或低血糖。马上测血糖，再看三样：笑起来脸歪不歪，两只胳膊能不能平举，说话清不清楚。
      next_step: 有一样不对就马上打 120；都正常，今天也去医院看看。
    source: [stroke-signs, kgbot-triage]
    examples:
      fires: [爷爷今天写字歪歪扭扭, [头晕, 右手有点麻]]
      silent: [夹菜要用公筷吗, 右手有点麻]

  - id: danger.stroke.face
    title: 脸发麻，或嘴麻又一侧手脚发麻
    any: [正在 面部麻木, 提到 口唇发麻 且 正在 单侧的 手麻、单侧的 腿麻、单侧的 脚麻]
    unless: 有 像中风、是后遗症、单侧麻木、严重过敏
    urgency: act_now
    about: 中风
    overrides: danger.stroke.clumsy
    then:
      first_aid: 脸或嘴发麻不像糖尿病的神经病变，先要排除中风和低血糖。马上测血糖，再看三样：笑起来脸歪不歪，两只胳膊能不能平举，说话清不清楚。
      next_step: 有一样不对，或是突然只麻一侧，马上打 120；都正常，今天也去神经内科，不要自己开车。
    source: [stroke-signs, kgbot-triage]
    examples:
      fires: [{turns: 今天早上起来脸发麻, never: 洗脚}, 腮帮子木木的, 嘴唇发麻，右手也麻]
      silent: [拔牙打了麻药 脸还是麻的, 脸上有麻子, 脚发麻]

  - id: danger.stroke.face_often
    title: 脸常发麻，或问到脸发麻
    when: 提到 面部麻木
    unless: 有 是后遗症
    urgency: see_doctor
    about: 中风
    overrides: symptom.*
    then:
      verdict: 脸发麻多半不是糖尿病的周围神经病变，要排除小中风和面部神经的病，尽快去神经内科；发作时测个血糖。
      caution: 突然出现，或伴有嘴歪、一侧没劲、说话不清，马上打 120。
    source: [stroke-signs, general-medicine]
    examples:
      fires: [这半年经常脸麻]
      silent: [这半年经常脚麻]

  - id: danger.stroke.passed
    title: 中风的征象自己好了
    when: 有 刚才像中风
    urgency: emergency
    about: 中风
    overrides: [danger.hypo.*, danger.pressure.*, danger.mind.came_round]
    then:
      first_aid: 马上打 120 或去急诊。症状自己好了也可能是“小中风”，随后一两天最容易发生真正的中风。记下发作的时间；不要吃喝或自己加药，不要走动或开车，不要睡一觉再看。
    source: [stroke-signs, general-medicine]
    examples:
      fires: [早上右手突然没劲 一会儿就好了]
      silent: [去年右手突然没劲 后来好了]

  - id: danger.pressure.symptoms
    title: 血压很高又有症状
    when: [有 血压很高, 正在 头痛、呕吐、视物模糊、胸闷、呼吸困难、眼前发黑、严重的 头晕]
    urgency: emergency
    about: 血压
    overrides: danger.pressure.high
    then:
      first_aid: 马上打 120 或去急诊。血压这么高又有症状，可能是高血压急症。坐下休息，不要走动、开车或自己加吃降压药。
    source: [public-health-2017, kgbot-triage]
    examples:
      fires: [血压195/115 头疼]
      silent: [血压150/90 头疼]

  - id: danger.pressure.high
    title: 血压达到 180/110
    when: 有 血压很高
    urgency: act_now
    about: 血压
    then:
      first_aid: 血压太高了。安静坐 10 分钟再量一次，不要运动，也不要自己加药。
      next_step: 仍达到 {{ 收缩压急症界值 }}/{{ 舒张压急症界值 }}，今天就去医院；有头痛、胸痛、看不清或手脚无力，马上打 120。
    source: [public-health-2017, kgbot-triage]
    examples:
      fires: [血压185/100, 高压190, 血压150/110, 血压180/95]
      silent: [血压160/95, 上个月血压185/100]
