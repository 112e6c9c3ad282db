# Vague complaints that are worth a few questions. `dangers` are asked first, in order; `causes`
# are graded by how often they lie behind the complaint. The summary names an `always` cause
# whatever the answers, since only a test rules it out.
facts:
  近来血糖偏高: {any: [有 高血糖, 有 血糖明显偏高, 血糖 >= 成人餐后目标上限], source: kgbot-triage}
  近来血压偏高: {any: [收缩压 > 高压目标, 舒张压 > 低压目标], source: kgbot-triage}
  年纪较大: {when: 有 是老人}
  不宜追问:
    any:
      - 有 怀孕、是儿童  # their causes are not in this graph
      - 提到 宠物、疑宠物得病、讲了就诊经过
      - 问 能否、要不要、有无效果、能否治好、多久、预防、查什么、比较、多少、何时

complaints:
  头晕:
    opens_on: [头晕, 起身头晕]
    unless: 有 不宜追问
    dangers: [卒中征象, 心慌手抖或冷汗]
    causes:
      常见: [血糖偏低, 体位性低血压]
      有时: [血压偏高, 耳石症等内耳问题, 血糖过高, 贫血]
      少见: [心律失常]
    warning: 出现嘴歪、说话不清、一侧没劲、胸痛、晕得站不稳或晕倒，马上打 120。
    example: 最近老是头晕
    source: [general-medicine, kgbot-triage]

  头痛:
    opens_on: [头痛]
    unless: 有 不宜追问
    dangers: [炸裂样头痛, 卒中征象]
    causes:
      常见: [血压偏高, 紧张性头痛]
      有时: [血糖偏低, 夜间低血糖, 睡眠呼吸暂停]
      少见: [血糖过高]
    warning: 突然剧烈头痛，或伴呕吐、一侧没劲、眼睛胀痛，马上打 120。
    example: 这几天头疼
    source: [general-medicine, kgbot-triage]

  脚麻:
    opens_on: [脚麻, 腿麻, 踩棉花感]
    unless: 有 不宜追问
    dangers: [卒中征象, 破溃]
    causes:
      常见: [糖尿病周围神经病变]
      有时: [腰椎压迫神经, 维生素 B12 缺乏, 下肢动脉病变]
    always: 糖尿病周围神经病变
    warning: 脚上破了当天就医；一侧手脚突然发麻、没劲，马上打 120。
    example: 脚麻
    source: [general-medicine, kgbot-triage]

  手麻:
    opens_on: [手麻]
    unless: 有 不宜追问
    dangers: [卒中征象]
    causes:
      常见: [腕管综合征, 颈椎病]
      有时: [糖尿病周围神经病变, 维生素 B12 缺乏]
    warning: 一侧手脚突然发麻、没劲，或嘴歪、说话不清，马上打 120。
    example: 手指发麻
    source: [general-medicine, kgbot-triage]

  腿脚疼:
    opens_on: [腿疼, 脚疼]
    unless: 有 不宜追问
    dangers: [单腿肿痛, 肢体缺血]
    causes:
      常见: [糖尿病周围神经病变, 下肢动脉病变]
      有时: [腰椎压迫神经, 他汀引起的肌肉不适]
    warning: 一条腿突然肿痛，或发凉、变色，马上去急诊。
    example: 腿疼
    source: [general-medicine, kgbot-triage]

  手脚发凉:
    opens_on: [手脚发凉]
    unless: 有 不宜追问
    dangers: [肢体缺血, 破溃]
    causes:
      常见: [下肢动脉病变, 糖尿病周围神经病变]
      有时: [贫血, 甲减]
    warning: 脚上破了当天就医；一只脚突然冰凉、变色，马上去急诊。
    example: 脚总是凉的
    source: [general-medicine, kgbot-triage]

  抽筋:
    opens_on: [抽筋]
    unless: 有 不宜追问
    dangers: [单腿肿痛]
    causes:
      常见: [低钾等电解质紊乱, 糖尿病周围神经病变]
      有时: [下肢动脉病变, 血糖过高, 他汀引起的肌肉不适]
    warning: 一条腿突然肿痛，或全身没劲、心跳很乱，马上去急诊。
    example: 腿老抽筋
    source: [general-medicine, kgbot-triage]

  看不清:
    opens_on: [视物模糊]
    unless: 有 不宜追问
    dangers: [视野遮挡, 眼痛]
    causes:
      常见: [糖尿病视网膜病变, 血糖波动影响视力]
      有时: [白内障, 干眼或干燥综合征]
    always: 糖尿病视网膜病变
    warning: 突然看不见、有黑影遮挡或眼睛剧痛，马上去急诊。
    example: 看不清
    source: [general-medicine, kgbot-triage]

  口渴:
    opens_on: [口渴]
    unless: 有 不宜追问
    dangers: [追问到的酮症征象]
    causes:
      常见: [血糖过高]
      有时: [排糖药或利尿药的作用]
      少见: [胰岛素不足, 干眼或干燥综合征, 睡眠呼吸暂停]
    always: 血糖过高
    warning: 出现呕吐、呼吸深快或犯迷糊，马上去急诊。
    example: 总口渴
    source: [general-medicine, kgbot-triage]

  尿多:
    opens_on: [多尿, 夜尿多]
    unless: 有 不宜追问
    dangers: [追问到的酮症征象]
    causes:
      常见: [血糖过高]
      有时: [排糖药或利尿药的作用, 尿路感染, 膀胱排不空]
      少见: [肾脏损害, 睡眠呼吸暂停]
    always: 血糖过高
    warning: 出现呕吐、呼吸深快或犯迷糊，马上去急诊。
    example: 起夜多
    source: [general-medicine, kgbot-triage]

  没力气:
    opens_on: [乏力]
    unless: 有 不宜追问
    dangers: [卒中征象, 心慌手抖或冷汗]
    causes:
      常见: [血糖过高]
      有时: [血糖偏低, 贫血, 甲减, 低钾等电解质紊乱, 睡眠呼吸暂停]
      少见: [心功能不全, 他汀引起的肌肉不适]
    warning: 出现一侧没劲、胸痛、喘不上气或犯迷糊，马上打 120。
    example: 没力气
    source: [general-medicine, kgbot-triage]

  犯困:
    opens_on: [嗜睡, 犯困]
    unless: 有 不宜追问
    dangers: [追问到的酮症征象, 心慌手抖或冷汗]
    causes:
      常见: [血糖过高, 睡眠呼吸暂停]
      有时: [血糖偏低, 甲减, 贫血]
    warning: 叫不太醒、答非所问或伴呕吐，马上打 120。
    example: 总犯困
    source: [general-medicine, kgbot-triage]

  变瘦:
    opens_on: [消瘦]
    unless: 有 不宜追问
    dangers: [追问到的酮症征象, 消化道出血]
    causes:
      常见: [胰岛素不足, 吃得不够]
      有时: [甲亢, 排糖药或利尿药的作用, 结核等慢性消耗的病]
    always: 胰岛素不足
    warning: 出现呕吐、呼吸深快或犯迷糊，马上去急诊。
    example: 最近瘦了好多
    source: [general-medicine, kgbot-triage]

  水肿:
    opens_on: [水肿]
    unless: 有 不宜追问
    dangers: [不能平卧, 单腿肿痛]
    causes:
      常见: [肾脏损害]
      有时: [心功能不全, 药物引起的水肿, 静脉回流不畅]
      少见: [甲减]
    always: 肾脏损害
    warning: 喘得躺不平，或一条腿突然肿痛，马上去急诊。
    example: 脚肿了
    source: [general-medicine, kgbot-triage]

  泡沫尿:
    opens_on: [泡沫尿]
    unless: 有 不宜追问
    dangers: [少尿]
    causes:
      常见: [肾脏损害, 尿太浓]
      有时: [尿路感染, 血糖过高]
    always: 肾脏损害
    warning: 尿量明显变少、肿得很快或喘不上气，马上去急诊。
    example: 小便有泡沫
    source: [general-medicine, kgbot-triage]

  心慌:
    opens_on: [心慌]
    unless: 有 不宜追问
    dangers: [胸痛, 心慌手抖或冷汗]
    causes:
      常见: [血糖偏低, 心律失常]
      有时: [甲亢, 贫血]
      少见: [自主神经病变]
    always: 心律失常
    warning: 伴胸痛、喘不上气或晕倒，马上打 120。
    example: 最近有点心慌
    source: [general-medicine, kgbot-triage]

  出汗多:
    opens_on: [出汗, 盗汗]
    unless: 有 不宜追问
    dangers: [胸痛, 心慌手抖或冷汗]
    causes:
      常见: [血糖偏低, 夜间低血糖, 自主神经病变]
      有时: [甲亢]
      少见: [结核等慢性消耗的病]
    warning: 冷汗伴胸闷、胸痛，或叫不太醒，马上打 120。
    example: 老出汗
    source: [general-medicine, kgbot-triage]

  恶心或腹胀:
    opens_on: [恶心, 腹胀]
    unless: 有 不宜追问
    dangers: [进不了水, 胸痛]
    causes:
      常见: [降糖药的胃肠反应, 胃炎或反流]
      有时: [胃轻瘫, 血糖过高]
    warning: 吐得喝不进水、肚子剧痛、呼吸深快或胸痛，马上去急诊。
    example: 肚子胀
    source: [general-medicine, kgbot-triage]

  腹泻:
    opens_on: [腹泻]
    unless: 有 不宜追问
    dangers: [进不了水, 消化道出血]
    causes:
      常见: [降糖药的胃肠反应, 肠道感染]
      有时: [自主神经病变]
      少见: [甲亢]
    warning: 拉得厉害、发烧、便血或喝不进水，当天就医。
    example: 拉肚子
    source: [general-medicine, kgbot-triage]

  皮肤痒:
    opens_on: [皮肤瘙痒]
    unless: 有 不宜追问
    dangers: [黄疸]
    causes:
      常见: [皮肤太干, 湿疹或真菌感染]
      有时: [血糖过高]
      少见: [肾脏损害]
    warning: 眼白发黄，或抓破的地方红肿流脓，当天就医。
    example: 身上痒
    source: [general-medicine, kgbot-triage]

  早上血糖高:
    opens_on: [空腹血糖高]
    unless: 有 不宜追问
    dangers: [追问到的酮症征象]
    causes:
      常见: [黎明现象, 晚饭的影响, 夜里药效不够]
      有时: [夜间低血糖]
      少见: [睡眠呼吸暂停]
    always: 夜间低血糖
    warning: 出现呕吐、呼吸深快或犯迷糊，马上去急诊。
    example: 早上血糖高
    source: [general-medicine, kgbot-triage]
