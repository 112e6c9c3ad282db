# Which check-ups are due, and why a normal result does not replace them.
rules:
  - id: lab.albumin.dipstick
    title: 尿蛋白阴性还查微量
    when: [提到 疑点尿蛋白阴性还查微量, 提到 尿蛋白、尿常规, 提到 尿微量白蛋白、尿白蛋白肌酐比]
    overrides: [lab.what, lab.overview, lab.named, lab.interval]
    act: Explanation
    then:
      verdict: 还要查：尿常规不够灵敏，查不出早期肾损伤漏出的微量白蛋白。每年至少查一次尿白蛋白肌酐比和 eGFR。
    source: general-medicine
    examples:
      fires: [尿常规正常 还用查微量白蛋白吗]
      silent: [微量白蛋白是什么]

  - id: lab.feet.interval
    title: 多久查一次脚
    when: [提到 疑点多久查一次脚]
    fallback: general
    act: Explanation
    then:
      verdict: 每年至少请医生全面查一次脚的感觉和足背动脉；有神经病变或破溃过的，每 1～6 个月查。自己每天看一遍脚底和趾缝。
    source: general-medicine
    examples:
      fires: [脚多久让大夫查一次]
      silent: [眼底多久查一次]

  - id: lab.first_tests
    title: 刚确诊查什么
    when: [提到 疑点刚确诊查什么]
    fallback: general
    act: Explanation
    then:
      verdict: 刚确诊要查糖化、血脂、肝肾功能、尿白蛋白肌酐比、眼底、心电图和足部感觉，量血压和体重；分型不清的加查 C 肽和胰岛抗体。以后每年复查并发症。
    source: general-medicine
    examples:
      fires: [刚确诊 都该查点啥]
      silent: [刚确诊能吃啥]

  - id: lab.ecg.normal
    title: 心电图正常就没事吗
    when: [提到 疑点心电图正常就没事吗]
    unless: [提到 症状]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 心电图正常不能排除冠心病，糖尿病人的心肌缺血还可能不疼。仍要管好血压、血脂和血糖；活动后胸闷、气短要看心内科。
    source: general-medicine
    examples:
      fires: [心电图正常 心脏就没事吧]
      silent: [心电图查什么]

  - id: lab.fundus.again
    title: 眼底正常还查吗
    when: [提到 疑点眼底正常还查吗]
    fallback: general
    act: Explanation
    then:
      verdict: 还要查：视网膜病变早期没有感觉，这次正常不代表以后没事。每 1～2 年查一次眼底，视力有变化随时去。
    source: general-medicine
    examples:
      fires: [眼底查了没事 以后还查不]
      silent: [眼底是什么]

  - id: lab.pressure.why
    title: 为什么总量血压
    when: [提到 疑点为什么总量血压]
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病常合并高血压，两样一起会加快心、脑、肾和眼底的损害，而血压高多半没感觉。所以每次复诊都要量，一般目标是低于 130/80 mmHg。
    source: general-medicine
    examples:
      fires: [为啥每回复诊都要量血压]
      silent: [血压怎么量]

  - id: lab.fundus.not_vision
    title: 验光代替不了眼底
    when: [提到 疑点验光代替不了眼底, 提到 眼底检查]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 验光、查视力代替不了眼底检查：视网膜病变早期视力可以完全正常。要到眼科散瞳或做眼底照相，至少每 1～2 年一次。
    source: general-medicine
    examples:
      fires: [验光能代替查眼底不]
      silent: [验光要多久]

  - id: lab.doubt.creatinine
    title: 肌酐正常不等于肾没事
    when: 提到 肌酐正常就放心
    overrides: [lab.what, lab.range, lab.named]
    act: Explanation
    then:
      verdict: >-
        肌酐正常不能说明肾没事：糖尿病肾病早期先漏尿白蛋白，肌酐到较晚才升高。每年要同时查尿白蛋白肌酐比和 eGFR。
    source: [cds-2024, general-medicine]
    examples:
      fires: [肌酐不高，肾就没问题吧]
      silent: [肌酐多少正常]
