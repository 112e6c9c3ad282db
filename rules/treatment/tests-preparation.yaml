# Getting ready for a test, and collecting a sample.
rules:
  - id: lab.doubt.drugs_that_morning
    title: 空腹抽血当天的降糖药
    when: 提到 抽血当天用药
    unless: 提到 造影、要做手术
    act: Explanation
    then:
      verdict: >-
        空腹抽血那天，早上的降糖药和餐时胰岛素先带着，抽完血、吃早饭时再用，空着肚子用容易低血糖。前一晚的药和降压药一般照常；尽量约早，随身带糖，拿不准问开单医生。
    source: general-medicine
    examples:
      fires: [体检当天降糖药还吃吗]
      silent: [降糖药饭前吃吗]

  - id: lab.fundus.after
    title: 散瞳以后
    when: 提到 问散瞳之后
    overrides: [lab.what, lab.interval]
    act: Explanation
    then:
      verdict: 散瞳后几个小时会怕光、看近处模糊，这期间不要开车、骑车。
      next_step: 带副墨镜，最好有人陪；出现眼胀痛、头痛、恶心，马上回医院。
    source: general-medicine
    examples:
      fires: [散完瞳能开车回家吗]
      silent: [眼底多久查一次]

  - id: lab.urine_in_period
    title: 经期验尿
    when: 提到 问经期验尿
    overrides: [lab.what, lab.range, lab.named]
    act: Explanation
    then:
      verdict: 月经期的尿容易混进血，尿蛋白和潜血会假性升高。
      next_step: 不急的话，等干净几天后再验。
    source: general-medicine
    examples:
      fires: [来月经了能验尿吗]
      silent: [验尿要空腹吗]

  - id: lab.water
    title: 抽血前喝水
    when: [提到 疑点抽血前喝水]
    fallback: general
    act: Explanation
    then:
      verdict: 空腹抽血前可以喝少量白水，不影响结果；要 8～12 小时不吃东西，别喝茶、咖啡和饮料。早上的降糖药带着，抽完血吃饭时再用。
    source: general-medicine
    examples:
      fires: [抽空腹血前能喝口水不]
      silent: [每天喝多少水]

  - id: lab.lipids.feast
    title: 查血脂前吃了大餐
    when: [提到 疑点查血脂前吃了大餐]
    overrides: [food.*]
    act: Explanation
    then:
      verdict: 头天吃得油或喝了酒，甘油三酯会明显偏高，最好改天查。查血脂前 3 天照平常吃、不喝酒，空腹 8～12 小时。
    source: general-medicine
    examples:
      fires: [查血脂头天晚上吃了火锅]
      silent: [火锅能吃吗]

  - id: lab.urine.day
    title: 留全天的尿
    when: [提到 疑点留全天的尿]
    act: Explanation
    then:
      verdict: 早上第一次尿排掉不要，记下时间；此后的尿全部收进干净的桶，直到次日同一时间的最后一次。放阴凉处，记总量，混匀后取一管送检；避开月经、发烧和剧烈运动。
    source: general-medicine
    examples:
      fires: [留24小时尿咋留]
      silent: [尿常规查什么]

  - id: lab.dilation
    title: 散瞳伤不伤眼
    when: [提到 疑点散瞳伤不伤眼]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 散瞳不伤眼，只是 4～6 小时内怕光、看近模糊，当天别开车、骑车。有青光眼要先告诉医生；散瞳后眼胀痛、头痛要马上就医。
    source: general-medicine
    examples:
      fires: [查眼底要散瞳 伤眼不]
      silent: [看手机伤眼吗]

  - id: lab.when_ill
    title: 生病时查的血糖
    when: [提到 疑点生病时查的血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 感染、发烧等应激会让血糖暂时升高，这时的数不能用来确诊。病好后复查空腹血糖和糖化，必要时做糖耐量；已有糖尿病的，生病期间要多测。
    source: general-medicine
    examples:
      fires: [感冒时查的血糖高 算数不]
      silent: [感冒了吃什么]

  - id: lab.albumin.sample
    title: 尿微量白蛋白怎么留
    when: [提到 疑点尿微量白蛋白怎么留, 提到 尿微量白蛋白、尿白蛋白肌酐比]
    overrides: [lab.what, lab.overview, lab.named, lab.prepare]
    act: Explanation
    then:
      verdict: 最好留早上第一次的中段尿，随机尿也可以，不用空腹。避开剧烈运动后、发烧、尿路感染和月经期；一次偏高不能下结论，3～6 个月内复查。
    source: general-medicine
    examples:
      fires: [尿微量白蛋白要晨尿吗]
      silent: [尿微量白蛋白是什么]
