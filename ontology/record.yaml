# What a patient's record keeps. A concept is in the group that holds its nearest class.
concepts:
  孕期已结束: {is: 情形}
  档案问法: {is: 话题}
  问近期血糖: {is: 档案问法}
  问近期低血糖: {is: 档案问法}
  问上次血糖: {is: 档案问法}
  问昨天血糖: {is: 档案问法}
  问记得什么: {is: 档案问法}
  要改档案: {is: 档案问法}

profile:
  糖尿病类型:
    holds: [糖尿病, 糖尿病前期]
  所用药物:
    holds: [药物, 二甲双胍缓释片, 二甲双胍肠溶片, 格列齐特缓释片]
    but_not: [缓释片, 肠溶片]
    # A drug taken by mistake, someone else's, or one that is only planned or refused.
    not_with: [误服, 别人的药, 用别人的药, 想停胰岛素, 想自己用]
    not_in: ["(吃|打|用|服)过", "(让|叫|要|劝)(我|他|她)[去|改|开始](吃|打|用|加|换|停)", 过敏, 买]
  其他疾病:
    holds: [疾病, 乳酸中毒史, 过敏, 食物过敏, 海鲜过敏, 蛋类过敏, 奶类过敏, 花生或坚果过敏]
    but_not: [急性病, 高血糖]
  基本情况:
    holds: [个人数据, 男性, 女性, 儿童, 幼儿, 老年, 体弱, 怀孕, 哺乳期, 备孕, 轻体力, 中等体力, 重体力, 整日卧床,
      素食, 纯素食, 斋食, 清真饮食, 牙口不好, 乳糖不耐受, 忌麸质]
  检查结果:
    holds: 化验
    in_questions: true

# What changes by itself, and what one fact does to another.
ageing:
  年龄: {rises_every: 8766小时, not_in: "岁[多|左右](得|时|的时候|那年|那会|查出|确诊|发现|开始|就|起|患|以上|以下|以后|以前|生)"}
  体重: {not_in: (最胖|最重|最瘦|年轻时|孕前|生前|原来)}
  # Kept for the visit summary. To the rules, a blood pressure still lasts only its own day.
  收缩压: {lasts: 90天}
  舒张压: {lasts: 90天}
  儿童: {lasts: 1095天, ended_by: 年龄}
  幼儿: {lasts: 365天, ended_by: 年龄}
  老年: {ended_by: 年龄}
  孕周: {rises_every: 7天, goes_with: 怀孕, ended_by: 孕期已结束, not_in: "周[多|左右](时|的时候|那会|查出|确诊|做的|做了|生的)"}
  怀孕: {goes_with: 孕周, ended_by: 孕期已结束, not_in: (怀孕时|怀孕的时候|怀孕那|上一胎|头胎)}
  妊娠糖尿病: {goes_with: [怀孕, 孕周], ended_by: 孕期已结束, not_in: (得过|有过|怀孕时|怀孕的时候|上一胎|头胎)}
  备孕: {ended_by: [怀孕, 孕周]}
  1型糖尿病: {ended_by: 2型糖尿病}
  2型糖尿病: {ended_by: 1型糖尿病}
  糖尿病前期: {ended_by: [1型糖尿病, 2型糖尿病]}
  男性: {ended_by: 女性}
  女性: {ended_by: 男性}
  轻体力: {ended_by: 劳动强度}
  中等体力: {ended_by: 劳动强度}
  重体力: {ended_by: 劳动强度}
  整日卧床: {ended_by: 劳动强度}

diary:
  血糖:
    tags:
      [空腹, 早餐后, 早餐后1小时, 早餐后2小时, 午餐前, 午餐后, 午餐后1小时, 午餐后2小时, 晚餐前, 晚餐后, 晚餐后1小时, 晚餐后2小时,
       餐前, 刚吃完, 餐后1小时, 餐后2小时, 餐后3小时, 餐后, 睡前, 夜间, 随机]
    usual_hours:
      空腹: [4, 7, 11]
      早餐后: [6, 9, 12]
      早餐后1小时: [6, 8, 11]
      早餐后2小时: [7, 9, 12]
      午餐前: [10, 11, 13]
      午餐后: [12, 14, 17]
      午餐后1小时: [12, 13, 16]
      午餐后2小时: [13, 14, 17]
      晚餐前: [16, 18, 20]
      晚餐后: [18, 20, 24]
      晚餐后1小时: [18, 19, 23]
      晚餐后2小时: [19, 20, 24]
      睡前: [19, 22, 26]
      夜间: [0, 3, 6]
    parts_of_day: {凌晨时: 5, 清晨时: 8, 上午时: 11, 中午时: 14, 下午时: 18, 晚上时: 24}
    # What a typed log's labels mean.
    headings:
      空腹: (空|晨|早前|早空)
      早餐时: (早|早餐|早饭)
      午餐时: (中|午|午餐|午饭|中饭|中餐)
      晚餐时: (晚|晚餐|晚饭)
      早餐后: 早后
      午餐前: (午前|中前)
      午餐后: (午后|中后)
      晚餐前: 晚前
      晚餐后: 晚后
      睡前: 睡
      夜间: 夜
    kinds_of_day:
      周末时: (周末|双休日|休息日|周六日|周六周日|放假)
      平日时: (工作日|平日|平时|上班|上班日|上学)
    pair: [空腹, 餐后]
    labels: [HI, LO]
    group: 人群
    low: 低血糖界值
    band: [范围下限, 范围上限]
    target: [读数.读数下限, 读数.读数上限]
    # The columns of the finger-prick grid, and the vaguer tag that each takes at its usual hours.
    grid: {空腹: 餐前, 早餐后: 餐后, 午餐前: 餐前, 午餐后: 餐后, 晚餐前: 餐前, 晚餐后: 餐后, 睡前: [], 夜间: []}
    sensor:
      group: 动态血糖人群
      very_low: 严重低血糖界值
      very_high: 动态血糖很高的界值
      time_very_low: 很低的时间目标上限
      time_below: 低于范围目标
      time_within: 范围内目标
      time_above: 高于范围目标
      time_very_high: 很高的时间目标
      cv: 血糖变异系数目标上限
      days: 动态血糖推荐佩戴天数
      wear: 动态血糖使用时间下限
