# What someone is allergic to. Any other reply that names an allergen gets `allergy_named` added.
facts:
  食物过敏:
    for: {敏: 有的 过敏}
    when: 敏.过敏原 属于 食物
  海鲜过敏: {for: {敏: 有的 过敏}, when: 敏.过敏原 属于 水产}
  蛋类过敏: {for: {敏: 有的 过敏}, when: 敏.过敏原 属于 蛋类}
  奶类过敏: {for: {敏: 有的 过敏}, when: 敏.过敏原 属于 奶类}
  花生或坚果过敏: {for: {敏: 有的 过敏}, when: 敏.过敏原 属于 坚果}

rules:
  - id: allergy.noted
    title: 记下过敏
    for: {敏: 提到的 过敏}
    when: 有 过敏
    unless: 正在 症状
    act: Accept
    then:
      verdict: 记下了：{{ 敏 }}。
      next_step: 过敏的东西要避开，看病、买药时先说过敏史；如果嘴唇、喉咙肿或喘不上气，马上打 120。
    source: general-medicine
    examples:
      fires:
        - {turns: 我对海鲜过敏, says: 海鲜过敏, never: 可以吃}
        - {turns: 我对青霉素和花粉过敏, says: [青霉素类过敏, 花粉过敏]}
        - {turns: 过敏史：头孢、碘伏, says: [头孢过敏, 碘伏过敏]}
      silent: [我对花生不过敏, 吃芒果会过敏吗, 过敏史：无]

  - id: food.clash.allergy
    title: 过敏的食物不能吃
    for: {食物: 问到的 食物, 敏: 涉及的 过敏}
    when: 食物 属于 敏.过敏原、敏.过敏原.交叉过敏 或 食物.主料 属于 敏.过敏原、敏.过敏原.交叉过敏
    overrides: [food.*, diet.*]
    act: AdviceNot
    then:
      verdict: 有{{ 敏 }}，{{ 食物.叫法 }}先别吃，这和血糖高不高无关。
      next_step: 哪些能吃请过敏科确认；误吃后嘴唇、喉咙肿或喘不上气，马上打 120。
    source: general-medicine
    examples:
      fires:
        - {turns: [我对虾过敏, 螃蟹能吃吗], never: 可以吃}
        - 我花生过敏，核桃能吃吗
        - {turns: [我吃芒果过敏, 芒果能吃吗], never: 可以}
        - {turns: 能吃螃蟹吗, profile: 海鲜过敏}
      silent: [[我对虾过敏, 苹果能吃吗], [我妈对芒果过敏, 我能吃芒果吗]]

  - id: food.note.allergy
    title: 没说清对哪样食物过敏
    for: {食物: 问到的 食物, 敏: 涉及的 食物过敏}
    when: 未知 敏.过敏原
    then:
      caution: 这是从血糖来说的，吃了会过敏的东西不能吃。
    source: general-medicine
    examples:
      fires: [[我有食物过敏, 芒果能吃吗]]
      silent: [芒果能吃吗]

  - id: danger.avoid.allergen
    title: 过敏的药和同类的药不能自己用
    for: {药: 涉及的 药物、调理品, 敏: 有的 过敏}
    when: 药 属于 敏.过敏原、敏.过敏原.交叉过敏
    unless: [提到 用药后过敏, 停了 药, 敏 属于 药.禁忌]
    urgency: see_doctor
    overrides: [drug.*, remedy.*, allergy.noted]
    act: AdviceNot
    then:
      verdict: >-
        有{{ 敏 }}，{% if 药.名称 in 敏.过敏原.名称 %}再用{{ 药 }}可能更重{% else %}用{{ 药 }}也可能过敏{% endif %}，不要自己用。
      next_step: 把过敏史告诉医生，请医生选药；已经在用的尽快问医生，胰岛素不能自己停。
    source: labels
    examples:
      fires:
        - {turns: [我对青霉素过敏, 能吃阿莫西林吗], never: 可以凭处方}
        - [我对青霉素过敏, 头孢能吃吗]
        - [我对二甲双胍过敏, 格华止什么时候吃]
      silent: [[我对青霉素过敏, 能吃布洛芬吗], 能吃阿莫西林吗]

cards:
  - id: allergy.recalled
    question: 记着的过敏史有哪些
    wordings: [我对什么过敏, 我有什么过敏史, 你记得我对啥过敏吗, 查一下我的过敏记录, 我之前说过对哪些东西过敏, 我对哪种药过敏来着, 档案里写了我什么过敏,
      我妈对什么过敏, 看看我的过敏原, 我有没有登记过敏, 我都有哪些过敏, 帮我回忆下过敏的东西, 已记录的过敏史查询, 我的档案中登记了哪些过敏信息, 你记得我对什么过敏吗,
      我跟你说过哪些东西过敏, 帮我看看记下的过敏史, 你那儿存着我的哪些过敏情况, 我都有啥过敏的，你记着没, 我的过敏记录, 之前告诉过你，我对哪些药过敏来着,
      我有点记不清了，你记的过敏史有啥]
    not: [过敏了怎么办, 糖尿病会引起过敏吗]
    say: "我这里没有记着{% if 患者 == '我' %}您{% else %}{{ 患者 }}{% endif %}对什么过敏。有的话请告诉我，我回答时会避开。"
    cases:
      - {for: {敏: 有的 过敏}, say: "我记着{% if 患者 == '我' %}您{% else %}{{ 患者 }}{% endif %}有{{ 敏 }}。"}
    source: kgbot
    examples: {fires: [{turns: [我对青霉素过敏, 我对花生过敏, 我对什么过敏], says: [青霉素, 花生]}, {turns: [我妈对青霉素过敏, 我有什么过敏史], says: 没有记着}, {turns: 我对什么过敏, says: 没有记着}]}
