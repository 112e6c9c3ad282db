# "Which medicine for X": the kind of treatment and whom to ask, never a choice for this patient.
facts:
  问的是降糖药:
    when: 提到 问选药
    unless: [提到 其他药、调理品、中医话题, 有 问了别的病 且 并非 提到 降糖药, 问到 症状、生活行为 且 并非 提到 降糖药、消瘦, 问到 运动项目]

tables:
  选降糖药看什么:
    gives: 选药思路
    source: cds-2024-unchecked
    rows:
      - {when: 有 怀孕、妊娠糖尿病、哺乳期 或 提到 怀孕、妊娠糖尿病, then: '"孕期和哺乳期先调饮食，需要用药时首选胰岛素，多数口服降糖药不能用"'}
      - {when: 涉及 1型糖尿病 或 提到 1型糖尿病, then: '"1 型必须用胰岛素，多是基础加餐时胰岛素或胰岛素泵，口服药代替不了"'}
      - {when: 提到 糖尿病前期, then: '"糖尿病前期多数先不用药，靠饮食、运动和减重；半年左右仍不见好，医生才会考虑二甲双胍或阿卡波糖"'}
      - {when: 有 是儿童, then: '"孩子要先分型：1 型必须用胰岛素，2 型能用的药也比成人少"'}
      - {when: 涉及 肾病 或 提到 肾病, then: '"有肾病时医生常考虑能护肾的列净类或 GLP-1 类，肾功能很差时多用胰岛素，不少药要按 eGFR 减量或停用"'}
      - {when: 涉及 心脏病、脑卒中 或 提到 心脏病、脑卒中, then: '"有心脑血管病时医生常考虑能保护心血管的 GLP-1 类或列净类，并尽量避免低血糖"'}
      - {when: 涉及 肝病 或 提到 肝病, then: '"肝功能明显异常时不少口服药不能用，医生多会选胰岛素"'}
      - {when: 提到 消瘦、体型偏瘦, then: '"偏瘦的人要先查胰岛功能、排除 1 型，医生一般会避开让体重再降的药，有的需要胰岛素"'}
      - {when: 有 是老人, then: '"老人一般选不容易低血糖、吃法简单的药，避开格列本脲和消渴丸"'}
      - {then: '"2 型多从二甲双胍起步，有心肾疾病或肥胖的常用列净类、GLP-1 类，血糖很高或是 1 型的要用胰岛素"'}

  并发症用哪类药:
    for: 病
    gives: 用药方向
    source: [cds-2024-unchecked, general-medicine]
    rows:
      - {when: 病 属于 急性并发症, then: '"一旦发生，要马上到医院输液和治疗，在家吃药解决不了"'}
      - {when: 病 属于 低血糖, then: '"发作时不靠吃药：清醒就马上吃 15 克糖，15 分钟后复测，叫不醒打 120；反复发生要调整降糖药"'}
      - {when: 病 属于 神经病变 且 病 不属于 自主神经病变, then: '"控好血糖是根本，医生常配合甲钴胺、硫辛酸、依帕司他这类药，疼得厉害另有治神经痛的处方药"'}
      - {when: 病 属于 糖尿病肾病、蛋白尿, then: '"重在控血糖、控血压，医生常用普利或沙坦类、列净类、非奈利酮来护肾，用前要查肌酐和血钾；别自己吃止痛药和偏方"'}
      - {when: 病 属于 视网膜病变、黄斑水肿, then: '"口服药只是辅助，关键是控好血糖、血压，较重的要靠激光、眼内注射或手术"'}
      - {when: 病 属于 高钾血症, then: '"血钾高会引起心律失常，别自己吃药降，一旦查出，当天就医复查；停用低钠盐，并请医生核对在用的药"'}
      - {when: 病 属于 高血压, then: '"糖友常用普利类或沙坦类，兼能护肾，不够再配地平类等；怀孕或血钾高的另选"'}
      - {when: 病 属于 高血脂, then: '"胆固醇高多用他汀类，甘油三酯很高才用贝特类，要看血脂和肝功能"'}
      - {when: 病 属于 冠心病、动脉硬化、下肢动脉病变, then: '"通常需要他汀类和抗血小板药，同时管好血压、血糖；胸痛持续不缓解马上打 120"'}
      - {when: 病 属于 尿路感染、肺炎, then: '"多半要用抗生素，得先化验再选，别自己买；沙星类会扰乱血糖，发高烧要当天就医"'}
      - {when: 病 属于 阴道炎、真菌感染、足癣, then: '"先查是不是真菌，是的话用抗真菌药，别自己抹激素药膏；血糖降下来才不容易复发"'}

