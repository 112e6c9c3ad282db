# The carbohydrate of a described meal: the total, each item, and how the meal sits for this person.
thresholds:
  正餐碳水下限: {value: 45, unit: 克, source: general-medicine}
  正餐碳水上限: {value: 75, unit: 克, source: general-medicine}
  孕期正餐碳水下限: {value: 30, unit: 克, source: general-medicine}
  孕期正餐碳水上限: {value: 60, unit: 克, source: general-medicine}

facts:
  这顿吃的:
    for: {某物: 提到的 食物}
    unless:
      - 没有 某物 或 某物 是 不吃了的 或 某物 属于 肯德基
      - 已知 某物.配在 且 某物 不属于 薯类、粗粮、果干
      - 未知 某物.所说的量 且 已知 某物.说得更细的
  说得更细的: # 主食是一碗米饭 names one food
    of: 某物
    for: {另: 提到的 食物}
    when: [另 属于 某物, 已知 另.所说的量 且 另.名称 = 某物.名称 或 某物.名称 = "主食" 且 另.名称 != "主食" 或 某物.名称 = "水果" 且 另.名称 != "水果"]
  算得出的: {each: {某物: 这顿吃的}, when: 已知 某物.这样的碳水, rank: 某物.这样的碳水}
  算不出的: {each: {某物: 这顿吃的}, when: 未知 某物.这样的碳水}
  没认出的: {for: {某物: 提到的 没认出的吃食}}
  说了量的: {each: {某物: 这顿吃的}, when: 已知 某物.所说的量}
  这顿的主食: {each: {某物: 算得出的}, when: [某物 属于 主食、汉堡、披萨, 未知 某物.配在], rank: 某物.这样的碳水}
  估出来的: {each: {某物: 算得出的}, when: [某物.数的来历 是 估计 或 未知 某物.克数, 可能 某物.这样的碳水 > 10], rank: 某物.这样的碳水}
  这顿要忌的: {each: {某物: 这顿吃的}, when: 已知 某物.忌它的原因}
  只有一样: {when: [算得出的.个数 = 1, 算不出的.个数 = 0, 没认出的.个数 = 0]}
  改了这顿:
    when: [提到 这顿再加、这顿要改、只说了个量, 刚看过 = "meal.carbs" 或 刚看过 = "meal.carbs.one"]
    unless: 提到 问这顿怎么换、问这顿好不好
  要算这顿:
    any:
      - 提到 问这顿的碳水、问这顿的热量
      - 有 改了这顿
      - 提到 以碳水收尾 且 有 说了量的
      - 提到 说到碳水热量、求算一算 且 说了量的.个数 >= 2
  要换这顿:
    any:
      - 提到 问这顿怎么换
      - 提到 问该怎么吃 且 有 这顿的主食 且 (这顿吃的.个数 >= 2 或 有 说了量的) 且 (有 吃后血糖高 或 提到 餐后血糖高)
  要评这顿:
    any:
      - 提到 问这顿好不好 且 (有 这顿的主食 或 这顿吃的.个数 >= 2)
      - 问 能否、是否正常 且 并非 报告 血糖 且 并非 提到 点名问一样 且 (说了量的.个数 >= 2 或 这顿吃的.个数 >= 3 且 提到 某一顿)
      - 提到 这顿再加、这顿要改、只说了个量 且 刚看过 = "meal.review"
  只算了原料的: {each: {某物: 算得出的}, when: [某物 属于 蔬菜、肉类、水产, 未知 某物.整道菜]}
  问了热量: {for: {问法: 提到的 问这顿的热量}}
  论两的米饭: {each: {某物: 算得出的}, when: [某物 属于 米饭, 某物.所说的量词 是 两], unless: 某物 是 熟了称、生着称}

