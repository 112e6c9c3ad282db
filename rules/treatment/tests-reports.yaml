# Particular findings on a report, told in words.
rules:
  - id: lab.doubt.kidney_stage
    title: 肾病分期的代号
    when: 提到 肾病分期代号
    act: Explanation
    then:
      verdict: >-
        CKD 是慢性肾病。G 是按 eGFR 分的期：G1、G2 在 60 以上，G3a 是 45～59，G3b 是 30～44，G4 是 15～29，G5 低于 15；A2、A3 表示尿白蛋白升高。请定期复查，让医生核对用药。
    source: general-medicine
    examples:
      fires: [G3b是什么意思]
      silent: [肾病是什么]

  - id: lab.doubt.microaneurysm
    title: 眼底的微血管瘤
    when: 提到 眼底微血管瘤
    answers: [是什么, 是否严重, 是否正常, 怎么办]
    act: Explanation
    then:
      verdict: >-
        眼底的微血管瘤不是肿瘤，是小血管壁鼓出的小包，是糖尿病视网膜病变最早的表现。管好血糖、血压和血脂，6～12 个月到眼科复查眼底。
    source: general-medicine
    examples:
      fires: [眼底有几个微血管瘤，要紧吗]
      silent: [眼底多久查一次]

  - id: lab.chat.weak_islets
    title: 胰岛功能很差
    when: 提到 胰岛功能差
    fallback: general
    answers: [怎么办, 是什么, 是否严重, 有无影响]
    then:
      verdict: 胰岛功能很差，说明自己分泌的胰岛素不够用，多数要靠注射胰岛素补上；补得合适，血糖照样能控制好。
      next_step: 血糖很高时查的结果会偏低，平稳后可以复查 C 肽；在打的胰岛素不要自己停。
    source: general-medicine
    examples:
      fires: [医生说我胰岛没什么功能了]
      silent: [胰岛功能怎么查]

  - id: lab.chat.low_counts
    title: 血象低
    when: 提到 血象偏低
    overrides: [lab.what, lab.named]
    urgency: see_doctor
    then:
      verdict: 血象低多指白细胞、血红蛋白或血小板偏少，一般不是糖尿病直接造成的，常见原因有病毒感染、药物、缺铁或维生素 B12、肝肾疾病和血液病。
      next_step: 带上化验单和在用的药，这几天到血液科复查；发烧或出血不止要当天就医。
    source: general-medicine
    examples:
      fires: [化验说血象偏低是咋回事]
      silent: [血常规查什么]

  - id: lab.chat.late_insulin
    title: 胰岛素分泌高峰后移
    when: 提到 胰岛素峰后移
    overrides: [lab.what, lab.named, reading.pattern.late_peak, reading.pattern.peak]
    then:
      verdict: 胰岛素高峰后移常见于糖尿病前期和 2 型早期，会让餐后血糖偏高、下一餐前偏低。
      next_step: 减重、运动、主食定量能改善一部分，不一定完全恢复，血糖达标更要紧。
    source: general-medicine
    examples:
      fires: [胰岛素高峰延迟能好吗]
      silent: [胰岛素怎么打]

  - id: lab.chat.report
    title: 请人看化验单
    when: 提到 问看报告
    status: asked
    fallback: general
    then:
      verdict: 我看不了图片。请把项目和数值打出来，比如“空腹血糖 7.8，糖化 7.2”，我逐项对照；怎么治疗、要不要住院得由医生定。
    source: kgbot
    examples:
      fires: [帮忙看下这张报告单]
      silent: [糖化7.2]

  - id: lab.chat.creatinine
    title: 肌酐怎么降
    when: 提到 问化验怎么降
    overrides: [lab.what, lab.high, lab.named]
    then:
      verdict: 肌酐反映肾功能，没有专门把它降下来的办法，要保护肾脏：控好血糖、血压，少盐，不乱吃止痛药和偏方。大量吃肉、脱水或剧烈运动也会让它暂时升高。
      next_step: 请复查并加查尿白蛋白肌酐比，带上在用的药看肾内科。
    source: general-medicine
    examples:
      fires: [肌酐咋降下来]
      silent: [肌酐是什么]

  - id: lab.chat.c_peptide
    title: 胰岛素分泌不少，为什么还是糖尿病
    when: 提到 问C肽正常
    overrides: [lab.what, lab.named]
    then:
      verdict: C 肽或胰岛素不低也可以是糖尿病：2 型早期主要是胰岛素抵抗，分泌不少甚至更多，但作用打了折扣，高峰也来得晚。
      next_step: 诊断看的是血糖和糖化；减重和运动最能改善胰岛素抵抗。
    source: general-medicine
    examples:
      fires: [C肽都正常怎么还得糖尿病]
      silent: [C肽是什么]

  - id: basics.doubt.urine_or_blood
    title: 尿糖和血糖的区别
    when: [提到 尿糖和血糖的区别]
    overrides: [lab.*]
    act: Explanation
    then:
      verdict: 不是一回事：血糖超过约 10 mmol/L（肾糖阈），糖才漏进尿里；吃列净类药也会有尿糖。诊断和监测都要看血糖，尿糖代替不了。
    source: general-medicine
    examples:
      fires: [尿糖跟血糖有啥区别]
      silent: [尿糖两个加号]

  - id: lab.plaque
    title: 查出斑块
    when: [提到 疑点查出斑块]
    unless: [提到 症状]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 斑块说明动脉已有粥样硬化，心梗、脑梗的风险升高。请医生评估，多数要用他汀把低密度脂蛋白降到目标，同时管好血压、血糖并戒烟，每年复查。
    source: general-medicine
    examples:
      fires: [脖子血管上查出斑块了]
      silent: [皮肤上有斑块]

  - id: lab.white_coat
    title: 医院量血压偏高
    when: [提到 疑点医院量血压偏高]
    fallback: general
    act: Explanation
    then:
      verdict: 可能是到医院紧张引起的“白大衣高血压”。在家早晚静坐 5 分钟后量，连记一周带给医生，必要时做 24 小时动态血压；药别自己调。
    source: general-medicine
    examples:
      fires: [血压在家量正常 医院就高]
      silent: [血压多少算高]

  - id: lab.foot_pulse
    title: 足背动脉摸不到
    when: [提到 疑点足背动脉摸不到]
    fallback: general
    act: Explanation
    then:
      verdict: 足背动脉弱或摸不到，可能是下肢动脉狭窄，近几天去查踝肱指数和血管超声。戒烟，每天看脚；脚突然发凉、剧痛、变色或有破口，马上就医。
    source: general-medicine
    examples:
      fires: [足背动脉摸不着]
      silent: [脚背能打针吗]
