# What the exercise rules share: limits, who should spare what, and when not to encourage exercise.
thresholds:
  宜运动血糖下限: {value: 5.0, unit: mmol/L, source: cds-2024#第八章}
  宜运动血糖上限: {value: 13.9, unit: mmol/L, source: cds-2024#第八章}
  禁止运动血糖线: {value: 16.7, unit: mmol/L, source: cds-2024#第八章}
  护膝体质指数: {value: 28, unit: kg/m², source: [cds-2024#第七章 表8, general-medicine]}

facts:
  身体不宜运动:
    any: [正在 发热、呕吐、腹泻、急性病、急性并发症、低血糖, 有 眼部术后]
    source: [cds-2024#第八章, general-medicine]
  脚上有伤:
    when: [有 谈到脚, 有 伤口表现]
  要护脚:
    any: [有 神经病变、糖尿病足、脚感觉差]
  要护膝:
    any: [有 膝腰不便、体型偏胖、骨质疏松, 体重 / (身高 / 100) ^ 2 >= 护膝体质指数]
  运动要挑项目:
    any: [有 心脏病、脑卒中、肾病、肾功能不全、视网膜病变、怀孕, 有 要护膝、要护脚]

tables:
  运动该有多少:
    gives: 运动量的说法
    source: cds-2024#第八章
    rows:
      - when: 有 按1型对待
        then: '"1 型多数运动都能做，最好每天活动半小时到一小时；要紧的是前后测血糖、备好碳水，防当时和夜里的低血糖。"'
        source: [cds-2024#第八章, general-medicine]
      - {then: '"每周至少 150 分钟中等强度运动，比如每次 30 分钟、每周 5 天，别连着停两天以上。"'}
  运动要不要防低血糖:
    gives: 运动低糖提醒
    source: cds-2024#第八章
    rows:
      - {when: 有 在用易致低血糖的药, then: '"您用的药遇上运动容易低血糖：别空腹练，先测血糖，随身带糖。"'}
  什么人适合什么运动:
    gives: 适合的运动
    source: general-medicine
    rows:
      - when: 有 怀孕
        then: '"孕期适合散步、游泳和固定单车，避开跳跃、憋气和容易摔倒的项目。饭后半小时到 1 小时开始，从 10 分钟加到 30 分钟，每周 5 天。"'
        source: [gestational-2024#三（一）, general-medicine]
      - when: 有 要护膝、要护脚
        then: '"可以选不压膝盖和脚的运动：游泳、水中走、固定单车，或坐着练弹力带和上肢。从每次 10 分钟加到 30 分钟，每周 5 天；少爬山、爬楼和跳绳。"'
      - when: 有 是儿童
        then: '"孩子可以跑跳、游泳、打球，也能上体育课，每天活动 60 分钟。运动前后测血糖，带上糖，并让老师知道低血糖怎么处理。"'
      - when: 有 是老人
        then: '"年纪大了适合散步、太极拳，再加上弹力带和扶椅踮脚，练力量、防跌倒。饭后 1 小时左右开始，从 10 分钟慢慢加到 30 分钟，最好有人作伴。"'
        source: [older-adults-2022#八, cds-2024#第八章, general-medicine]

vetoes:
  不宜运动时不鼓励运动:
    any: [血糖 > 宜运动血糖上限, 有 身体不宜运动, 有 脚上有伤]
    forbids: 鼓励运动
  血糖偏低时不鼓励运动:
    when: [报告 血糖, 血糖 < 宜运动血糖下限, 问 能否]
    forbids: 鼓励运动
  空腹运动不当作一般的运动:
    when: 问到 空腹运动
    forbids: [exercise.activity.*, exercise.general.helps, exercise.suits]
  眼底出过血时不鼓励憋气和冲击:
    when: [有过 增殖期视网膜病变, 提到 憋气或冲击运动]
    forbids: 鼓励运动