tables:
  是不是都算上了:
    gives: 有没算的
    source: kgbot
    rows: [{when: 有 算不出的、没认出的, then: '"是"'}]
  要不要点评碳水: # those who count carbohydrate for their insulin want only the figure
    gives: 要点评碳水
    source: kgbot
    rows: [{when: [已知 碳水高低, 算得出的.个数 >= 2], unless: [有 1型糖尿病, 提到 问这顿好不好], then: '"是"'}]
  一餐该有多少碳水:
    gives: [一餐碳水下限, 一餐碳水上限, 一餐碳水参考, 谁的一餐]
    source: general-medicine
    rows:
      - {when: 有 怀孕、妊娠糖尿病, unless: 提到 说的是几顿, then: [孕期正餐碳水下限, 孕期正餐碳水上限, 孕期正餐碳水下限 ～ 孕期正餐碳水上限, '"孕期一顿正餐"']}
      - {unless: [有 是儿童, 提到 说的是几顿], then: [正餐碳水下限, 正餐碳水上限, 正餐碳水下限 ～ 正餐碳水上限, '"一顿正餐"']}
  这顿碳水多不多:
    gives: 碳水高低
    source: general-medicine
    rows:
      - {when: 算得出的.这样的碳水.合计 > 一餐碳水上限, then: '"偏多"'}
      - {when: [已知 一餐碳水上限, 有 这顿的主食, 可能 算得出的.这样的碳水.合计 > 一餐碳水上限], then: '"可能偏多"'}
      - {when: [有 这顿的主食, 算得出的.这样的碳水.合计 < 一餐碳水下限], unless: 已知 有没算的 或 有 论两的米饭, then: '"不算多"'}
      - {when: [已知 一餐碳水上限, 有 这顿的主食], unless: 已知 有没算的 或 有 论两的米饭, then: '"合适"'}

sections:
  每样的碳水: {heading: 每样的碳水, layout: table, columns: [食物, 份量, 按多少克算, 碳水（克）, 热量（千卡）, 依据]}
  这顿的说明: {layout: prose}

