# What the patient's other conditions change about a food.
thresholds:
  高钾食物界线: {value: 200, unit: mg/100g, source: general-medicine}
  限钾血钾线: {value: 5.0, unit: mmol/L, source: general-medicine}
  暂缓水果血糖线: {value: 10, unit: mmol/L, source: general-medicine}

facts:
  说到要忌的食物:
    for: {食物: 提到的 食物}
    when: 已知 食物.要忌口
  尿酸偏高或痛风:
    any: [涉及 痛风, 尿酸 > 尿酸.参考上限]
  需要限钾:
    any: [涉及 高钾血症、肾衰竭, 血钾 > 限钾血钾线]
    source: general-medicine
  肾不好:
    any: [涉及 肾病, eGFR < 滤过率下降线]
    source: cds-2024#第十四章 肾脏病

tables:
  钾多不多:
    for: 某物
    gives: 钾多
    source: [food-tables, general-medicine]
    rows:
      - {when: 某物.含钾 是 高, then: '"是"'}
      - {when: 某物 属于 猕猴桃、哈密瓜、橙子、橘子、西红柿、香菇、毛豆, then: '"是"'}
      - {when: [某物 属于 水果、蔬菜、薯类、玉米, 某物.每百克钾 >= 高钾食物界线], then: '"是"'}
  嘌呤的高低: # 3 is high, 1 is low
    for: 某物
    gives: 嘌呤等级
    source: gout-diet-2024
    rows:
      - {when: 某物 是 炖成汤 且 某物 属于 肉类、水产 或 某物.嘌呤 是 高, then: 3}
      - {when: 某物.嘌呤 是 较高 或 某物.主料.嘌呤 是 高、较高, then: 2}
      - {when: 某物.嘌呤 是 低, then: 1}
  这个人要不要忌它:
    for: 某物
    gives: 要忌口
    source: [general-medicine, gout-diet-2024]
    rows:
      - {when: [有 尿酸偏高或痛风, 某物.嘌呤等级 = 3], then: '"是"'}
      - {when: [有 需要限钾, 已知 某物.钾多], then: '"是"'}
      - {when: [有 肾不好, 某物 属于 杨桃], then: '"是"'}
      - {when: [有 尿酸偏高或痛风、肝病、胰腺炎、怀孕、哺乳期、是儿童, 某物 属于 酒], then: '"是"'}
  为什么忌酒:
    gives: 忌酒的原因
    source: general-medicine
    rows:
      - {when: 有 怀孕、哺乳期, then: '"酒精会伤害胎儿和吃奶的宝宝"'}
      - {when: 有 是儿童, then: '"酒精影响发育，还容易引起低血糖"'}
      - {when: 有 尿酸偏高或痛风, then: '"酒精会升高尿酸、诱发痛风，啤酒的嘌呤还多"'}
      - {then: '"酒精会加重肝脏和胰腺的损伤"'}
  痛风时的提醒:
    for: 某物
    gives: 痛风提醒
    source: gout-diet-2024
    rows:
      - {when: [某物.嘌呤等级 >= 2, 未知 某物.要忌口 或 某物 属于 大豆、菌藻], then: '"嘌呤不低，有痛风要再少吃些，发作期先不吃"'}
      - {when: 某物 属于 含糖饮料、果汁、食糖、高糖水果, unless: 某物 是 无糖款, then: '"里面的果糖还会升高尿酸，有痛风更要避免"'}
      - {when: 某物.名称 = "豆制品", then: '"做成豆腐、豆浆后嘌呤不高，痛风的人适量吃没问题；要少的是内脏、海鲜、浓肉汤和酒"'}
      - {when: 某物.嘌呤等级 = 1 或 某物 属于 豆腐、豆浆、豆腐干, then: '"嘌呤不高，痛风不用特意忌它"'}
  肾病时的提醒:
    for: 某物
    gives: 肾病提醒
    source: general-medicine
    rows:
      - {when: [某物 属于 水果、蔬菜, 某物.统称 属于 某物], unless: 有 需要限钾, then: '"肾不好不能吃杨桃；血钾高还要避开香蕉、鲜枣、菠菜和菌菇，蔬菜先焯水再做"'}
      - {when: [某物 属于 蛋白类食物, 已知 某物.钾多 或 某物.含盐 是 高], then: '"有肾病，它的蛋白质要算进全天的总量，盐或钾也不少，吃多少请营养科定，血钾高就别吃"', source: [cds-2024#第十四章 肾脏病, general-medicine]}
      - {when: 某物 属于 蛋白类食物, then: '"有肾病，蛋白质要算总量：没透析的每天每公斤体重约 0.8 克，透析的 1.0～1.2 克，具体份量请营养科定"', source: [cds-2024#第十四章 肾脏病, general-medicine]}
      - {when: [已知 某物.钾多, 未知 某物.要忌口], then: '"它含钾多，有肾病要先看血钾，偏高就别吃"', source: [cds-2024#第十四章 肾脏病, general-medicine]}
      - {when: 某物.含盐 是 高, then: '"它盐多，肾不好更要少碰，全天的盐别超过 5 克"', source: cds-2024#第十四章 肾脏病}
      - {when: 某物 属于 粗粮, then: '"粗粮的钾和磷比细粮多，有肾病要看化验，血钾、血磷高就少吃"'}
      - {when: [提到 肾病、蛋白尿, 未知 某物.要忌口, 某物 不属于 酒], then: '"有肾病还要看化验：血钾、血磷高或有水肿时，份量请肾科或营养科定"', source: [cds-2024#第十四章 肾脏病, general-medicine]}
  血压高时的提醒:
    for: 某物
    gives: 血压提醒
    source: general-medicine
    rows:
      - {when: 某物.含盐 是 高, then: '"它盐多，血压高或心脏不好更要少碰，全天的盐别超过 5 克"', source: [diet-2023#三（五）, cds-2024#第七章]}
      - {when: 某物 属于 酒, then: '"酒还会升高血压，血压高或心脏不好更不该喝"', source: [diet-2023#三（五）, cds-2024#第十三章 降压]}
      - {when: 某物 属于 咖啡、红牛, then: '"咖啡因会让血压短时升高，血压没控制好时少喝"'}
      - {when: 涉及 高血压、代谢综合征, unless: 涉及 心力衰竭, then: '"血压高还要留意盐，全天别超过 5 克"', source: cds-2024#第七章}
  血脂高时的提醒:
    for: 某物
    gives: 血脂提醒
    source: general-medicine
    rows:
      - {when: 某物.油脂 是 高, then: '"它脂肪或胆固醇多，血脂高、有心脑血管病、脂肪肝或得过胰腺炎的更要少吃"', source: [diet-2023#三（五）, general-medicine]}
      - {when: 某物 属于 酒, then: '"酒还会升高甘油三酯，血脂高或有心脑血管病更不该喝"'}
      - {when: 某物 属于 坚果、食用油, then: '"血脂高或有心脑血管病，更要守住这个量"', source: diet-2023#三（五）}
      - {when: 某物 属于 蛋类, then: '"胆固醇高或有心脑血管病，蛋黄每天别超过一个"', source: [cds-2024#第七章, food-tables#蛋类]}
      - {when: 某物.档次 <= 3, unless: 涉及 胰腺炎, then: '"血脂高或有心脑血管病，平时还要少油、少吃肥肉"', source: diet-2023#三（五）}
      - {when: 某物 属于 甜食、果干、果汁、含糖饮料, then: '"糖吃多了还会升高甘油三酯，血脂高或有心脑血管病更要少碰"'}
  孕期的提醒:
    for: 某物
    gives: 孕期吃法
    source: general-medicine
    rows:
      - {when: 已知 某物.孕期提醒, then: 某物.孕期提醒, source: kgbot}
      - {when: 某物 属于 水果, then: '"孕期血糖平稳才吃，优先选低 GI 的，全天水果合计 150～200 克"', source: ws-601#4.2}
      - {when: 某物 属于 肉类、蛋类, then: '"孕期蛋白质要吃够，肉和蛋一定做熟"', source: [ws-601#4.2, general-medicine]}
      - {when: [某物 属于 主食, 某物.档次 < 4], then: '"孕期每餐都要有主食，分到三餐和加餐里，吃后测餐后血糖来调整份量"', source: [ws-601#4.3, ws-601#5]}
      - {when: [某物.档次 >= 4, 某物 不属于 酒], then: '"孕期血糖要求更严，能不吃就不吃"', source: [ws-601#4.2, gestational-2024#三（二）, general-medicine]}
      - {when: [提到 怀孕、妊娠糖尿病, 某物 属于 蔬菜], then: '"孕期蔬菜每天要有 500 克以上，绿叶菜占三分之二"', source: ws-601#4.2}
      - {when: [提到 怀孕、妊娠糖尿病, 某物 属于 奶类、豆制品、坚果], then: '"孕期也可以适量吃，分到三餐和加餐里，测餐后血糖来调整"', source: [ws-601#4.2, ws-601#4.3, ws-601#5, gestational-2024#三（二）]}
      - {when: [提到 怀孕、妊娠糖尿病, 某物 不属于 酒], then: '"孕期也按这个来，注意新鲜、卫生，餐后测血糖来调整"'}

rules:
  - id: food.avoid.star_fruit
    title: 肾不好的人不能吃杨桃
    for: {食物: 提到的 杨桃}
    when: 有 肾不好
    urgency: see_doctor
    overrides: food.*
    act: AdviceNot
    then:
      verdict: 肾不好不能吃杨桃，杨桃汁也不行。
      reason: 它含的神经毒素要靠肾排出，肾功能差时少量就可能中毒。
      next_step: 已经吃了就马上联系医生；出现不停打嗝、呕吐、糊涂或抽搐，立刻去急诊。
    source: general-medicine
    examples:
      fires: [{turns: [我有肾功能不全, 杨桃可以吃吗], says: 中毒, never: 两餐之间}, 糖肾能喝杨桃汁吗]
      silent: [杨桃可以吃吗]

  - id: food.avoid.potassium
    title: 要限钾的人问到高钾食物
    for: {食物: 问到的 食物}
    when: [有 需要限钾, 已知 食物.钾多]
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}含钾多{% if 食物.每百克钾 >= 高钾食物界线 %}（每 100 克 {{ 食物.每百克钾 }} 毫克）{% endif %}，血钾高或肾衰竭时最好不吃。"
      reason: 钾排不出去会影响心跳。
      next_step: 其他食物也要留意：水果选少量苹果或梨，蔬菜切开焯水再做，不喝菜汤；按时复查血钾。
    source: general-medicine
    examples:
      fires: [{turns: [我血钾5.7, 菠菜能吃吗], says: 含钾多}, 尿毒症能吃土豆吗]
      silent: [菠菜能吃吗, [我血钾5.7, 苹果能吃吗]]

  - id: food.avoid.purine
    title: 痛风的人问到高嘌呤食物
    for: {食物: 问到的 食物}
    when: [有 尿酸偏高或痛风, 食物.嘌呤等级 = 3, 食物 不属于 大豆、菌藻]
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}{% if 食物.修饰 == '炖成汤' %}炖的汤{% endif %}嘌呤高，有痛风或尿酸高最好不吃，发作期更要避免。"
      next_step: 蛋白质可以从鸡蛋、牛奶和豆腐里补，平时多喝水。
    source: gout-diet-2024
    examples:
      fires: [{turns: [我有痛风, 生蚝能吃吗], says: 嘌呤, never: 可以吃}, 痛风能喝鸡汤吗, 尿酸530，猪肝能吃吗]
      silent: [生蚝能吃吗, [我有痛风, 豆腐能吃吗]]

  - id: food.avoid.alcohol
    title: 孕妇、孩子和有痛风、肝病、胰腺炎的人不能喝酒
    for: {食物: 问到的 酒}
    when: 有 尿酸偏高或痛风、肝病、胰腺炎、怀孕、哺乳期、是儿童
    act: AdviceNot
    then:
      verdict: 这种情况不能喝{{ 食物.叫法 }}，少量也不行。
      reason: "{{ 忌酒的原因 }}。"
    source: [general-medicine, gout-diet-2024]
    examples:
      fires: [{turns: 有痛风能喝啤酒吗, says: 尿酸}, {turns: [我怀孕了, 米酒能喝吗], says: 胎儿}]
      silent: [能喝啤酒吗]

  - id: food.avoid.potassium_choice
    title: 要限钾的人选水果和蔬菜
    for: {食物: 问到的 水果、蔬菜}
    when: [有 需要限钾, 食物.统称 属于 食物]
    act: AdviceNot
    then:
      verdict: >-
        {% if 食物.名称 == '水果' %}要限钾，水果选苹果、梨或草莓，每天 100 克左右；杨桃绝对不能吃，香蕉、橙子、猕猴桃、枣和果汁也要避开{% else %}要限钾，蔬菜选冬瓜、黄瓜、丝瓜、白菜，切开焯水再做，不喝菜汤；菠菜、菌菇、笋和土豆要避开{% endif %}。
      next_step: 按时复查血钾，份量请肾科或营养科定。
    source: general-medicine
    examples:
      fires: [{turns: [我有肾衰竭, 吃什么水果好], says: 杨桃, never: 樱桃}, [我血钾5.8, 吃什么蔬菜好]]
      silent: [吃什么水果好]

  - id: food.avoid.fluid
    title: 肾衰竭、心衰的人喝水要限量
    for: {食物: 问到的 饮用水、茶水、清汤、西瓜、饮水习惯}
    when: [涉及 肾衰竭、心力衰竭, 未知 食物.要忌口]
    act: AdviceNot
    then:
      verdict: 有肾衰竭或心衰，水不能随意喝，每天的量要听医生的，汤、粥、茶和水果里的水都算在内。
      next_step: 少吃盐就不容易渴；每天称体重，几天内明显变重、浮肿或气短要就医。
    source: general-medicine
    examples:
      fires: [{turns: [我有尿毒症, 能喝水吗], never: 放心}, 心衰能喝绿茶吗]
      silent: [能喝绿茶吗]

  - id: food.avoid.high_now
    title: 眼下血糖高，水果和甜食先缓一缓
    for: {食物: 问到的 食物, 读数: 当前的 血糖}
    when: [问 能否、多少, 食物 属于 水果、果干、甜食、果汁、含糖饮料, 读数 > 暂缓水果血糖线]
    unless: [食物 是 无糖款, 食物 属于 柠檬、牛油果, 提到 低血糖]
    act: AdviceNot
    then:
      verdict: 血糖 {{ 读数 }} 偏高，{{ 食物.叫法 }}先别吃，可以用黄瓜、西红柿代替。
      next_step: 等血糖平稳了再说，到时{{ 食物.份量 }}。
    source: [ws-601#4.2, general-medicine]
    examples:
      fires: [{turns: [餐后血糖13.2, 能吃葡萄吗], says: 先别吃}, [空腹血糖11, 苹果能吃吗]]
      silent: [[餐后血糖7.2, 能吃葡萄吗]]

  - id: food.note.gout
    title: 有痛风或尿酸高时，某种食物要留意什么
    for: {食物: 问到的 食物}
    when: [有 尿酸偏高或痛风, 已知 食物.痛风提醒]
    then:
      caution: "{{ 食物.叫法 }}{{ 食物.痛风提醒 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: [我有痛风, 羊肉能吃吗], says: 嘌呤不低}
        - [我有痛风, 回锅肉能吃吗]
        - {turns: 痛风能吃豆腐吗, says: 嘌呤不高}
        - {turns: [我有痛风, 生蚝和豆腐能吃吗], says: [生蚝嘌呤高, 豆腐可以吃, 豆腐嘌呤不高]}
        - {turns: [我有痛风, 橙汁能喝吗], says: 果糖}
      silent: [羊肉能吃吗]

  - id: food.note.kidney
    title: 肾不好时，某种食物要留意什么
    for: {食物: 问到的 食物}
    when: [涉及 蛋白尿 或 有 肾不好, 已知 食物.肾病提醒]
    then:
      caution: "{{ 食物.肾病提醒 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: [我有糖尿病肾病, 香蕉能吃吗], says: 钾}
        - {turns: 有糖尿病肾病，能吃啥水果, says: 杨桃}
        - {turns: 糖肾能喝豆浆吗, says: 蛋白质}
        - {turns: 肾病能吃榨菜吗, says: 5 克}
      silent: [香蕉能吃吗]

  - id: food.note.salt
    title: 有高血压或心衰时，某种食物要留意什么
    for: {食物: 问到的 食物}
    when: [涉及 高血压、代谢综合征、心力衰竭, 食物.含盐 是 高 或 提到 高血压、代谢综合征、心力衰竭, 已知 食物.血压提醒]
    then:
      caution: "{{ 食物.血压提醒 }}。"
    source: kgbot
    examples:
      fires: [{turns: [我有高血压, 榨菜能吃吗], says: 盐多}, 高血压能吃腊肉吗, {turns: 高血压能吃苹果吗, never: 盐多}]
      silent: [榨菜能吃吗, [我有高血压, 苹果能吃吗]]

  - id: food.note.fat
    title: 血脂高或有心脑血管病时，某种食物要留意什么
    for: {食物: 问到的 食物}
    when:
      - 涉及 高血脂、冠心病、脑卒中、动脉硬化、脂肪肝、胰腺炎
      - 食物.油脂 是 高 或 提到 高血脂、冠心病、脑卒中、动脉硬化、脂肪肝、胰腺炎
      - 已知 食物.血脂提醒
    then:
      caution: "{{ 食物.血脂提醒 }}。"
    source: kgbot
    examples:
      fires: [[我有高血脂, 猪蹄能吃吗], 冠心病能吃肥肠吗]
      silent: [猪蹄能吃吗]

  - id: food.note.pregnancy
    title: 孕期吃某种食物要留意什么
    for: {食物: 问到的 食物}
    when: [提到 怀孕、妊娠糖尿病 或 有 怀孕, 已知 食物.孕期吃法]
    then:
      caution: "{{ 食物.孕期吃法 }}。"
    source: kgbot
    examples:
      fires: [[我怀孕了, 咖啡能喝吗], 孕妇能吃三文鱼吗, {turns: 妊娠糖尿病能吃葡萄吗, says: 150～200}]
      silent: [咖啡能喝吗]

  - id: food.note.illness
    title: 问食物时还说到别的病，补上那个病的饮食要点
    for: {食物: 问到的 食物, 病: 提到的 疾病}
    when:
      - 已知 病.饮食要点
      - 病 不属于 糖尿病、糖尿病前期、高血糖、低血糖、肾病、蛋白尿、痛风、高血压、代谢综合征、心力衰竭
      - 病 不属于 高血脂、冠心病、脑卒中、动脉硬化、脂肪肝、胰腺炎
    unless: 没有 病
    then:
      caution: 以上是从血糖来说的。有{{ 病.名称 }}时还要留意：{{ 病.饮食要点 }}。
    source: kgbot
    examples:
      fires: [{turns: 骨折了能喝牛奶吗, says: 骨头汤}]
      silent: [能喝牛奶吗, 高血压能喝牛奶吗]
