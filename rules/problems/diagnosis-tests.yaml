# Which tests can show or rule out diabetes, and what lies between normal and diabetes.
rules:
  - id: lore.urine
    title: 尿糖能否排除
    when: 提到 尿糖能否排除
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 尿里没糖不能排除糖尿病：血糖大约超过 10 mmol/L 尿里才有糖，老人的门槛更高；尿里有糖也可能是怀孕或吃列净类药。
      next_step: 诊断要抽血查空腹血糖、糖化血红蛋白或糖耐量。
    source: general-medicine
    examples:
      fires: [尿里没糖就说明没病吧]
      silent: [糖尿病是啥病]

  - id: lore.fasting_normal
    title: 空腹正常能否排除
    when: 提到 空腹正常能否排除
    overrides: [basics.*, illness.*, reading.range*]
    act: Explanation
    then:
      verdict: 空腹正常不能排除糖尿病，不少人早期只有餐后血糖高，单查空腹会漏掉。
      next_step: 有家族史、超重或症状的，加查糖化血红蛋白，或做糖耐量试验看 2 小时血糖。
    source: general-medicine
    examples:
      fires: [空腹不高能排除糖尿病不]
      silent: [糖尿病是啥病]

  - id: basics.named.by_glucose
    title: 测血糖能否确诊
    when: 提到 测血糖能否确诊
    overrides: [reading.which_tests]
    act: Explanation
    then:
      verdict: 能，但要在医院抽静脉血：空腹血糖 ≥ 7.0、糖耐量试验 2 小时血糖 ≥ 11.1 或糖化血红蛋白 ≥ 6.5% 就达到标准，没有典型症状的要复查确认。
      next_step: 家用血糖仪只能提示，不能确诊；只查空腹会漏掉餐后高的人。
    source: cds-2024
    examples:
      fires: [验血糖就能看出糖尿病吗]
      silent: [糖尿病是啥病]

  - id: lore.pre_illness
    title: 前期算不算病
    when: 提到 前期算不算病
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病前期还不是糖尿病，是血糖高于正常的警告；不管它容易进展，管好了不少人能恢复正常。
      next_step: 超重的减重 5%～10%，每周运动 150 分钟，每年复查血糖。
    source: general-medicine
    examples:
      fires: [糖前期算不算病]
      silent: [糖尿病是啥病]

  - id: reading.chat.suspected
    title: 疑心自己得了糖尿病，还没有数
    when: [提到 自疑糖尿病, 问 提问]
    unless: [报告 血糖、糖化血红蛋白, 在用 降糖药, 问到 食物、药物、运动项目、生活行为, 问 有无影响, 提到 问会不会得]
    fallback: general
    then:
      verdict: 是不是糖尿病，凭感觉和家族史定不了，要抽静脉血：空腹达到 7.0、喝糖水后 2 小时达到 11.1 mmol/L，或糖化达到 6.5% 才到诊断线。
      next_step: 空腹 8～10 小时去内分泌科查；家里有人得的，结果正常也要定期复查。
    source: cds-2024
    examples:
      fires: [我担心自己也得了糖尿病，该咋确定呢]
      silent: [我有糖尿病，该咋办]

  - id: lab.chat.ogtt_passed
    title: 糖耐过了，以后还会不会高
    when: 提到 问糖耐过后
    then:
      verdict: 糖耐过了，以后再高的机会不大，但孕晚期胰岛素抵抗加重，少数人仍会血糖升高。
      next_step: 照常控制甜食和体重；胎儿偏大或羊水多时，请产科复查血糖。
    source: general-medicine
    examples:
      fires: [糖筛过了，孕晚期会不会又高]
      silent: [糖耐怎么做]

  - id: lab.chat.screen_fasting
    title: 查糖尿病要不要空腹
    when: 提到 问是否要空腹确诊
    overrides: [reading.which_tests, lab.prepare.glucose]
    then:
      verdict: 查糖尿病最好空腹 8～10 小时再去，可以喝少量白水，因为空腹血糖和糖耐量试验都要空腹。
      next_step: 已经吃了饭，可以先查糖化血红蛋白和随机血糖，这两项不用空腹。
    source: [cds-2024, general-medicine]
    examples:
      fires: [吃了饭还能查出糖尿病吗]
      silent: [验糖化要空腹吗]

  - id: reading.chat.meter_diagnosis
    title: 血糖仪的数能不能确诊
    when: 提到 问血糖仪确诊
    overrides: reading.which_tests
    then:
      verdict: 不能，血糖仪测的指尖血误差较大，只用来筛查和日常监测，确诊要抽静脉血。
      next_step: 空腹达到 6.1 或随机达到 7.8 mmol/L，就去内分泌科查糖耐量和糖化血红蛋白。
    source: cds-2024
    examples:
      fires: [扎指尖血可以确诊吗]
      silent: [血糖仪准吗]

  - id: reading.chat.one_high
    title: 空腹和餐后只有一项高，算不算糖尿病
    when: 提到 问单项偏高
    unless: 报告 血糖
    overrides: [reading.which_tests, basics.high_is_not_diabetes]
    then:
      verdict: 有可能，一项够线就算：静脉血空腹达到 7.0，或喝糖水后 2 小时达到 11.1 mmol/L；空腹 6.1～6.9 或 2 小时 7.8～11.0 是糖尿病前期。
      next_step: 去内分泌科做糖耐量试验；没有症状的要两次异常才能确诊。
    source: cds-2024
    examples:
      fires: [空腹不高，饭后偏高，是糖尿病吗]
      silent: [空腹不高，饭后偏高怎么办]

  - id: lab.chat.blood_count
    title: 血常规里有没有血糖
    when: 提到 问血常规看血糖
    overrides: [reading.which_tests, lab.what, lab.named, lab.checkups]
    then:
      verdict: 血常规里没有血糖，查不出糖尿病。要看生化单上的“葡萄糖（GLU）”，或另查糖化血红蛋白（HbA1c）。
    source: general-medicine
    examples:
      fires: [血常规里能看到血糖吗]
      silent: [血常规要空腹吗]

  - id: reading.chat.a_bit_high
    title: 说血糖高，没给数
    when: 提到 问略高
    fallback: general
    then:
      verdict: 偶尔高一点不必慌，经常高就要管：主食定量、不喝甜饮料，饭后走半小时，在用的药按时用。
      next_step: 告诉我数值和是空腹还是餐后，我帮您看；超过 {{ 很高的读数 }} 或有恶心、呕吐要当天就医。
    source: general-medicine
    examples:
      fires: [血糖高一点点有事吗]
      silent: [血糖7.2要紧吗]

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

  - id: lab.doubt.igt
    title: IFG 和 IGT
    when: 提到 报告缩写
    act: Explanation
    then:
      verdict: >-
        IFG 是空腹血糖受损（空腹 6.1～6.9），IGT 是糖耐量减低（喝糖水后 2 小时 7.8～11.0 mmol/L），都属于糖尿病前期。控制饮食、运动、减重，不少人能恢复正常，每年复查一次。
    source: cds-2024
    examples:
      fires: [IGT是什么意思]
      silent: [GI是什么意思]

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

  - id: lab.ogtt.why
    title: 空腹正常还查糖耐量
    when: [提到 疑点空腹正常还查糖耐量, 提到 糖耐量试验, 问 为什么、要不要]
    unless: [有 怀孕]
    overrides: [lab.what, lab.overview, lab.named, lab.range]
    act: Explanation
    then:
      verdict: 只查空腹会漏诊：不少人早期只有餐后血糖高。糖耐量试验看喝 75 克葡萄糖后 2 小时的血糖，7.8～11.0 是糖耐量减低，达到 11.1 要考虑糖尿病。
    source: general-medicine
    examples:
      fires: [空腹正常 为啥还让喝糖水]
      silent: [糖耐量怎么做]

  - id: lab.ogtt.sit
    title: 糖耐量期间的活动
    when: [提到 疑点糖耐量期间的活动]
    overrides: [lab.what, lab.overview, lab.named, lab.range, lab.prepare]
    act: Explanation
    then:
      verdict: 做糖耐量的 2 小时里要静坐，别走动、吃东西、抽烟或喝茶和咖啡，否则结果不准；可以喝少量白水。从第一口糖水开始计时，按时抽血。
    source: general-medicine
    examples:
      fires: [喝糖水那个检查 中间能出去溜达不]
      silent: [两顿饭中间能吃水果吗]