rules:
  - id: meal.carbs
    title: 算一顿饭的碳水和热量
    when: [有 要算这顿, 有 算得出的]
    unless: 有 只有一样
    shows: [每样的碳水, 这顿的说明]
    answers: [多少, 含量]
    act: Explanation
    then:
      verdict: >-
        {% if 有没算的 %}能算的部分{% else %}这些食物{% endif %}的碳水合计约 {{ 算得出的.这样的碳水.合计 }} 克{% if 问了热量 %}，热量约 {{ 算得出的.这样的热量.合计 }} 千卡{% if 只算了原料的 %}（炒菜的油另算）{% endif %}{% endif %}。
    source: kgbot
    examples:
      fires:
        - {turns: 午饭一碗炸酱面加一个茶叶蛋 有多少碳水, says: 碳水合计约 74～104 克}
        - {turns: 米饭200克苹果100克一共多少克碳水, says: 碳水合计约 66 克}
        - {turns: [早上吃了两个包子一杯豆浆, 这顿多少碳水], says: 包子}
        - {turns: [100克米饭多少碳水, 再加100克苹果], says: 碳水合计约 40 克}
        - {turns: [米饭200克苹果100克 算下碳水, 米饭是100克], says: 碳水合计约 40 克}
        - {turns: [米饭100克苹果100克 总碳水, 再加100克苹果], says: 碳水合计约 54 克}
        - {turns: 主食是100克米饭 水果是100克苹果 帮我算算, says: 碳水合计约 40 克, never: 没算进去}
        - {turns: 早饭两个包子 午饭一碗面 今天一共多少碳水, never: 偏多}
        - {turns: 米饭100克牛奶200毫升多少大卡, says: 千卡}
      silent: [米饭和馒头能吃吗, 一天该吃多少碳水, [早上吃了两个包子一杯豆浆, 一天最少要吃多少碳水]]

  - id: meal.carbs.one
    title: 算一样食物的碳水和热量
    when: [有 要算这顿, 有 只有一样, 有 说了量的 或 未知 算得出的.每百克碳水]
    shows: [这顿的说明]
    answers: [多少, 含量]
    act: Explanation
    then:
      verdict: >-
        {% for 项 in 算得出的 %}{% if 项.所说的量 %}{{ 项.所说的量 }}{% else %}一份{% endif %}{{ 项.账上的名 }}含碳水约 {{ 项.这样的碳水 }} 克{% if 问了热量 %}，热量约 {{ 项.这样的热量 }} 千卡{% endif %}。{% endfor %}
      reason: >-
        {% for 项 in 算得出的 %}按{% if 项.注明的称法 %}{{ 项.注明的称法 }}{% endif %} {{ 项.这样的重量 | round }} 克、每 100 克含 {{ 项.百克碳水 }} 克（{{ 项.数的来历 }}）算。{% endfor %}
    source: kgbot
    examples:
      fires:
        - {turns: 150g熟米饭多少克碳水, says: 碳水约 39 克}
        - {turns: 一根香蕉含多少碳水, says: 20～29 克}
        - {turns: 12个韭菜鸡蛋饺子 碳水, says: 12个饺子}
        - {turns: 50克生挂面有多少碳水, says: 碳水约 38 克}
        - {turns: [一碗米饭多少碳水, 两碗呢], says: 78～104 克}
      silent: [西瓜的碳水有多少]

  - id: meal.carbs.none
    title: 问到的食物一样也算不出
    when: [有 要算这顿, 有 算不出的, 算得出的.个数 = 0, 未知 算不出的.每百克碳水]
    shows: [这顿的说明]
    answers: [多少, 含量]
    act: Explanation
    then:
      verdict: 光凭这些还算不出碳水，主要得看里面有多少米面、粉、薯类和糖。
    source: kgbot
    examples:
      fires: [{turns: 一顿火锅多少碳水, says: 主料和克数}]
      silent: [一碗米饭多少碳水]

  - id: meal.carbs.item
    title: 一顿饭里每样食物的碳水
    in: 每样的碳水
    each: {项: 算得出的}
    rank: 项.这样的碳水
    cells:
      - "{{ 项.账上的名 }}"
      - "{{ 项.账上的量 }}"
      - "{{ 项.这样的重量 | round }}{% if 项.注明的称法 %}（{{ 项.注明的称法 }}）{% endif %}"
      - "{{ 项.这样的碳水 }}"
      - "{{ 项.这样的热量 }}"
      - "{{ 项.数的来历 }}"
    act: Explanation
    then:
      verdict: >-
        {{ 项.账上的名 }}（{{ 项.账上的量 }}{% if 项.注明的称法 %}，按{{ 项.注明的称法 }}{% endif %}{% if 项.估的重量 %}，约 {{ 项.估的重量 }} 克{% endif %}）：{{ 项.这样的碳水 }} 克{% if 问了热量 %}，{{ 项.这样的热量 }} 千卡{% endif %}
    source: kgbot
    examples:
      fires:
        - {turns: 十个猪肉白菜饺子一碗小米粥多少碳水, says: 饺子（十个}
        - {turns: 米饭一碗 山药炒木耳 多少碳水, says: 山药（菜里配的}
      silent: [150g熟米饭多少克碳水]

  - id: meal.carbs.note
    title: 哪些没算进去，估计有多准，这顿多不多
    in: 这顿的说明
    when: 有 这顿吃的
    act: Explanation
    then:
      verdict: >-
        {% if 有没算的 %}没算进去：{% if 没认出的 %}{{ 没认出的.原话 }}（我不认识）{% endif %}{% if 算不出的 %}{{ 算不出的.账上的名 }}（说不准内容或份量）{% endif %}，告诉我主料和克数可以再算。{% endif %}{% for 项 in 论两的米饭 %}食堂说的{{ 项.所说的量 }}饭常指生米，那样米饭就是 {{ 项.生米时的碳水 | round }} 克碳水。{% endfor %}{% if 估出来的 %}{{ 估出来的.第一个.账上的名 }}按常见的做法和份量估，称一下或看包装上的营养表更准。{% elif 算得出的 %}按能吃的净重算，品种不同会有一成上下的出入。{% endif %}
      reason: >-
        {% if 要点评碳水 %}{{ 谁的一餐 }}一般 {{ 一餐碳水参考 }} 克碳水，这顿{{ 碳水高低 }}。{% endif %}
      caution: "{% for 项 in 这顿要忌的 %}{{ 项.账上的名 }}{{ 项.忌它的原因 }}。{% endfor %}"
    source: [portion-estimate, general-medicine]
    examples:
      fires:
        - {turns: 一碗米饭加一个蓝晶果多少碳水, says: [能算的部分, 没算进去：蓝晶果]}
        - {turns: 一个蓝晶果、一碗米饭、两块雪绒糕，多少碳水, says: 蓝晶果、雪绒糕}
        - {turns: 两碗米饭一个馒头多少碳水, says: 偏多}
        - {turns: 二两米饭多少碳水, says: 生米}
        - {turns: [我有痛风, 一碗米饭一盘猪肝多少碳水], says: 猪肝嘌呤高}
        - {turns: [我是1型, 两碗米饭一个馒头多少碳水], never: [偏多, 单位]}
      silent: [米饭能吃吗]
