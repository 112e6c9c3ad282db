# A person's energy and staple for a day, and their share at each place of a menu.
thresholds:
  食谱最低热量: {value: 1200, unit: 千卡, source: general-medicine}
  食谱最高热量: {value: 2600, unit: 千卡, source: kgbot}
  孕期最低热量: {value: 1600, unit: 千卡, source: gestational-2024#三（二）营养干预}
  哺乳多加的热量: {value: 400, unit: 千卡, source: general-medicine}
  加坚果的热量: {value: 1600, unit: 千卡, source: kgbot}
  加第二份奶的热量: {value: 2100, unit: 千卡, source: kgbot}
  一两主食的热量: {value: 172, unit: 千卡, source: food-tables#谷类}
  食谱须专人定的滤过率: {value: 30, unit: mL/min, source: general-medicine}

facts:
  肾病晚期: {any: [涉及 肾衰竭, eGFR < 食谱须专人定的滤过率], source: general-medicine}
  肾脏受损: {any: [有 肾不好, 涉及 蛋白尿]}
  份量要专人定: {any: [有 肾病晚期, 有 是儿童, 有 肾脏受损 且 有 怀孕、哺乳期], source: general-medicine}
  要限蛋白: {when: 有 肾脏受损, unless: 有 份量要专人定, source: cds-2024#第十四章 肾脏病}
  要多次加餐: {when: 有 怀孕、哺乳期, source: [ws-601#4.3, general-medicine]}
  自定了热量: {when: 所说的热量 >= 食谱最低热量 * 0.6}
  要上的菜位:
    each: {位: 菜位.各种}
    when: 未知 位.这人不上

tables:
  孕前胖瘦:
    gives: 孕前BMI
    source: ws-601#4.1.1
    rows:
      - {when: [未知 孕前体重, 提到 孕前的身材], then: 体重 / (身高 / 100) ^ 2}
      - {then: 孕前体重 / (身高 / 100) ^ 2}
  孕早期的热量:
    gives: 孕早期热量
    source: ws-601#4.1.1
    rows:
      - {when: 孕前BMI < 体重过低线, then: 2000}
      - {when: 孕前BMI >= 超重线, then: 1500}
      - {then: 1800}
  各种体型孕期该长多少:
    gives: [孕前偏瘦宜增, 孕前正常宜增, 孕前超重宜增, 孕前肥胖宜增]
    source: gestational-2024#三（二）营养干预
    rows: [{then: [11 ～ 16, 8 ～ 14, 7 ～ 11, 5 ～ 9]}]
  孕期该长多少:
    gives: [全程宜增, 每周宜增]
    source: gestational-2024#三（二）营养干预
    rows:
      - {when: 孕前BMI < 体重过低线, then: [孕前偏瘦宜增, 0.37 ～ 0.56]}
      - {when: 孕前BMI < 超重线, then: [孕前正常宜增, 0.26 ～ 0.48]}
      - {when: 孕前BMI < 肥胖线, then: [孕前超重宜增, 0.22 ～ 0.37]}
      - {when: 已知 孕前BMI, then: [孕前肥胖宜增, 0.15 ～ 0.3]}
  孕期已长多少:
    gives: 刚说的增重
    source: kgbot
    rows: [{when: [有 怀孕, 报告 体重、孕前体重, 体重 > 孕前体重], then: 体重 - 孕前体重}]
  按情况算的热量: # an unknown week of pregnancy is taken as the second trimester
    gives: 算得的热量
    source: [cds-2024#第七章 表8, general-medicine]
    rows:
      - {when: [有 怀孕, 孕周 < 14], then: 孕早期热量, source: ws-601#4.1.1}
      - {when: [有 怀孕, 孕周 >= 28], then: 孕早期热量 + 450, source: ws-601#4.1.1}
      - {when: 有 怀孕, then: 孕早期热量 + 300, source: ws-601#4.1.1}
      - {when: 有 自定了热量, then: 所说的热量, source: kgbot}
      - {when: [有 哺乳期, 已知 身高], then: 能量上限 + 哺乳多加的热量}
      - {when: 有 哺乳期, then: 1600 + 哺乳多加的热量}
      - {when: [已知 身高, BMI >= 超重线, 有 是老人、1型糖尿病], then: 能量上限 - 25}
      - {when: 已知 身高, then: (能量下限 + 能量上限) / 2}
      - {when: 有 重体力, then: 2200}
      - {when: 有 女性, then: 1500}
      - {when: 有 男性, then: 1800}
      - {then: 1600}
  食谱的热量:
    gives: 计划热量
    source: kgbot
    rows:
      - {when: [有 要多次加餐, 算得的热量 < 孕期最低热量], then: 孕期最低热量}
      - {when: 算得的热量 < 食谱最低热量, then: 食谱最低热量}
      - {when: 算得的热量 > 食谱最高热量, then: 食谱最高热量}
      - {then: 算得的热量 取整到 50}
  食谱的碳水:
    gives: 计划碳水
    source: diet-2023#三（三）
    rows:
      - {when: 有 怀孕, then: 计划热量 * 0.5 / 4 ～ 计划热量 * 0.6 / 4, source: gestational-2024#三（二）营养干预}
      - {then: 计划热量 * 0.45 / 4 ～ 计划热量 * 0.6 / 4}
  食谱的蛋白质:
    gives: 限量蛋白质
    source: cds-2024#第十四章 肾脏病
    rows:
      - {when: 已知 身高, then: 标准体重值 * 0.8 取整到 1}
      - {when: 已知 体重, then: 肾病蛋白质克数 取整到 1}
      - {then: 60 * 0.8}
  # Grain in 两, such that carbohydrate gives its share of the energy at any allowance.
  一天的谷薯:
    gives: [谷薯两数, 加餐两数]
    source: [diet-2023#三（三）, ws-601#4.3, kgbot]
    rows:
      - {when: 有 要限蛋白, then: [计划热量 * 0.0017 取整到 0.5, 0]}
      - {when: 有 要多次加餐, then: [计划热量 * 0.003 - 0.8 取整到 0.5, 0.5]}
      - {then: [计划热量 * 0.0038 - 1.85 取整到 0.5, 0]}
  早餐的谷薯:
    gives: 早餐两数
    source: [ws-601#4.3, kgbot]
    rows:
      - {when: 有 要多次加餐, then: 1}
      - {then: 谷薯两数 * 0.27 取整到 0.5}
  晚餐的谷薯:
    gives: 晚餐两数
    source: kgbot
    rows: [{then: (谷薯两数 - 早餐两数 - 加餐两数 * 2) / 2 - 0.1 取整到 0.5}]
  午餐的谷薯:
    gives: 午餐两数
    source: kgbot
    rows: [{then: 谷薯两数 - 早餐两数 - 晚餐两数 - 加餐两数 * 2}]
  哪些菜位要上:
    for: 位
    gives: 这人不上
    source: [ws-601#4.3, general-medicine]
    rows:
      - {when: 位 是 上午的主食、上午的奶、睡前的主食, unless: 有 要多次加餐, then: '"是"'}
      - {when: [位 是 早餐的奶, 有 要多次加餐、要限蛋白、肾病晚期], then: '"是"'}
      - {when: 位 是 午餐的粉、晚餐的粉, unless: 有 要限蛋白, then: '"是"'}
      - {when: [位 是 下午的坚果, 计划热量 < 加坚果的热量 或 有 肾脏受损、需要限钾、牙口不好、花生或坚果过敏、是儿童], then: '"是"'}
      - {when: [位 是 睡前的奶, 计划热量 < 加第二份奶的热量 或 有 肾脏受损], unless: 有 要多次加餐, then: '"是"'}
  # Each main dish fills half of what the rest of the day leaves: of energy, or else of protein.
  留给两顿正餐的:
    gives: [每顿余下千卡, 每顿余下蛋白质]
    source: kgbot
    rows:
      - then:
          - (计划热量 - 谷薯两数 * 一两主食的热量 - 要上的菜位.约合千卡.合计) / 2
          - (限量蛋白质 - 谷薯两数 * 4.5 - 18) / 2
  补足热量的粉:
    gives: 每顿粉的两数
    source: [cds-2024#第十四章 肾脏病, general-medicine]
    rows:
      - {when: 有 要限蛋白, then: (每顿余下千卡 - 每顿余下蛋白质 * 8 - 70) / 一两主食的热量 取整到 0.1}
      - {then: 0}
  一天的主食:
    gives: [主食两数, 主食克数]
    source: kgbot
    rows: [{then: [谷薯两数 + 每顿粉的两数 * 2, (谷薯两数 + 每顿粉的两数 * 2) * 50]}]
  每个菜位的主食:
    for: 位
    gives: 两数
    source: kgbot
    rows:
      - {when: 位 是 早餐的主食, then: 早餐两数}
      - {when: 位 是 午餐的主食, then: 午餐两数}
      - {when: 位 是 晚餐的主食, then: 晚餐两数}
      - {when: 位 是 上午的主食、睡前的主食, then: 加餐两数}
      - {when: 位 是 午餐的粉、晚餐的粉, then: 每顿粉的两数}
