# Sums on the patient's own figures, such as body mass index and daily energy.
thresholds:
  体重过低线: {value: 18.5, unit: kg/m², source: primary-care-2022#第六章 表7}
  超重线: {value: 24, unit: kg/m², source: primary-care-2022#第六章 表7}
  肥胖线: {value: 28, unit: kg/m², source: primary-care-2022#第六章 表7}
  男性腰围界线: {value: 90, unit: cm, source: cds-2024#第四章 筛查}
  女性腰围界线: {value: 85, unit: cm, source: cds-2024#第四章 筛查}

facts:
  不适用成人公式:
    any: [有 怀孕, 有 是儿童]

tables:
  体质指数计算:
    gives: BMI
    source: primary-care-2022#第六章 表5
    rows:
      - {when: 报告 体质指数, then: 体质指数}
      - {when: [已知 身高, 已知 体重], then: 体重 / (身高 / 100) ^ 2}
      - {then: 体质指数}
  胖瘦分级:
    gives: 体型
    source: primary-care-2022#第六章 表7
    rows:
      - {when: BMI < 体重过低线 - 0.05, then: '"偏瘦"'}
      - {when: BMI < 超重线 - 0.05, then: '"正常"'}
      - {when: BMI < 肥胖线 - 0.05, then: '"超重"'}
      - {when: 可能 BMI >= 肥胖线 - 0.05 且 BMI >= 超重线, then: '"肥胖"'}
  健康体重:
    gives: [健康体重下限, 健康体重上限]
    source: diet-2023#三（二）
    rows: [{then: [体重过低线 * (身高 / 100) ^ 2, (超重线 - 0.1) * (身高 / 100) ^ 2]}]
  标准体重计算:
    gives: 标准体重值
    source: cds-2024#第七章 表8
    rows:
      - {when: 有 女性, then: (身高 - 100) * 0.9 - 2.5}
      - {when: 有 男性, then: (身高 - 100) * 0.9}
      - {then: 身高 - 105, source: general-medicine}
  # kcal for each kg of standard weight. With no weight told, it is taken as normal.
  能量系数:
    gives: [活动量, 系数下限, 系数上限]
    source: cds-2024#第七章 表8
    rows:
      - {when: [有 整日卧床, BMI < 体重过低线], then: ['"卧床"', 25, 30]}
      - {when: [有 整日卧床, BMI >= 超重线], then: ['"卧床"', 15, 20]}
      - {when: 有 整日卧床, then: ['"卧床"', 20, 25]}
      - {when: [有 重体力, BMI < 体重过低线], then: ['"重体力"', 45, 50]}
      - {when: [有 重体力, BMI >= 超重线], then: ['"重体力"', 35, 35]}
      - {when: 有 重体力, then: ['"重体力"', 40, 40]}
      - {when: [有 中等体力, BMI < 体重过低线], then: ['"中等体力"', 40, 40]}
      - {when: [有 中等体力, BMI >= 超重线], then: ['"中等体力"', 30, 30]}
      - {when: 有 中等体力, then: ['"中等体力"', 30, 35]}
      - {when: BMI < 体重过低线, then: ['"轻体力"', 35, 35]}
      - {when: BMI >= 超重线, then: ['"轻体力"', 20, 25]}
      - {then: ['"轻体力"', 25, 30]}
  每日能量:
    gives: [能量下限, 能量上限]
    source: cds-2024#第七章 表8
    rows: [{then: [标准体重值 * 系数下限, 标准体重值 * 系数上限]}]
  血糖换算:
    for: 读数
    gives: 毫克值
    source: cds-2024#第六章 表7
    rows: [{then: 读数 * 18}]
  糖化换算:
    for: 糖化
    gives: 估算平均血糖
    source: cds-2024#第六章 表7
    rows: [{then: (28.7 * 糖化 - 46.7) / 18}]
  # CKD-EPI 2021, with creatinine in μmol/L.
  男性滤过率计算:
    gives: 男性滤过率
    source: primary-care-2022#附件5
    rows:
      - {when: 肌酐 / 88.4 <= 0.9, then: 142 / (肌酐 / 88.4 / 0.9) ^ 0.302 * 0.9938 ^ 年龄}
      - {then: 142 / (肌酐 / 88.4 / 0.9) ^ 1.2 * 0.9938 ^ 年龄}
  女性滤过率计算:
    gives: 女性滤过率
    source: primary-care-2022#附件5
    rows:
      - {when: 肌酐 / 88.4 <= 0.7, then: 142 * 1.012 / (肌酐 / 88.4 / 0.7) ^ 0.241 * 0.9938 ^ 年龄}
      - {then: 142 * 1.012 / (肌酐 / 88.4 / 0.7) ^ 1.2 * 0.9938 ^ 年龄}
  按性别取值:
    gives: [估算滤过率, 腰围界线]
    source: kgbot
    rows:
      - {when: 有 女性, then: [女性滤过率, 女性腰围界线]}
      - {when: 有 男性, then: [男性滤过率, 男性腰围界线]}
  不套成人公式:
    gives: 不套公式的道理
    source: gestational-2024#四（一）评估与筛查
    rows:
      - {when: 有 怀孕, then: '"孕期不能套普通成人的公式，体重和热量要按孕前 BMI 和孕周定，请产科或营养科算，不要节食减重"', source: gestational-2024#三（二）营养干预}
      - {then: '"孩子不能套成人的公式，胖瘦和热量要按年龄、性别对照生长曲线，请儿科或营养科评估"'}
  按体型的建议:
    gives: 体重建议
    source: cds-2024#第十章 体重管理
    rows:
      - {when: 体型 = "偏瘦", then: '"别再节食，吃够主食和蛋白质；还在变瘦要就诊"', source: [diet-2023#三（二）, cds-2024#第四章 评估]}
      - {when: 体型 != "正常", then: '"先用半年减掉体重的 5% 以上，血糖就会改善"'}
  腰围对照界线:
    gives: 腰围评语
    source: cds-2024#第四章 筛查
    rows:
      - {when: 腰围 >= 男性腰围界线 或 腰围 >= 腰围界线, then: '"超标，属于腹型肥胖，是糖尿病的危险因素"'}
      - {when: 腰围 < 女性腰围界线 或 腰围 < 腰围界线, then: '"没有超标"'}
      - {then: '"超不超标要看性别"'}

rules:
  - id: calc.bmi
    title: 体质指数
    when: [报告 身高、体重、体质指数, 已知 BMI]
    unless: 有 不适用成人公式
    act: Explanation
    answers: [是否正常]
    then:
      verdict: BMI 是 {{ BMI | round(1) }}，属于{{ 体型 }}（{{ 体重过低线 }} 起正常，{{ 超重线 }} 起超重，{{ 肥胖线 }} 起肥胖）。
      reason: 按身高 {{ 身高 }} 厘米、体重 {{ 体重 }} 公斤算，合适的体重是 {{ 健康体重下限 | round }}～{{ 健康体重上限 | round }} 公斤。
      next_step: "{{ 体重建议 }}。"
    source: primary-care-2022#第六章 表7
    examples:
      fires:
        - {turns: 身高160，体重68公斤，BMI多少, says: ["26.6", 超重]}
        - {turns: [我一米七, 130斤，算胖吗], says: "22.5"}
      silent: [我身高160]

  - id: calc.waist
    title: 腰围
    when: 报告 腰围
    answers: [是否正常, 是否严重, 正常范围]
    then:
      verdict: 腰围 {{ 腰围 }} 厘米{{ 腰围评语 }}。男性腰围应小于 {{ 男性腰围界线 }} 厘米，女性小于 {{ 女性腰围界线 }} 厘米。
    source: cds-2024#第四章 筛查
    examples:
      fires: [{turns: 腰围96算超标吗, says: 腹型肥胖}]
      silent: [腰疼]

  - id: calc.egfr
    title: 由肌酐估算 eGFR
    when: [报告 肌酐, 已知 年龄]
    unless: [有 不适用成人公式, 报告 eGFR]
    answers: [多少]
    then:
      reason: >-
        按肌酐 {{ 肌酐 }}、{{ 年龄 }} 岁估算，eGFR {% if 估算滤过率 %}约 {{ 估算滤过率 | round }}{%
        else %}男性约 {{ 男性滤过率 | round }}，女性约 {{ 女性滤过率 | round }}{% endif %}（{{ 滤过率正常线 }} 以上正常，再往下是轻度下降，低于 {{ 滤过率下降线 }} 要就诊），以化验单为准。
    source: [primary-care-2022#附件5, cds-2024#第十四章 表14, primary-care-2022#第十章 转诊]
    examples:
      fires:
        - {turns: 男，60岁，肌酐88.4，eGFR是多少, says: "86"}
        - {turns: 60岁，肌酐88.4，帮我算下肾小球滤过率是多少, says: 女性约 64}
      silent: [肌酐88]

cards:
  - id: calc.needs_height
    question: 算不算胖，BMI 怎么算
    wordings: [孩子10岁，这样算胖吗, 我闺女8岁，是不是太胖了,
      BMI怎么算, 我140斤算胖吗, 体质指数是多少, 我这体重超重了吗, 帮我算算BMI, 体重指数多少正常, 糖尿病人怎么判断胖瘦, 我是不是太瘦了,
      这个身高体重算肥胖吗, BMI是什么意思, 我的体重正常吗, 孩子算不算胖, BMI多少算超重, 体重指数如何计算, 我这算胖不, 想知道自己超没超重，BMI咋算,
      体重指数BMI的计算方法, 如何通过BMI判断是否肥胖, 我这算不算胖, BMI是咋算的, 怎么算自己体重超没超标, 帮我算算体重指数, 胖不胖用什么公式算, BMI计算公式,
      医生说要看BMI，这个怎么算, 想知道自己胖不胖，体重指数该咋算]
    not: [胖人容易得糖尿病吗, 怎么减肥]
    say: BMI 是体重（公斤）除以身高（米）的平方，{{ 体重过低线 }} 起正常，{{ 超重线 }} 起超重，{{ 肥胖线 }} 起肥胖。
    cases:
      - when: 有 不适用成人公式
        say: "{{ 不套公式的道理 }}。"
        source: [gestational-2024#三（二）营养干预, gestational-2024#四（一）评估与筛查]
      - when: 已知 BMI
        say: BMI 是 {{ BMI | round(1) }}，属于{{ 体型 }}（{{ 体重过低线 }} 起正常，{{ 超重线 }} 起超重，{{ 肥胖线 }} 起肥胖）。
      - when: 已知 身高
        then_ask: 算 BMI 还要知道体重，是多少公斤？
        asks: 体重
      - then_ask: 身高{% if not 体重 %}和体重{% endif %}是多少？
        asks: 身高
    source: primary-care-2022#第六章 表7
    examples:
      fires:
        - {turns: 身高165，BMI是多少, says: 体重}
        - {turns: 孩子9岁，算胖吗, says: 生长曲线}

  - id: calc.standard_weight
    question: 标准体重是多少
    wordings: [标准体重怎么算, 我的理想体重是多少, 这个身高多重合适, 糖尿病人体重应该保持在多少, 多少斤算标准, 体重控制在什么范围好, 理想体重的计算公式,
      我该有多少公斤才正常, 糖友的体重标准, 正常体重范围是多少, 按身高应该多少斤, 体重多少才达标, 标准体重如何计算, 我该多少斤才标准, 按身高算，理想体重是多少,
      成年人标准体重如何计算, 理想体重的计算公式是什么, 我这个身高该多少斤, 体重多少才算标准, 按个头怎么算正常体重, 多重才算不胖不瘦, 标准体重计算公式,
      我想对照一下，自己的理想体重是多少]
    not: [我得减几斤, 体重下降是怎么回事, 我身高168]
    say: 标准体重（公斤）大约是身高（厘米）减 105。
    cases:
      - when: 有 不适用成人公式
        say: "{{ 不套公式的道理 }}。"
      - when: 已知 身高
        say: 身高 {{ 身高 }} 厘米，标准体重约 {{ 标准体重值 | round }} 公斤，在 {{ 健康体重下限 | round }}～{{ 健康体重上限 | round }} 公斤之间都算正常。
      - then_ask: 身高是多少？
        asks: 身高
    source: [cds-2024#第七章 表8, general-medicine]
    examples:
      fires:
        - {turns: 男，身高180，标准体重是多少, says: "72"}

  - id: calc.energy
    question: 每天需要多少热量
    wordings: [一天需要多少千卡, 糖尿病一天吃多少大卡, 每日总热量怎么计算, 我每天该摄入多少卡路里, 糖尿病人的热量怎么算, 帮我算算全天能量, 一天的热量控制在多少,
      糖友每天所需热量, 按体重每天要多少卡, 每公斤体重给多少千卡, 糖尿病饮食热量计算方法, 一日三餐总共多少热量合适, 糖尿病患者每日所需热量是多少, 一天该吃多少大卡,
      想控制饮食，每天摄入多少卡路里合适, 糖尿病患者每日所需热量的计算, 每日总能量摄入应为多少, 我一天该吃多少大卡, 每天吃多少卡路里合适, 一天需要的热量怎么算,
      帮我算算每天要多少千卡, 糖友一天热量得控制在多少, 每日热量需求, 我想安排一下三餐，一天要多少热量, 给我妈配餐，她每天该吃多少大卡]
    not: [一个馒头多少大卡, 跑步消耗多少热量]
    say: 每天的热量按标准体重算，轻体力的人每公斤 25～30 千卡，超重的 20～25 千卡。
    cases:
      - when: 有 不适用成人公式
        say: "{{ 不套公式的道理 }}。"
      - when: 未知 身高
        then_ask: 身高{% if not 体重 %}和体重{% endif %}是多少？
        asks: 身高
    act: Advice
    source: [cds-2024#第七章 表8, cds-2024#第七章 膳食营养因素]
    examples:
      fires:
        - {turns: 女，身高160，体重55公斤，退休了，每天要多少热量, says: 1290～1540}
        - {turns: 怀孕26周，一天该吃多少大卡, says: 孕前}

  - id: calc.waist_chi
    question: 腰围多少算超标
    wordings: [腰围多少正常, 腰围二尺六算粗吗, 腰围两尺八是多少厘米, 男的腰围不能超过多少, 女性腰围的标准, 糖尿病人腰围应控制在多少, 三尺的腰算不算超标,
      多粗算腹型肥胖, 腰二尺七超了没有, 腰围几尺算胖, 糖友腰围多少合适, 中心性肥胖的腰围界限, 腰围的正常标准是多少, 腰多粗算胖, 肚子有点大，腰围超过多少不行,
      成年人腰围的正常标准是多少, 腹型肥胖的腰围判定标准是什么, 腰围几尺就算胖了, 腰多粗算是超了, 男的女的腰围各不能超过多少, 腰围保持在多少厘米以内才好, 男女腰围超标标准,
      我肚子有点大，腰围到多少算不正常]
    not: [腰疼, 腰粗容易得糖尿病吗]
    say: 男性腰围达到 {{ 男性腰围界线 }}、女性达到 {{ 女性腰围界线 }} 厘米就超标，属于腹型肥胖。1 尺约 33.3 厘米：二尺五约 83，二尺六约 87，二尺七是 90，二尺八约 93，三尺是 100 厘米。
    source: cds-2024#第四章 筛查

  - id: calc.egfr.needs_age
    question: eGFR 怎么算
    about: [eGFR]
    wordings: [肌酐95，eGFR是多少, 肾小球滤过率怎么计算, 帮我算一下eGFR, 由肌酐怎么估算滤过率, 化验单没有eGFR怎么办, 肌酐换算成肾小球滤过率,
      我的滤过率是多少, eGFR的计算公式, 知道肌酐能算肾功能吗, 糖尿病人怎么算肌酐清除率, 按年龄和肌酐算下滤过率, GFR咋算, 肾小球滤过率如何计算, eGFR是咋算出来的,
      只有肌酐，能算出滤过率吗, 估算肾小球滤过率的计算方法, 如何根据血肌酐计算eGFR, 肾小球滤过率怎么算, 用肌酐能算出滤过率吗, 算eGFR要用哪些数, eGFR计算公式,
      报告上只有肌酐，eGFR该怎么算, 想看看肾功能，肾小球滤过率咋计算]
    not: [eGFR多少正常, eGFR是什么]
    say: eGFR 由血肌酐、年龄和性别估算，把这三样告诉我就能算，以化验单为准。
    cases:
      - when: 有 不适用成人公式
        say: 孕妇和孩子不能用成人的公式估算 eGFR，请医生看肾功能。
        source: general-medicine
      - when: [已知 肌酐, 已知 年龄]
        say: 按肌酐 {{ 肌酐 }}、{{ 年龄 }} 岁估算，eGFR {% if 估算滤过率 %}约 {{ 估算滤过率 | round }}{% else %}男性约 {{ 男性滤过率 | round }}，女性约 {{ 女性滤过率 | round }}{% endif %}（{{ 滤过率正常线 }} 以上正常，再往下是轻度下降，低于 {{ 滤过率下降线 }} 要就诊），以化验单为准。
      - when: 已知 肌酐
        then_ask: 多大年纪，是男是女？
        asks: 年龄
    source: [primary-care-2022#附件5, cds-2024#第十四章 表14]