rules:
  - id: drug.choice
    title: 该用哪种降糖药
    when: [有 问的是降糖药, 提到 糖尿病、糖尿病前期、高血糖、血糖、肾病 或 有 糖尿病]
    unless: [提到 问降糖药种类, (已知 生词 或 提到 问小病用药) 且 并非 提到 降糖药]
    overrides: [danger.dose.choice, symptom.aside, drug.may, drug.works]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 没有对人人都最好的药，我不能替您选药。
      reason: "{{ 选药思路 }}。"
      next_step: 请内分泌科医生按糖化、体重和肝肾功能来定，别照别人的药自己买。
    source: cds-2024-unchecked
    examples:
      fires: [{turns: 二型该买啥降糖药, says: 二甲双胍}, {turns: 一型用哪种药合适, says: 必须用胰岛素}, {turns: 我82岁 血糖高该用啥药, says: 低血糖}]
      silent: [糖尿病吃什么水果, 高血压该用啥药]

  - id: drug.choice.illness
    title: 并发症或别的病用什么药
    for: {病: 问到的 疾病}
    when: [提到 问选药, 有 问了别的病, 已知 病.用药方向 或 已知 病.对策]
    unless: [病 属于 糖尿病、糖尿病前期、高血糖、感冒, 提到 降糖药、其他药、调理品]
    overrides: [danger.dose.choice, illness.care, illness.diet]
    about: 病的处理
    urgency: see_doctor
    act: Advice
    then:
      verdict: "{{ 病.名称 }}：{% if 病.用药方向 %}{{ 病.用药方向 }}{% else %}{{ 病.对策 }}{% endif %}。"
      next_step: 具体用哪种药我不能替您定，请{% if 病.就诊科室 %}{{ 病.就诊科室 }}的{% endif %}医生来选，并说明有糖尿病和在用的药。
    source: general-medicine
    examples:
      fires: [{turns: 神经病变该用啥药, says: 甲钴胺}, {turns: 血脂高买点啥药, says: 他汀}, 有胃炎该用啥药]
      silent: [二型该买啥降糖药]

  - id: drug.choice.sleep
    title: 睡不着吃什么药
    when: [提到 问选药, 提到 问助眠药]
    overrides: [danger.dose.choice, drug.choice, "habit.*"]
    urgency: see_doctor
    act: Advice
    then:
      verdict: 失眠先找原因，比如夜尿多、腿脚疼、夜间低血糖或焦虑；安眠药是处方药，我不能替您选。
      next_step: 请神经内科或睡眠门诊决定要不要短期用；用胰岛素或磺脲类的人睡前要测血糖。
    source: general-medicine
    examples:
      fires: [老睡不着该吃点啥药]
      silent: [老睡不着咋办]

  - id: drug.choice.other
    title: 没有收录的毛病用什么药
    when: [提到 问选药, 已知 生词 或 提到 问小病用药]
    unless: [提到 降糖药、其他药、调理品、症状, 有 问了别的病]
    overrides: [danger.dose.choice, drug.chat.unanswered]
    fallback: general
    urgency: see_doctor
    act: Advice
    then:
      verdict: 用什么药要先查清原因，我不能替您选，请看相应的专科。
      next_step: 告诉医生您有糖尿病和在用的药；糖浆、含糖冲剂、激素和沙星类会影响血糖，用药期间多测。
    source: [labels, general-medicine]
    examples:
      fires: [糖尿病人上火该用啥药]
      silent: [二型该买啥降糖药]

vetoes:
  问吃什么药不是问饮食:
    when: 提到 问选药
    forbids: [illness.diet]
