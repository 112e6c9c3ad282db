# Operations and procedures: those for diabetes, and those had with it.
vetoes:
  问能否手术时只答手术:
    when: 问到 手术话题
    forbids: [illness.care, illness.link, illness.beyond, illness.outlook, reading.range, reading.which_tests]

rules:
  - id: drug.fasting_for_scope
    title: 做胃肠镜要禁食，又在用易致低血糖的药
    for: {药: 涉及的 易致低血糖药}
    when: 提到 内镜检查
    about: 禁食
    act: AdviceNot
    urgency: see_doctor
    then:
      caution: 禁食时照常用{{ 药 }}容易低血糖，提前问开单医生怎么调，当天带上糖和血糖仪。
    source: general-medicine
    examples:
      fires: [下周做胃镜 我吃着达美康 要注意啥]
      silent: [下周做胃镜 我吃着阿卡波糖]

  - id: care.metabolic_surgery
    title: 代谢手术
    when: [问到 代谢手术话题 或 只问到 代谢手术话题]
    overrides: ["care.surgery*", "basics.cure*", "basics.treat*"]
    act: Explanation
    then:
      verdict: 代谢手术（缩胃、胃旁路）适合明显肥胖、胰岛功能尚可的 2 型，不少人术后能缓解，但不保证根治；治不了 1 型，不胖的人也不适合。
      reason: 它有手术风险，可能复发，术后要终身补充营养素并随访。
      next_step: 请正规医院的内分泌科和减重外科一起评估。
    source: cds-2024-unchecked
    examples:
      fires: [切胃能治二型吗, 糖尿病能靠手术根治不]
      silent: [糖尿病能做胆囊手术吗]

  - id: care.stem_cells
    title: 干细胞和移植
    when: [问到 细胞治疗话题 或 只问到 细胞治疗话题]
    overrides: ["basics.cure*", basics.islet, "care.surgery*"]
    act: Explanation
    then:
      verdict: 干细胞（包括脐带血）治糖尿病还在临床研究阶段，不是常规治疗，收费承诺根治的别信。
      reason: 胰岛或胰腺移植只用于少数反复严重低血糖或肾衰竭的患者，术后要长期用抗排斥药。
      next_step: 想参加研究请问正规大医院，现在的治疗不要停。
    source: general-medicine
    examples:
      fires: [干细胞能根治一型不, 胰岛移植靠谱吗]
      silent: [一型能根治不]

  - id: care.newest
    title: 有没有新疗法
    when: [问到 新疗法话题 或 只问到 新疗法话题]
    unless: [有 问到糖尿病以外的事]
    overrides: ["basics.cure*", "basics.treat*"]
    act: Explanation
    then:
      verdict: 目前还没有能根治糖尿病的新疗法。已经用上的进展有兼顾心肾和体重的新药、每周一次的针剂、动态血糖监测和自动调节的胰岛素泵；干细胞仍在研究。
      next_step: 我的资料不会实时更新，哪些适合您请问内分泌科。
    source: general-medicine
    examples:
      fires: [一型有啥新疗法没, 糖尿病啥时候能攻克]
      silent: [糖尿病该咋治]

  - id: care.surgery.kind
    title: 某种手术或操作能不能做
    for: {项目: 提到的 手术种类}
    when: [问到 手术话题]
    overrides: [care.surgery]
    act: Advice
    then:
      verdict: "{{ 项目.术前要点 }}"
      next_step: 事先告诉医生您有糖尿病和在用的药；要禁食时，药怎么停、胰岛素怎么用都按医嘱。
    source: general-medicine
    examples:
      fires: [血糖高能拔智齿吗, 糖尿病做肠镜要注意啥]
      silent: [糖尿病能做胆囊手术吗]

  - id: care.surgery
    title: 有糖尿病能不能做手术
    when: [问到 手术话题 或 只问到 手术话题]
    unless: [问到 医美]
    act: Advice
    then:
      verdict: 糖尿病不是手术的禁忌，血糖控制好一般可以做；血糖高时伤口容易感染、愈合慢，择期手术通常先控制到 10 以下，急诊手术不能等。
      next_step: 这台手术该不该做，要外科和麻醉科评估；提前告知在用的药，有的要提前几天停，按医嘱来。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [糖尿病能做胆囊手术吗, 血糖高开刀有风险不]
      silent: [痔疮手术哪种办法好]

  - id: basics.named.braces
    title: 整牙
    when: 问到 整牙话题 或 只问到 整牙话题
    answers: [能否, 注意事项, 有无影响]
    act: Explanation
    then:
      verdict: 血糖控制平稳、没有活动的牙周炎，1 型、2 型都可以整牙；血糖高时牙龈容易发炎、牙齿容易松动，要先控好。
      next_step: 告诉牙医有糖尿病，先查牙周；牙疼吃得少的那几天要防低血糖。
    source: general-medicine
    examples:
      fires: [血糖高能戴牙套吗]
      silent: [糖尿病是啥病]

  - id: basics.named.circumcision
    title: 包皮手术
    when: 问到 包皮手术话题 或 只问到 包皮手术话题
    answers: [能否, 注意事项, 有无影响, 要不要]
    overrides: [care.surgery*]
    act: Explanation
    then:
      verdict: 可以割包皮，但要先把血糖控制平稳、把局部炎症治好，否则伤口容易感染、愈合慢。
      next_step: 术前告诉泌尿外科医生有糖尿病；术后红肿流脓或发烧，当天就医。
    source: general-medicine
    examples:
      fires: [血糖高能割包皮吗]
      silent: [糖尿病是啥病]

  - id: basics.named.hardware
    title: 取内固定
    when: 提到 取内固定话题
    answers: [能否, 注意事项, 要不要]
    overrides: [care.surgery*]
    act: Explanation
    then:
      verdict: 可以取钢板，这是择期手术：等骨头长好、血糖控制平稳再做，能减少伤口感染。
      next_step: 术前请骨科和内分泌科安排好降糖药。
    source: general-medicine
    examples:
      fires: [糖友能拆钢板吗]
      silent: [糖尿病是啥病]

  - id: basics.named.flush
    title: 输液通血管
    when: 提到 输液通血管话题
    answers: [能否, 要不要, 有无效果]
    overrides: [drug.may_other]
    act: Explanation
    then:
      verdict: 定期输液“冲血管”没有证据能预防血栓，还可能过敏、加重心脏负担，不建议。
      next_step: 管用的是控好血压、血脂和血糖，戒烟，按医嘱吃他汀、抗血小板药。
    source: general-medicine
    examples:
      fires: [每年输液通血管有用吗]
      silent: [糖尿病是啥病]

  - id: drug.chat.after_surgery
    title: 手术后的血糖和药
    when: 提到 问手术前后的药
    fallback: general
    then:
      verdict: 手术后血糖常会升高，要勤测；降糖药什么时候恢复，要看能不能正常吃饭，由手术医生定。
      next_step: 术前就把在用的药告诉医生，禁食期间别自己照常吃。
    source: general-medicine
    examples:
      fires: [做完手术要不要先测血糖再吃药]
      silent: [血糖怎么测]

  - id: drug.scope_day
    title: 肠镜当天的药
    when: [提到 疑点肠镜当天的药]
    fallback: general
    act: Explanation
    then:
      verdict: 做胃肠镜要禁食，照常用降糖药容易低血糖。预约时就把用药告诉医生，问清哪些暂停、胰岛素怎么调；列净类和司美这类针可能要提前停。尽量约早上，勤测血糖，随身带糖。
    source: general-medicine
    examples:
      fires: [做肠镜那天药咋办]
      silent: [肠镜疼不疼]

  - id: drug.dental
    title: 看牙当天的药
    when: [提到 牙科操作、牙齿保健操作, 提到 降糖药、泛说吃药, 提到 提问、问照常用药]
    fallback: general
    act: Explanation
    then:
      verdict: 局部麻醉看牙不用禁食，一般照常吃早饭、照常用降糖药，别空腹去，免得低血糖。
      next_step: 事先告诉牙医血糖和在用的药；要全麻或术后吃不了饭，先问医生药怎么调。
    source: general-medicine
    examples:
      fires: [明天补牙 二甲双胍还吃吗]
      silent: [能拔牙吗]
