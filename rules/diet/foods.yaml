# Questions about a named food. The narrower answers override food.ask.may_i for that food.
rules:
  - id: food.ask.may_i
    title: 某种食物能不能吃、吃多少、怎么吃
    for: {食物: 问到的 食物}
    when: 有 在问吃喝
    any:
      - 问 能否、多少、注意事项、哪些、问含糖、比较
      - 问 提问 且 并非 有 问到别的毛病 且 并非 问 为什么、怎么办、查什么、表现、多久、预防、能否治好 且 并非 报告 血糖
      - 问 为什么 且 提到 问为何忌口
      - 问 问升糖 或 问 怎么做 且 并非 问 怎么办
    unless:
      - 有 问的不是平常吃法
      - 已知 食物.不单答
      - 食物 属于 饮用水 且 提到 饮水习惯 且 食物.统称 属于 食物
      - 食物 属于 酒 且 有 在用易致低血糖的药 且 并非 问 多少
    about: 吃法
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      reason: >-
        它{% if 食物.主料 %}主要用{{ 食物.主料 }}做成，{% endif %}{{ 食物.食性 }}{% if 问了几样 %}{% elif 食物.碳水克数 %}（每 100 克含碳水 {{ 食物.碳水克数 }} 克{% if 食物.GI %}，GI {{ 食物.GI }}{% endif %}）{% endif %}。
      next_step: "{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires:
        - {turns: 桃子我能吃不, says: 两餐之间}
        - {turns: 汤圆一回吃几个, says: 糯米}
        - {turns: [橙子可以吃吗, 那荔枝呢], says: 荔枝要少吃}
      silent: [糖尿病能吃蓝晶雪绒果吗, 苹果手机能用吗]

  - id: food.ask.bare
    title: 只说了食物的名字，或说想吃
    for: {食物: 提到的 食物}
    when: 有 在问吃喝
    any: [只问到 食物, 提到 想吃、点名问, 有 在说平时吃法, 未知 生词 且 并非 提到 说到吃喝]
    unless: [有 问的不是平常吃法, 提到 症状、药物、报了一餐、没在吃, 报告 血糖, 问到 食物, 有 问到具体食物, 问 提问 且 已知 生词 且 并非 有 在说平时吃法, 问到 话题、疾病、检查]
    fallback: general
    about: 吃法
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      reason: >-
        它{% if 食物.主料 %}主要用{{ 食物.主料 }}做成，{% endif %}{{ 食物.食性 }}{% if 食物.碳水克数 %}（每 100 克含碳水 {{ 食物.碳水克数 }} 克{% if 食物.GI %}，GI {{ 食物.GI }}{% endif %}）{% endif %}。
      next_step: "{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires: [哈密瓜, 好想吃口蛋糕]
      silent: [苹果手机]

  - id: food.ask.freely
    title: 想放开吃某种食物
    for: {食物: 问到的 食物}
    when: [提到 想放开吃, 食物.档次 > 1, 问 能否]
    unless: [有 问的不是平常吃法, 问 哪些, 食物 属于 无糖食品]
    overrides: food.ask.may_i
    about: 放开吃
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}不能不限量，{{ 食物.份量 }}。"
      reason: "它{{ 食物.食性 }}{% if 食物.档次 <= 2 %}，不过热量也要算进全天的总量{% endif %}。"
      next_step: "{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires: [杂粮能敞开吃吗, 核桃可以多吃吗]
      silent: [生菜能敞开吃吗]

  - id: food.drinking
    title: 要喝酒时怎么办
    for: {食物: 提到的 酒}
    when: [提到 问怎么喝, 并非 问到 酒]
    unless: [提到 症状, 有 问的不是平常吃法 且 并非 问到 降糖药]
    fallback: general
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}最好不喝；{{ 食物.份量 }}。"
      next_step: "{{ 食物.吃法 }}，并告诉同桌的人您有糖尿病、可能低血糖。"
    source: [cds-2024, cds-2020]
    examples:
      fires: [周末有酒局，血糖高该咋喝, 得陪客户喝酒，血糖高能少喝点吗]
      silent: [啤酒能喝吗]

  - id: food.drinking.glucose
    title: 酒对血糖和测量的影响
    when: [提到 酒与血糖, 问 提问]
    unless: 报告 血糖
    overrides: [food.ask.*, food.drinking]
    act: Explanation
    then:
      verdict: 酒会打乱血糖：含糖的酒先让它升高，酒精又抑制肝脏放糖，之后一天里都可能偏低。这不是降糖，反而有低血糖的危险。
      next_step: 最好不喝；喝了就在睡前和第二天早上各测一次，抽血检查前一两天别喝。
    source: [cds-2024, general-medicine]
    examples:
      fires: [白酒能降血糖吗, 喝酒会影响测血糖吗]
      silent: [能喝酒吗]

  - id: food.ask.which
    title: 一类食物里选哪些
    for: {食物: 问到的 食物}
    when: [问 哪些、比较, 食物.统称 属于 食物, 已知 食物.优选]
    unless: [有 问的不是平常吃法, 问 比较 且 并非 问 哪些 且 并非 只问到 食物]
    overrides: [food.ask.may_i, food.ask.lowers, food.ask.content]
    about: 选哪些
    act: Advice
    then:
      verdict: "{{ 食物.优选 }}。"
      caution: "{% if 问了降糖 %}没有哪种食物能降血糖，这些只是升得慢。{% endif %}"
    source: diet-2023
    examples:
      fires: [{turns: 有啥水果适合我, says: 柚子}, {turns: 平时喝什么茶好, says: 绿茶}, 主食选哪种好]
      silent: [吃什么苹果好]

  - id: food.ask.when
    title: 某种食物什么时候吃
    for: {食物: 问到的 食物}
    when: [问 何时, 已知 食物.进食时机]
    unless: [有 问的不是平常吃法, 问到 药物、检查]
    overrides: [food.ask.may_i, food.ask.content]
    about: 何时
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.进食时机 }}。"
      reason: "{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: diet-2023
    examples:
      fires: [{turns: 橙子啥时候吃合适, says: 两餐之间}, 牛奶早上喝还是晚上喝]
      silent: [橙子能吃吗]

  - id: food.ask.content
    title: 某种食物含多少糖和热量
    for: {食物: 问到的 食物}
    when: [问 问含糖, 已知 食物.每百克碳水]
    overrides: food.ask.may_i
    about: 含糖
    act: Explanation
    then:
      verdict: >-
        {{ 食物.叫法 }}每 100 克{% if 食物.称重状态 %}（{{ 食物.称重状态 }}）{% endif %}含碳水 {{ 食物.每百克碳水 }} 克、热量 {{ 食物.每百克热量 }} 千卡{% if 食物.GI %}，升糖指数（GI）{{ 食物.GI }}，算{{ 食物.GI高低 }}的{% endif %}。
      reason: "它{{ 食物.食性 }}。"
      next_step: "{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: food-tables
    examples:
      fires: [{turns: 苹果含糖量高不高, says: "13.7"}, 米饭的升糖指数是多少]
      silent: [苹果能吃吗]

  - id: food.ask.gi_only
    title: 只有升糖指数的食物
    for: {食物: 问到的 食物}
    when: [问 问含糖, 未知 食物.每百克碳水, 已知 食物.GI]
    overrides: food.ask.may_i
    about: 含糖
    act: Explanation
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.食性 }}，升糖指数（GI）是 {{ 食物.GI }}；碳水和热量的数字我没有收录。"
      next_step: "{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: food-tables
    examples:
      fires: [{turns: 馒头升糖指数高吗, says: "88"}, 油条的GI是多少]
      silent: [苹果含糖量高不高]

  - id: food.ask.lowers
    title: 食物不能降血糖
    for: {食物: 提到的 食物}
    any: [问 问降糖, 提到 传言降糖, 问 能否治好 且 未知 生词 且 并非 有 问到别的毛病]
    unless: [提到 低血糖, 食物 属于 酒, 提到 转述忌甜 且 食物 属于 甜食, 食物 属于 饮用水 且 提到 饮水习惯]
    overrides: [food.ask.may_i, food.ask.bare, food.ask.content, food.meal.*]
    about: 降糖
    act: Explanation
    then:
      verdict: "{{ 食物.叫法 }}不能降血糖，也不能代替药物。"
      reason: "它{{ 食物.食性 }}。"
      next_step: "当普通食物{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: [diet-2023, general-medicine]
    examples:
      fires: [{turns: 苦瓜真能降血糖吗, says: 不能降}, 听人讲秋葵降糖]
      silent: [吃着降糖药能吃秋葵吗]

  - id: food.ask.raises
    title: 某种食物升不升血糖
    for: {食物: 问到的 食物}
    when: [问 问升糖]
    any: [食物 属于 主食、水果、果干、甜食、含糖饮料、果汁, 食物.档次 < 2]
    unless: [有 问的不是平常吃法, 问 问含糖、问降糖、比较, 已知 食物.不单答, 食物 属于 柠檬、牛油果、奶粉, 食物 是 无糖款]
    overrides: food.ask.may_i
    about: 升糖
    act: Explanation
    then:
      verdict: "{{ 食物.叫法 }}{% if 食物.档次 < 2 %}正常吃喝不太升血糖{% else %}会升血糖，升多少看量{% endif %}，它{{ 食物.食性 }}。"
      next_step: "{{ 食物.宜忌 }}，{{ 食物.份量 }}；{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires: [{turns: 豆浆升血糖吗, says: 不太升}, {turns: 吃红薯会升血糖吗, says: 会升}]
      silent: [红薯能吃吗]

  - id: food.ask.benefit
    title: 某种食物对糖尿病有什么好处
    for: {食物: 问到的 食物}
    when: [问 有无效果, 提到 糖尿病、血糖、高血糖]
    unless: [有 问的不是平常吃法, 问 哪些 且 食物.统称 属于 食物, 问 问降糖, 提到 传言降糖、转述忌甜, 问 能否 且 提到 点名问, 已知 食物.不单答, 食物 属于 酒、饮用水]
    overrides: food.ask.may_i
    about: 好处
    act: Explanation
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.食性 }}；它是普通食物，治不了糖尿病。"
      next_step: "{{ 食物.宜忌 }}，{{ 食物.份量 }}；{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires: [{turns: 荞麦对血糖有啥好处, says: 普通食物}]
      silent: [荞麦能吃吗]

  - id: food.ask.bedtime
    title: 睡前或空腹能不能吃某种食物
    for: {食物: 问到的 食物}
    when: [提到 睡前吃、空腹吃, 问 能否, 食物 属于 奶类、蛋类、豆浆、水果、甜食]
    unless: 有 问的不是平常吃法
    overrides: food.ask.may_i
    about: 钟点
    act: Advice
    then:
      verdict: >-
        {% if 食物.档次 < 2 %}可以，{{ 食物.叫法 }}升糖慢，{{ 食物.份量 }}，算进全天的总量{% else %}{{ 食物.叫法 }}不太适合睡前或一早空腹吃，放在白天两餐之间更好，{{ 食物.份量 }}{% endif %}。
      next_step: 吃后测一次血糖或看看第二天的空腹值，偏高就换个时间。
    source: general-medicine
    examples:
      fires: [{turns: 睡前喝杯牛奶行不行, says: 可以}, {turns: 空腹能吃香蕉吗, says: 两餐之间}]
      silent: [牛奶能喝吗]

  - id: food.together
    title: 两样食物能不能一起吃
    when: [提到 一起吃, 问 能否]
    unless: [提到 酒、药物、调理品, 问到 甜食、含糖饮料, 涉及 食物过敏、痛风, 有 肾不好]
    act: Advice
    then:
      verdict: 一起吃没有特别的禁忌，各自的份量算好就行。
    source: general-medicine
    examples:
      fires: [鸡蛋和豆浆能一起吃吗]
      silent: [鸡蛋和豆浆能吃吗]

  - id: food.ask.why_high
    title: 吃了某种食物血糖为什么高
    for: {食物: 问到的 食物}
    when: [问 为什么, 食物.档次 > 2 或 食物 属于 主食]
    any: [提到 血糖、高血糖, 问 能否]
    unless: [有 问的不是平常吃法, 有 问到别的毛病, 食物 属于 肉类、酒]
    overrides: [food.ask.may_i, food.ask.which, food.meal.*]
    about: 为什么
    act: Explanation
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.食性 }}。"
      next_step: "{{ 食物.份量 }}；{{ 食物.吃法 }}。"
    source: diet-2023
    examples:
      fires: [为啥一喝小米粥血糖就高, 为什么不能吃粽子]
      silent: [为啥吃了粽子肚子胀]

  - id: food.off_topic
    title: 问食物的价钱、种法等与吃无关的事
    when: 提到 食物的闲事
    unless: [提到 血糖、糖尿病、症状、药物、低血糖, 问 问含糖、问升糖]
    overrides: [food.ask.*, food.meal.*]
    status: unknown
    act: Explanation
    then:
      verdict: 这超出了我的范围，回答不了。我只懂它能不能吃、吃多少、对血糖有什么影响。
    source: kgbot
    examples:
      fires: [黄瓜咋种, 白菜多少钱一斤]
      silent: [黄瓜能吃吗]

  - id: diet.daily.betel
    title: 嚼槟榔
    when: 提到 槟榔话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 槟榔不要嚼：它会致口腔癌、伤牙龈，加工时还常加糖。
      next_step: 嘴闲了可以换成无糖口香糖。
    source: general-medicine
    examples: {fires: [嚼槟榔有事吗], silent: [苹果能吃吗]}
