# Questions about medicine in general, and about what must not go with a drug.
vetoes:
  问忌用的药不是要选药:
    when: 提到 问忌用的药
    forbids: [drug.choice, drug.choice.other, danger.dose.choice]
  问药与体重时不讲怎么减肥:
    when: 问 问药与体重
    forbids: [habit.may]
  药和食物各问各的:
    when: 问 问服法、问副作用、问伤肝肾、问存药、问掰药
    forbids: [food.note.drug]

rules:
  - id: drug.avoid_which
    title: 有糖尿病要当心哪些药
    when: 提到 问忌用的药
    unless: 有 点了药名
    act: Explanation
    then:
      verdict: 要当心这几类：激素、噻嗪类利尿剂、部分抗精神病药、含伪麻黄碱的感冒药和含糖的糖浆、冲剂会升血糖；沙星类会扰乱血糖；洛尔类会掩盖低血糖。
      next_step: 多数不是绝对不能用，看病买药时说明有糖尿病，正在吃的别自己停。
    source: labels
    examples:
      fires: [糖友有啥药不能吃, 哪些药会让血糖升高]
      silent: [糖友有啥水果不能吃]

  - id: drug.interactions
    title: 这种药忌和什么同用
    for: {药: 提到的 降糖药}
    when: [提到 问药的忌口、问忌用的药, 已知 药.用药注意]
    about: 注意事项
    overrides: drug.cautions
    act: Explanation
    then:
      verdict: "{% if 药.不宜同用 %}{{ 药 }}不宜再加用{{ 药.不宜同用 }}同用。{% endif %}用{{ 药 }}要注意：{{ 药.用药注意 }}"
      next_step: 吃饭照糖尿病饮食就行；激素、沙星类会扰乱血糖，加任何药前请药师核对。
    source: labels
    examples:
      fires: [格华止不能跟啥药一块吃, 吃达美康要忌口吗]
      silent: [格华止啥时候吃]

  - id: drug.with_herbs
    title: 中药和降糖药能不能同用
    when: [提到 中医话题, 提到 降糖药, 提到 中西药同用]
    unless: 提到 想停胰岛素、想减停药
    overrides: [drug.may, remedy.tcm]
    act: Advice
    then:
      verdict: 正规医生开的中药一般可以和降糖药同用，错开一两个小时吃，原来的药不要停。
      caution: 有的降糖中成药含西药，叠着吃会低血糖；把在用的药告诉中医师，头两周多测血糖。
    source: general-medicine
    examples:
      fires: [汤药跟格华止能一块吃不]
      silent: [汤药能治糖尿病不]

  - id: drug.cures
    title: 吃药能不能治好，多久见效
    when: 提到 问吃药的成效
    unless: [有 说的是别的药, 提到 中医话题、症状, 已知 生词]
    fallback: general
    overrides: drug.chat.unanswered
    act: Explanation
    then:
      verdict: 降糖药和胰岛素是控制血糖，不能根治糖尿病；多数用上几天到两周血糖就会下降，长期达标能明显减少并发症。
      next_step: 配合饮食和运动，3 个月后查糖化看效果，血糖好了也别自己停。
    source: [cds-2024-unchecked, labels]
    examples:
      fires: [这病吃药能根治不, 吃药几天血糖能降下来]
      silent: [感冒吃药能治好吗]

  - id: drug.safest
    title: 哪种降糖药副作用小
    when: 提到 问哪种药安全
    unless: [有 点了药名, 有 说的是别的药]
    overrides: [drug.choice, danger.dose.choice, drug.side_effects_unnamed]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 没有哪种药对人人都最安全：二甲双胍、阿卡波糖、列汀类和列净类单用很少低血糖，磺脲类和胰岛素较容易；按医嘱用一般都不伤肝肾。
      next_step: 请医生按年龄、肝肾功能和合并的病来选，别自己换。
    source: [cds-2024, labels]
    examples:
      fires: [哪种降糖药副作用少]
      silent: [格华止副作用大吗]

  - id: drug.insulin_oral
    title: 胰岛素能不能口服
    when: 提到 问口服胰岛素
    overrides: [drug.may, drug.timing]
    act: Explanation
    then:
      verdict: 胰岛素不能口服，它是蛋白质，吃下去就被消化了，只能注射；市面上号称“口服胰岛素”“植物胰岛素”的产品别信。
    source: general-medicine
    examples:
      fires: [有没有口服的胰岛素]
      silent: [口服药有哪些]

  - id: drug.chat.unanswered
    title: 报了血糖又问药，药的问题答不了就照实说
    when: [报告 血糖, 问到 药物, 有 读数只是背景]
    unless: 问到 食物、运动项目、症状
    fallback: general
    status: unknown
    then:
      verdict: 用药的这个问题我回答不了，请带上血糖记录问开药的医生或药师，先别自己改。
    source: kgbot
    examples:
      fires: [空腹7.9，格华止为啥是白色的]
      silent: [空腹7.9，格华止啥时候吃]

  - id: drug.which_kind
    title: 这种胰岛素是长效还是短效
    for: {药: 提到的 胰岛素}
    when: [提到 问长效短效, 已知 药.起效]
    overrides: [drug.about, "drug.compare*"]
    about: 是什么
    act: Explanation
    then:
      verdict: "{{ 药.原话 }}是{{ 药.药类 }}，{{ 药.起效 }}"
    source: labels
    examples:
      fires: [{turns: 赖脯算长效还是短效, says: 速效, never: 前者}, 来得时属于短效的还是长效的]
      silent: [长效和短效胰岛素有什么区别]

  - id: drug.overview
    title: 一种降糖药的要点
    for: {药: 提到的 降糖药}
    about: 一种降糖药的要点
    when: [已知 药.药类, 已知 药.服法, 提到 提问 或 问到 药]
    unless: [胰岛素 属于 药, 药 属于 胰岛素泵, 提到 症状、食物、运动项目、其他药、调理品, 报告 血糖, 有 问了两种药, 提到 问剂量、说到喂药, 有 怀孕、备孕、哺乳期、是儿童, 患有 药.禁忌]
    overrides: [talk.unknown_words]
    fallback: last
    answers: [是什么, 问服法, 何时, 注意事项, 怎么做, 问药理]
    act: Explanation
    then:
      verdict: "{{ 药.原话 }}是{{ 药.药类 }}。{{ 药.服法 }}{% if 药.用药注意 %}要注意：{{ 药.用药注意 }}{% endif %}"
      next_step: 您问的若不是这些，我不确定，请问医生或药师。
    source: labels
    examples:
      fires: [真有诺和期这种东西吗]
      silent: [诺和期多少钱, 能给猫喂格华止吗]
