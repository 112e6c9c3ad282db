# Readings, and the moments at which they are taken.
concepts:
  检查: {is: 治疗, role: measure, overview: 是什么, whole: true, lasts: 365天, slot: 治疗.检查项, value_slot: 治疗.检查值, named: false}
  化验: {is: 检查, named: true}
  血糖:
    is: 化验
    lasts: 3天
    slot: ""
    value_slot: 问题.血糖值
    units:
      - {unit: mmol/L, from: 0.5, to: 50, alone: true}
      - {unit: mg/dL, from: 10, to: 50.9, factor: 0.0555556, alone: true, bare: false}
      - {unit: mg/dL, from: 51, to: 999, factor: 0.0555556, alone: true, decimals: false}
      - {unit: 个, from: 2, to: 40, bare: false}
  按毫克计的仪器: {is: 情形, lasts: 长期}
  # A figure with no owner that a meter could have shown.
  不明的数:
    is: 情形
    units: [{unit: mmol/L, from: 1.1, to: 50}, {unit: mg/dL, from: 20, to: 900, factor: 0.0555556, bare: false}]
  糖化血红蛋白:
    is: 化验
    units:
      - {unit: "%", from: 3.8, to: 20}
    检查内容: 反映最近 2～3 个月的平均血糖，不受一两顿饭影响，贫血时可能不准
    检查准备: 不用空腹，随时可以抽血
    复查间隔: 每 3 个月查一次，达标稳定后每 6 个月一次
    偏高含义: 说明最近两三个月血糖整体偏高；没确诊的要加查空腹血糖或糖耐量，已确诊的带上血糖记录复诊
    偏高含义出处: [monitoring-2021#第三章 HbA1c, cds-2024#第二章 糖尿病诊断]
    偏低含义: 可能是常有低血糖，也可能受贫血影响；在用降糖药的要多测血糖并告诉医生
    偏低含义出处: [monitoring-2021#第三章 HbA1c, general-medicine]
    source: [monitoring-2021#第三章 HbA1c, cds-2024#第十一章 血糖监测]
  血酮:
    is: 化验
    lasts: 1天
    units:
      - {unit: mmol/L, from: 0, to: 15}
      - {unit: mg/dL, from: 0, to: 160, factor: 0.096, bare: false}
      - {unit: μmol/L, from: 0, to: 15000, factor: 0.001, bare: false}
    检查内容: 是身体缺胰岛素或挨饿时分解脂肪产生的，用来发现酮症酸中毒
    参考说明: 低于 0.6 mmol/L 正常，0.6～1.5 要 2 小时后复测，1.6 以上马上联系医生，达到 3.0 去急诊
    检查准备: 不用空腹，可以用血酮仪测指尖血
    复查间隔: 在生病、呕吐、漏打胰岛素或血糖持续很高时测
    参考上限: 0.59
    source: nhs-sick-day
  尿酮:
    is: 化验
    lasts: 1天
    units:
      - {unit: 加号, from: 0, to: 4, bare: false}
      # A strip's steps are not linear: 5, 15, 40, 80 and 160 mg/dL are ±, +, ++, +++ and ++++.
      - {unit: mg/dL, from: 0, to: 9.9, factor: 0.1, bare: false}
      - {unit: mg/dL, from: 10, to: 29.9, factor: 0.0667, bare: false}
      - {unit: mg/dL, from: 30, to: 59.9, factor: 0.05, bare: false}
      - {unit: mg/dL, from: 60, to: 119.9, factor: 0.0375, bare: false}
      - {unit: mg/dL, from: 120, to: 160, factor: 0.025, bare: false}
      # The same steps are 0.5, 1.5, 3.9, 7.8 and 16 mmol/L.
      - {unit: mmol/L, from: 0, to: 0.99, bare: false}
      - {unit: mmol/L, from: 1, to: 2.99, factor: 0.667, bare: false}
      - {unit: mmol/L, from: 3, to: 5.99, factor: 0.51, bare: false}
      - {unit: mmol/L, from: 6, to: 11.99, factor: 0.385, bare: false}
      - {unit: mmol/L, from: 12, to: 16, factor: 0.25, bare: false}
    检查内容: 是尿里的酮体，缺胰岛素或吃得太少时会出现
    参考说明: 正常为阴性；两个加号及以上，或伴恶心、呕吐、腹痛，要马上就医
    检查准备: 不用空腹，用新鲜的尿测
    复查间隔: 在生病、呕吐、漏打胰岛素或血糖持续很高时测
    参考上限: 0
    source: nhs-sick-day
  酮体:
    is: 化验
    lasts: 1天
    units:
      - {unit: mmol/L, from: 0, to: 15}
      - {unit: 加号, from: 0, to: 4, bare: false}
      - {unit: mg/dL, from: 0, to: 160, factor: 0.096, bare: false}
    检查内容: 是身体缺胰岛素或挨饿时分解脂肪产生的，堆积多了会酸中毒
    参考说明: 血酮低于 0.6 mmol/L、尿酮阴性为正常
    检查准备: 不用空腹，查血或查尿都可以
    复查间隔: 在生病、呕吐、漏打胰岛素或血糖持续很高时测
    参考上限: 0.4
    source: [nhs-sick-day, general-medicine]
  血压:
    is: 化验
    lasts: 1天
    pair: [收缩压, 舒张压]
    units: {unit: mmHg, from: 30, to: 300, decimals: false}
    检查准备: 量之前静坐 5 分钟，袖带与心脏同高，连量两遍取平均
    复查间隔: 每次复诊都要量；有高血压的在家早晚各量一次，稳定后每周一两天
    复查间隔出处: [cds-2024#第十三章 高血压, general-medicine]
    source: general-medicine
  收缩压: {is: 化验, lasts: 1天, units: {unit: mmHg, from: 50, to: 300, decimals: false}}
  舒张压: {is: 化验, lasts: 1天, units: {unit: mmHg, from: 30, to: 180}}
  体温: {is: 化验, lasts: 2天, units: {unit: 度, from: 35, to: 43}}
  心率:
    is: 化验
    lasts: 1天
    units: {unit: 次, from: 25, to: 250}
    参考说明: 安静时一般每分钟 60～100 次
    偏高含义: 如果是安静时测的，先测血糖排除低血糖，休息后仍快请就诊做心电图
    偏低含义: 常运动或吃某些降压药的人会偏慢；低于 50 或伴头晕要就诊做心电图
    参考下限: 60
    就诊下限: 50
    参考上限: 100
    source: general-medicine
  eGFR:
    is: 化验
    units: {unit: mL/min, from: 2, to: 180, alone: true}
    检查内容: 是由肌酐、年龄和性别估算的肾脏滤过能力，越低说明肾功能越差
    检查内容出处: [cds-2024#第十四章 糖尿病肾脏病, primary-care-2022#附件5]
    检查准备: 抽血查肌酐就能算出，最好空腹
    检查准备出处: [primary-care-2022#附件5, general-medicine]
    复查间隔: 每年至少一次，已有肾病的每年 1～4 次
    偏低含义: 说明肾脏滤过能力下降，要复查并加查尿白蛋白肌酐比，请医生核对在用的药
    source: cds-2024#第十四章 糖尿病肾脏病
  肌酐:
    is: 化验
    units:
      - {unit: μmol/L, from: 20, to: 2000}
      - {unit: mg/dL, from: 0.3, to: 15, factor: 88.4}
    检查内容: 是经肾脏排出的代谢废物，肾功能下降时升高
    参考说明: 男性约 57～111，女性约 41～81 μmol/L，各实验室不同
    检查准备: 最好空腹，前一天别大量吃肉或剧烈运动
    复查间隔: 每年至少一次，已有肾病的每年 1～4 次
    复查间隔出处: cds-2024#第十四章 糖尿病肾脏病
    偏高含义: 提示肾功能可能下降，请复查并加查尿白蛋白肌酐比，让医生核对在用的药
    偏高含义出处: cds-2024#第十四章 糖尿病肾脏病
    偏低含义: 多与肌肉少、偏瘦或怀孕有关，一般不是肾病
    参考下限: 41
    参考上限: 111
    就诊上限: 112
    急诊上限: 442
    source: general-medicine
  血钾:
    is: 化验
    lasts: 30天
    units:
      - {unit: mmol/L, from: 1.5, to: 9}
      - {unit: mEq/L, from: 1.5, to: 9, bare: false}
    检查内容: 过高或过低都会影响心跳
    参考说明: 参考范围约 3.5～5.3 mmol/L
    检查准备: 不用空腹
    复查间隔: 有肾病，或吃普利类、沙坦类、利尿剂的人要定期查
    偏高含义: 先别吃低钠盐和补钾的东西，尽快复查并请医生核对用药；达到 6.0 或心慌、没劲要马上急诊
    偏低含义: 常见于呕吐、腹泻或吃利尿剂，请尽快就诊；低于 3.0 或心慌、没劲要马上急诊
    参考下限: 3.5
    参考上限: 5.3
    就诊下限: 3.5
    就诊上限: 5.5
    急诊下限: 3.0
    急诊上限: 6.0
    source: general-medicine
  C肽:
    is: 化验
    units:
      - {unit: ng/mL, from: 0, to: 30}
      - {unit: nmol/L, from: 0, to: 10, factor: 3.02, bare: false}
      - {unit: pmol/L, from: 0, to: 9000, factor: 0.00302, bare: false}
    检查内容: 反映自己的胰岛还能分泌多少胰岛素，不受注射的胰岛素影响
    检查内容出处: type1-2021#第三章 C肽
    检查准备: 要空腹 8～10 小时，常和餐后 2 小时的一起查；血糖很高时结果会偏低
    复查间隔: 确诊分型时查，以后血糖变难控制或要换方案时再查
    偏高含义: 多提示胰岛素抵抗，减重和运动有帮助；肾功能差时也会升高
    偏低含义: 说明胰岛自己分泌的胰岛素不足，请内分泌科结合抗体分型、定方案；在打的胰岛素不能自己停
    source: general-medicine
  胰岛素剂量:
    is: 检查
    lasts: 长期
    slot: ""
    value_slot: 治疗.用药量
    units: {unit: 单位, from: 0.5, to: 400, alone: true}

  时点: {is: 问题, role: tag, named: false, slot: 问题.时间, describes: [血糖, C肽]}
  空腹: {is: 时点}
  餐前: {is: 时点}
  餐后: {is: 时点}
  餐后1小时: {is: 餐后}
  刚吃完: {is: 餐后1小时}
  餐后2小时: {is: 餐后}
  餐后3小时: {is: 餐后}
  餐后五六小时: {is: 情形}
  睡前: {is: 时点}
  夜间: {is: 时点}
  随机: {is: 时点}
  餐次: {role: tag, named: false, describes: 血糖}
  早餐时: {is: 餐次, named: false}
  午餐时: {is: 餐次, named: false}
  晚餐时: {is: 餐次, named: false}
  # The diary's words for a meal and a moment together.
  午餐前: {is: [餐前, 午餐时], named: false}
  晚餐前: {is: [餐前, 晚餐时], named: false}
  只说了变化: {is: 情形}
  早餐后: {is: [餐后, 早餐时], named: false}
  早餐后1小时: {is: [餐后1小时, 早餐后], named: false}
  早餐后2小时: {is: [餐后2小时, 早餐后], named: false}
  午餐后: {is: [餐后, 午餐时], named: false}
  午餐后1小时: {is: [餐后1小时, 午餐后], named: false}
  午餐后2小时: {is: [餐后2小时, 午餐后], named: false}
  晚餐后: {is: [餐后, 晚餐时], named: false}
  晚餐后1小时: {is: [餐后1小时, 晚餐后], named: false}
  晚餐后2小时: {is: [餐后2小时, 晚餐后], named: false}
  测量: {role: tag, named: false, describes: 血糖}

  正常范围: {is: 提问, act: AskFor, asked_of: [检查]}
