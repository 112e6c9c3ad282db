# Complications as a whole, when no particular one is named.
facts:
  泛问并发症:
    when: 提到 并发症
    unless: [有 说到具体的病, 有 说到具体症状 且 并非 (问到 并发症 且 问 哪些、预防 且 并非 有 问到具体症状), 提到 低血糖, 有 问的不是病本身]

rules:
  - id: illness.complications.which
    title: 并发症有哪些
    when: 有 泛问并发症
    any: [问 哪些、是什么, 问 有无影响 且 未知 生词, 未知 生词 且 并非 问 提问 且 并非 提到 药物、食物、检查]
    unless: [问 表现、预防、怎么办、查什么、问是否难免、问多久出现、问病后饮食、问治法、注意事项, 提到 急性并发症、寿命话题、中医话题, 问到 药物]
    fallback: general
    about: 并发症
    act: Explanation
    then:
      verdict: 慢性并发症主要伤五处：眼底、肾脏、神经、脚，以及心脑血管；急性的有酮症酸中毒、高渗状态和低血糖。
      next_step: 血糖、血压、血脂都达标，不吸烟，每年查眼底、尿白蛋白和脚，多数可以预防或推迟。
    source: cds-2024-unchecked
    examples:
      fires: [{turns: 血糖高久了都有啥并发症, says: 眼底}]
      silent: [并发症咋预防, 白内障是并发症吗]

  - id: illness.complications.acute
    title: 急性并发症有哪些
    when: [有 泛问并发症, 提到 急性并发症]
    fallback: general
    about: 并发症
    overrides: illness.complications.*
    act: Explanation
    then:
      verdict: 急性并发症主要是酮症酸中毒、高渗状态和严重低血糖，少见的还有乳酸酸中毒。
      next_step: 别擅自停胰岛素，生病时勤测血糖和酮体；出现呕吐、呼吸深快或犯迷糊，马上打 120。
    source: cds-2024-unchecked
    examples:
      fires: [急性并发症指的是哪几种]
      silent: [并发症有哪几种]

  - id: illness.complications.signs
    title: 并发症的信号
    when: [有 泛问并发症, 问 表现]
    fallback: general
    act: Explanation
    then:
      verdict: 要留意这些信号：看不清或眼前飘黑影，泡沫尿、浮肿，脚麻、刺痛，走一段就腿疼，伤口不愈合，活动后胸闷。
      next_step: 早期常常没有感觉，所以每年要查眼底、尿白蛋白、肾功能和脚。
    source: [cds-2024, general-medicine]
    examples:
      fires: [并发症来之前有啥征兆]
      silent: [糖尿病足有啥征兆]

  - id: illness.complications.when
    title: 多久会有并发症、是不是一定会有
    when: [有 泛问并发症]
    any: [问 问多久出现、问是否难免, 问 问是否糖尿病所致 且 并非 问 哪些、表现、是什么 且 未知 生词 且 只问到 并发症]
    unless: [问 问病的结局, 提到 能否生育, 问 哪些 且 并非 问 问多久出现、问是否难免]
    fallback: general
    overrides: illness.complications.which
    act: Explanation
    then:
      verdict: 并发症不是一定会有，也没有固定的年限：控制差的几年就可能出现，控制好的可以几十年没有，但风险不会降到零。
      next_step: 2 型从确诊起、1 型在患病 5 年内开始，每年筛查眼底、肾和脚。
    source: [cds-2024, general-medicine]
    examples:
      fires: [得病几年就会有并发症, 是不是迟早都要得并发症]
      silent: [并发症有哪几种]

  - id: illness.complications.prevent
    title: 怎么预防并发症
    when: [有 泛问并发症, 问 预防、注意事项、问病后饮食]
    fallback: general
    act: Advice
    then:
      verdict: 防并发症没有特效的食物或补品，靠几样一起达标：多数人糖化血红蛋白低于 7%，血压低于 130/80，血脂达标，不吸烟，控制体重。
      next_step: 每年查眼底、尿白蛋白、肾功能和脚，早发现的大多能稳住。
    source: cds-2024
    examples:
      fires: [{turns: 咋样才能避免并发症, says: 血压}]
      silent: [咋预防糖尿病足]

  - id: illness.complications.outlook
    title: 有了并发症怎么办、能不能好
    when: [有 泛问并发症, 问 能否治好、是否严重、问病的结局、怎么办、问治法]
    unless: 问 预防
    fallback: general
    act: Explanation
    then:
      verdict: 要看是哪一种、到了哪一步：早期的多能稳住，有的还能减轻；晚期的难以逆转，心、脑、肾的重症会影响寿命，但治疗仍能延缓。
      next_step: 先把血糖、血压、血脂管好，再到相应的专科治疗。告诉我是哪种并发症，我可以说得具体些。
    source: general-medicine
    examples:
      fires: [有了并发症还能治好不, 出现并发症该咋办]
      silent: [白内障能治好不]

  - id: illness.complications.tests
    title: 怎么查有没有并发症
    when: [有 泛问并发症, 问 查什么 或 怀疑 并发症 且 未知 生词]
    unless: 问 问是否难免、问多久出现
    fallback: general
    overrides: illness.complications.when
    act: Advice
    then:
      verdict: 有没有并发症要靠检查：眼底、尿白蛋白/肌酐比值、肾功能、足部感觉和足背动脉，再加血脂和心电图，一般每年一次，挂内分泌科就行。
    source: cds-2024
    examples:
      fires: [想看看有没有并发症该查些啥]
      silent: [并发症有哪几种]

  - id: illness.protect.eyes
    title: 怎么保护眼睛
    when: 提到 保护眼睛
    unless: 问到 食物、药物
    act: Advice
    then:
      verdict: 护眼最管用的是血糖、血压、血脂达标和戒烟，再加上定期查眼底：没有病变也要每 1～2 年一次，别等看不清才去。
    source: cds-2024
    examples:
      fires: [血糖高的人平时咋保护眼睛]
      silent: [咋保护肾脏]

  - id: illness.protect.kidneys
    title: 怎么保护肾脏
    when: 提到 保护肾脏
    unless: 问到 食物、药物
    act: Advice
    then:
      verdict: 护肾靠血糖和血压达标，盐每天不超过 5 克，戒烟，不乱吃止痛药和偏方；每年查尿白蛋白/肌酐比值和肾功能。
    source: [cds-2024, general-medicine]
    examples:
      fires: [平时该咋保护肾脏]
      silent: [咋保护眼睛]

  - id: lore.swings
    title: 波动的害处
    when: 提到 波动的害处
    overrides: [basics.*, illness.*, reading.pattern*]
    act: Explanation
    then:
      verdict: 持续高血糖和大起大落都伤血管、增加并发症；波动大还容易低血糖，所以既要达标，也要平稳。
      next_step: 三餐定时定量、按时用药；除了糖化，还可以看血糖在 3.9～10.0 的时间是否超过 70%。
    source: general-medicine
    examples:
      fires: [血糖像过山车有啥坏处]
      silent: [糖尿病是啥病]

  - id: lore.reversible
    title: 并发症能否回头
    when: 提到 并发症能否回头
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 早期的并发症，如微量白蛋白尿、轻度眼底病变，控制好可能减轻；到了后期多数不能逆转，但治疗仍能延缓。
      next_step: 把血糖、血压、血脂管到达标，戒烟，每年查眼底、尿白蛋白和脚。
    source: general-medicine
    examples:
      fires: [并发症是可逆的不]
      silent: [糖尿病是啥病]

  - id: lab.chat.when_to_screen
    title: 什么时候查并发症
    when: 提到 问何时查并发症
    then:
      verdict: 别等有症状：2 型一确诊就该查并发症，1 型在发病 5 年内开始查，以后每年至少一次。
      next_step: 挂内分泌科，查眼底、尿白蛋白肌酐比、肾功能和双脚。
    source: general-medicine
    examples:
      fires: [得病几年要做并发症检查]
      silent: [并发症有哪些]

  - id: illness.chat.on_target
    title: 血糖控制住了，还会不会有并发症
    when: 提到 问达标与并发症
    overrides: [illness.complications.which, illness.complications.when]
    then:
      verdict: 血糖长期达标，并发症的风险会大大降低，但不是零；超标越多、越久，风险越高。
      next_step: 血压、血脂也要达标，不吸烟，每年查眼底、尿白蛋白和双脚。
    source: general-medicine
    examples:
      fires: [血糖一直达标就不会得并发症吧]
      silent: [并发症有哪些]

  - id: illness.chat.delay
    title: 怎样延缓并发症
    when: 提到 问延缓并发症
    fallback: general
    then:
      verdict: 延缓并发症靠血糖、血压、血脂长期达标，加上不吸烟、控制体重和规律运动，光靠打针吃药不够。
      next_step: 每年查眼底、尿白蛋白、肾功能和双脚，发现得早多能控制住。
    source: general-medicine
    examples:
      fires: [如何推迟并发症]
      silent: [并发症有哪些]
