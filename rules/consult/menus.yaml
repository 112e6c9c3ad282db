# A day's allowance, and a menu for a meal, a day or a week. The sums are in the files beside this one.
facts:
  # The last request decides what is shown. What is named in a swap only says where to swap.
  点过的食谱: {for: {求: 有的 点食谱}, when: 未知 求.同句的换菜}
  同句的换菜: {of: 求, for: {换: 有的 换菜}, when: 换.第几句 = 求.第几句}
  最近点的: {each: {求: 点过的食谱}, when: 求.第几句 = 点过的食谱.第几句.最高}
  此后点的: {for: {求: 有的 点食谱}, when: 求.第几句 >= 点过的食谱.第几句.最高}
  单点的餐: {each: {求: 最近点的}, when: 求 属于 菜单的餐、菜单加餐, unless: 最近点的 属于 要整天}
  按周列出: {when: [最近点的 属于 要整周, 未知 单点的餐]}
  点名的天: {each: {日: 菜单的天.各种}, when: 日 属于 最近点的}
  要看的餐: {each: {餐: 菜单的餐.各种}, when: 未知 单点的餐 或 餐 属于 此后点的.名称}
  各顿: {each: {日: 要排的天, 餐: 要看的餐}}
  这顿的菜: {of: 顿, each: {盘: 顿.日.当天的菜}, when: 盘.位.所在的餐 是 顿.餐}
  早餐各盘: {of: 日, each: {盘: 日.当天的菜}, when: 盘.位.所在的餐 是 菜单早餐}
  午餐各盘: {of: 日, each: {盘: 日.当天的菜}, when: 盘.位.所在的餐 是 菜单午餐}
  晚餐各盘: {of: 日, each: {盘: 日.当天的菜}, when: 盘.位.所在的餐 是 菜单晚餐}
  加餐各盘: {of: 日, each: {盘: 日.当天的菜}, when: 盘.位.所在的餐 属于 菜单加餐}
  配不齐的天: {each: {日: 要排的天}, when: 日.当天的菜.个数 < 要上的菜位.个数}
  可带的吃食:
    each: {位: 要上的菜位, 菜: 位.上哪类菜.合口的菜}
    when: 已知 菜.能带着
  要排食谱:
    any:
      - 提到 明说要食谱
      - 提到 点食谱 且 (提到 问每天的量 或 刚看过 = "menu.allowance" 或 刚看过 = "menu.allowance.in_place")
      - 有 问到一天吃什么
      - 提到 点食谱 且 提到 不吃、饮食讲究、过敏、在外吃
  问到一天吃什么:
    when: 提到 问一天吃什么
    unless: [问到 药物、调理品、食物、检查, 提到 手术、要做手术、症状、低血糖、急性病、运动项目]
  问的是别的食物:
    for: {食物: 问到的 食物}
    unless: [食物 是 米饭 或 主食 属于 食物, 报告 身高、体重]
  另有讲究的病:
    for: {病: 涉及的 疾病}
    when: 病 属于 肝病、肿瘤、胃炎、胃轻瘫、胰腺炎、心力衰竭、急性病
  刚看过食谱: {any: [刚看过 = "menu.plan", 刚看过 = "menu.in_place", 刚看过 = "menu.in_place.personal"]}
  接着改食谱:
    when: 有 刚看过食谱
    any: [提到 点食谱、换菜、不吃, 有 补说了情况]
    unless: 提到 问每天的量
  补说了情况:
    any:
      - 提到 饮食讲究、就餐场合、劳动强度
      - 提到 过敏 且 有 食物过敏
      - 报告 身高、体重、孕前体重、孕周、所说的热量
      - 新情况 属于 痛风、肾病、蛋白尿、高钾血症、怀孕、妊娠糖尿病、高血脂
    unless: [问到 疾病、药物、食物、个人数据, 提到 药物, 报告 血糖]
  只是改食谱: {when: [有 接着改食谱, 提到 换菜、不吃], unless: [提到 明说要食谱、问一天吃什么, 有 补说了情况]}
  不必重说: {when: 有 接着改食谱, any: [有 只是改食谱, 提到 菜单的天], unless: [提到 明说要食谱、问一天吃什么, 有 配不齐的天、补说了情况]}
  有忌口: {when: 有 不吃的、饮食讲究、食物过敏}
  不宜照常吃: {any: [提到 宠物, 正在 吞咽不畅, 提到 呕吐、吃不下 且 正在 呕吐、吃不下]}

tables:
  排哪几天:
    gives: 要排的天
    source: kgbot
    rows:
      - {when: 已知 点名的天, then: 点名的天}
      - {when: 最近点的 属于 要整周, then: 菜单的天.各种}
      - {then: 菜单周一}
  食谱怎么开头:
    gives: 食谱的开头
    source: kgbot
    rows:
      - {when: [有 只是改食谱, 提到 不吃], then: '"好，下面的食谱避开了它，别的不变。"'}
      - {when: [有 只是改食谱, 提到 全都换], then: '"另排了一份。"'}
      - {when: 有 只是改食谱, then: '"换好了，别的不变。"'}
      - {when: 有 份量要专人定, then: '"下面只是选菜的例子。"'}
      - {when: [有 接着改食谱, 有 补说了情况], then: '"照这个情况重排了一份。"'}
      - {then: '"可以这样吃。"'}
  写不写份量:
    for: 盘
    gives: 给的量
    source: kgbot
    rows: [{unless: 有 份量要专人定, then: 盘.盘中数量}]
  行首写不写哪天:
    gives: 写出哪天
    source: kgbot
    rows: [{when: 已知 点名的天 或 最近点的 属于 要整周, then: '"是"'}]
  怎样说份量:
    gives: 份量说法
    source: kgbot
    rows:
      - {when: 有 份量要专人定, then: '"不写"'}
      - {when: 有 要限蛋白, then: '"限蛋白"'}
      - {then: '"照写"'}
  热量按什么算:
    gives: 热量依据
    source: kgbot
    rows:
      - {when: 有 怀孕, then: '"孕期"'}
      - {when: 有 自定了热量, then: '"自定"'}
      - {when: 已知 身高, then: '"身材"'}
      - {then: '"一般"'}
  算得的热量范围:
    gives: 可取的热量
    source: kgbot
    rows:
      - when: [能量上限 > 能量下限, 计划热量 >= 能量下限, 计划热量 <= 能量上限]
        then: 能量下限 ～ 能量上限
  要不要细说:
    gives: 问了的量
    source: kgbot
    rows:
      - {when: 提到 问碳水的量, then: '"碳水"'}
      - {when: 提到 问每天的量 或 问 多少, then: '"饭量"'}
  为什么要专人定:
    gives: 专人定的话
    source: [cds-2024#第十四章 肾脏病, general-medicine]
    rows:
      - when: 有 是儿童
        then: '"孩子在长身体，不能套成人的量，也不能靠少吃控糖，每顿吃多少要请儿科医生或营养师按年龄和生长情况定。"'
      - when: 有 肾病晚期
        then: '"肾功能到了这一步，蛋白质、钾、磷、盐和水都要按化验结果和是否透析来算，份量必须请肾内科医生和营养师定，不能照一般的糖尿病食谱吃。"'
      - when: 有 份量要专人定
        then: '"孕期或哺乳期有肾病，不要自己限制蛋白质，份量必须请产科、肾内科医生和营养师一起定。"'
  食谱里肾病的话:
    gives: 肾病的叮嘱
    source: general-medicine
    rows:
      - {when: 有 食谱要限钾, then: '"已经避开含钾多的食物；蔬菜切开焯水再做，不喝菜汤，不用低钠盐，按时复查血钾。"'}
      - {when: 有 肾脏受损, then: '"为了护肾，一部分米面换成了蛋白质很少的粉丝、粉条；不用低钠盐，吃之前请肾内科或营养科对着化验单核一遍。"'}
  食谱里痛风的话:
    gives: 痛风的叮嘱
    source: gout-diet-2024
    rows: [{when: 有 尿酸偏高或痛风, then: '"尿酸高，已经避开嘌呤高的食物；不喝酒、甜饮料和浓汤。"'}]
  食谱里孕期的话:
    gives: 孕期的叮嘱
    source: [ws-601#4.3, ws-601#5]
    rows: [{when: 有 怀孕, then: '"孕期不能靠挨饿控糖，睡前的加餐别省；照着吃三五天，测空腹和餐后 2 小时血糖给产科看。"'}]
  食谱里用药的话:
    gives: 用药的叮嘱
    source: [cds-2024#第七章, general-medicine]
    rows:
      - when: 在用 易致低血糖药 或 有 1型糖尿病
        then: '"用胰岛素或促泌药时，主食比平时少了容易低血糖：改饭量前先问医生，头几天多测，随身带糖。"'
  食谱里在外的话:
    gives: 在外的叮嘱
    source: [diet-2023#三（七）, general-medicine]
    rows:
      - when: [有 在外面吃, 最近的场合 属于 路上吃]
        then: '"服务区和车上的盒饭，一盒米饭约 3 两，按上面的量拨出一部分；挑不油炸、不勾芡的菜，不拿菜汁拌饭，到点就吃。"'
      - when: [有 在外面吃, 最近的场合 属于 点外卖]
        then: '"外卖备注少油少盐、不放糖；一盒米饭约 3 两，按上面的量先拨出一部分，不拿菜汁拌饭，不点甜饮料。"'
      - when: 有 在外面吃
        then: '"食堂和饭馆的菜油多，挑不油炸、不勾芡的，不拿菜汁拌饭；没有这道菜就换同类的，饭按上面的量打。"'
  食谱里泡面的话:
    gives: 泡面的叮嘱
    source: general-medicine
    rows:
      - when: 提到 方便面
        unless: 有 肾脏受损、不能吃小麦
        then: '"泡面尽量少吃：一桶就顶 2 两主食，油和盐还多，实在要吃，调料放一半，不喝汤，另配一份菜。"'
  食谱里路上带什么:
    gives: 路上可带
    source: kgbot
    rows: [{when: 最近的场合 属于 路上吃, then: 可带的吃食.菜.菜名}]
  食谱里忌口的话:
    gives: 忌口的叮嘱
    source: general-medicine
    rows:
      - {when: 有 配不齐的天, then: '"忌口的东西多，有的菜配不上，这份食谱不够一天的营养，请营养科帮着补齐。"'}
      - {when: 有 食物过敏, then: '"我认得的过敏食物已经避开，请再逐样核对，买现成的还要问清配料。"'}
      - {when: 有 纯素食, then: '"吃全素容易缺维生素 B12，请医生查一查要不要补。"'}
      - {when: 有 清真饮食, then: '"食材和用油都选清真的。"', source: kgbot}
  喝奶不舒服的话:
    gives: 不耐乳糖的话
    source: general-medicine
    rows: [{when: 提到 乳糖不耐受, then: '"喝奶就胀气、拉肚子多是乳糖不耐受，可以换成无糖豆浆、无糖酸奶或无乳糖牛奶。"'}]
  食谱里牙口的话:
    gives: 牙口的叮嘱
    source: diet-2023#三（三）
    rows: [{when: 有 牙口不好, then: '"菜切碎、做软，饭焖软就行，别熬成粥。"'}]
  食谱里通用的话:
    gives: 通用的叮嘱
    source: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#三（七）]
    rows:
      - {when: [单点的餐 属于 菜单加餐, 未知 用药的叮嘱], unless: 有 怀孕, then: '"加餐放在两餐之间，算在全天的量里；饿的同时心慌、手抖、出汗，先测血糖。"'}
      - {when: 单点的餐 属于 菜单早餐, then: '"早餐要有主食、蛋白质和蔬菜，少喝白粥，少吃油炸的。"'}
      - {when: 单点的餐 属于 菜单午餐、菜单晚餐, then: '"先吃菜，最后吃主食。"'}
      - {when: 未知 单点的餐, then: '"先吃菜，最后吃主食；全天盐不超过 5 克。"'}

sections:
  每天的量: {layout: prose}
  各顿吃什么: {layout: table, columns: [哪一顿, 吃什么, 热量（千卡）, 碳水（克）]}
  一周吃什么: {layout: table, columns: [哪一天, 早餐, 午餐, 晚餐, 加餐, 全天]}
  吃的叮嘱: {layout: prose}
  食谱的用法: {layout: prose}

rules:
  - id: menu.plan
    title: 排食谱，或照新说的情况改食谱
    any: [有 要排食谱, 有 接着改食谱]
    unless: 有 不宜照常吃
    shows: [每天的量, 各顿吃什么, 一周吃什么, 吃的叮嘱, 食谱的用法]
    beside: ['lab.value*', 'lab.egfr*', reading.timed]
    answers: [吃什么, 哪些, 怎么做, 多少]
    act: Advice
    then:
      verdict: "{{ 食谱的开头 }}"
    choices: [换一个, 全都换, 排一周的食谱]
    source: kgbot
    examples:
      fires:
        - {turns: 男 175 90公斤 45岁 坐办公室 给我排一天三餐, says: [1500 千卡, 早餐, 午餐, 晚餐]}
        - {turns: [给我个食谱, 不想吃鱼], says: [别的不变, 白菜炖豆腐], never: 鱼}
        - {turns: [给我个食谱, 晚饭换一个], says: 清蒸鲈鱼, never: 白菜炖豆腐}
        - {turns: [给我个食谱, 我有痛风], never: 鱼}
        - {turns: [给我个食谱, 午饭不想吃米饭], never: [糙米饭, 没胃口]}
        - {turns: 我不吃猪肉 晚上吃啥, says: 晚餐, never: 猪肉}
        - {turns: 糖妈一天怎么吃 孕28周 1米6 孕前55, says: [睡前加餐, 孕前 BMI]}
        - 我打胰岛素 一日三餐吃什么
        - {turns: 尿酸520 给个食谱, says: [偏高, 午餐]}
      silent: [换一个, 二甲双胍一天怎么吃, 阿卡波糖三餐怎么吃, 明天做手术怎么吃, 今天吃什么药, 食谱上的克数是生的还是熟的, 我家狗得了糖尿病，给个食谱]

  - id: menu.in_place
    title: 问到某一顿或一天吃什么，就给这个人排出来
    unless: 有 不宜照常吃
    in_place_of: [diet.menu, diet.breakfast, diet.main_meal]
    shows: [每天的量, 各顿吃什么, 一周吃什么, 吃的叮嘱, 食谱的用法]
    beside: ['lab.value*', 'lab.egfr*', reading.timed]
    act: Advice
    then:
      verdict: "{{ 食谱的开头 }}"
    choices: [换一个, 排一天的食谱]
    source: kgbot
    examples:
      fires:
        - {turns: [我不吃鱼和羊肉, 中午吃什么], says: 午餐, never: [鱼, 羊肉]}
        - {turns: 早饭吃点啥合适, says: 早餐, never: 晚餐}
        - {turns: [我对鸡蛋过敏, 早餐吃什么好], never: [水煮蛋, 鸡蛋]}
      silent: [不吃早饭行吗]

  - id: menu.in_place.personal
    title: 有忌口或常在外面吃的人问怎么吃，一般的说法不合用，就排一份食谱
    any: [有 有忌口, 提到 吃食堂、点外卖、路上吃, 提到 菜单加餐 且 有 要多次加餐、肾脏受损]
    unless: 有 不宜照常吃
    in_place_of: [diet.what_to_eat, diet.general, diet.snack, diet.daily.journey]
    shows: [每天的量, 各顿吃什么, 一周吃什么, 吃的叮嘱, 食谱的用法]
    beside: ['lab.value*', 'lab.egfr*', reading.timed]
    act: Advice
    then:
      verdict: "{{ 食谱的开头 }}"
    choices: [换一个, 全都换, 排一周的食谱]
    source: kgbot
    examples:
      fires:
        - {turns: [我吃全素, 糖尿病平时该怎么吃], never: [鱼, 奶]}
        - {turns: [怀孕26周, 加餐吃什么好], says: 睡前加餐, never: 午餐}
      silent: [糖尿病平时该怎么吃, 加餐吃什么好]

  - id: menu.allowance
    title: 问一天该吃多少
    when: [提到 问每天的量, 可能 有 在外吃] # so it also answers what is asked about eating out
    unless: [有 不宜照常吃, 有 要排食谱、问的是别的食物, 报告 所说的热量, 有 怀孕 且 提到 问最少碳水]
    shows: [每天的量, 吃的叮嘱]
    beside: ['lab.value*', 'lab.egfr*', reading.timed]
    answers: [多少]
    act: Advice
    then:
      verdict: >-
        {% if 专人定的话 %}这个量我不能替医生定。{%
        elif 问了的量 == '碳水' %}一天的碳水大约 {{ 计划碳水 | round(-1) }} 克，不是越少越好。{% else %}一天约 {{ 计划热量 }} 千卡，主食合 {{ 主食两数 }} 小碗饭。{% endif %}
    choices: [排一天的食谱]
    source: kgbot
    examples:
      fires:
        - {turns: 我175 90公斤 一天能吃几两饭, says: [1600 千卡, 4 两]}
        - {turns: [我怀孕26周, 一天该吃多少主食], says: [175 克, 睡前]}
      silent: [一天能吃多少苹果, [牛肉能吃吗, 一天能吃几两], 一顿火锅多少热量, 每天走路消耗多少热量]

  - id: menu.allowance.in_place
    title: 问到主食或热量，就按这个人的情况算
    any: [已知 身高, 有 怀孕, 有 肾脏受损]
    unless: 有 不宜照常吃
    in_place_of: [basics.named.staple, calc.energy]
    shows: [每天的量, 吃的叮嘱]
    beside: ['lab.value*', 'lab.egfr*', reading.timed]
    act: Advice
    then:
      verdict: "{% if 专人定的话 %}这个量我不能替医生定。{% else %}一天约 {{ 计划热量 }} 千卡，主食合 {{ 主食两数 }} 小碗饭。{% endif %}"
    choices: [排一天的食谱]
    source: kgbot
    examples:
      fires: [{turns: [我身高160 体重55公斤, 主食不能超过多少克], says: 两}]
      silent: [主食不能超过多少克]

  - id: menu.energy
    title: 每天的热量和主食，及各餐怎么分
    in: 每天的量
    unless: [有 不必重说 且 未知 专人定的话, 已知 单点的餐 且 提到 点食谱 且 未知 问了的量 且 未知 专人定的话]
    then:
      verdict: >-
        {% if 专人定的话 %}{{ 专人定的话 }}{% else
        %}{% if 热量依据 == '孕期' %}按{% if 孕周 %}孕 {{ 孕周 | round }} 周{% else %}孕中期{% endif %}、孕前{% if 孕前BMI %} BMI {{ 孕前BMI | round(1) }} {% else %}体重正常{% endif
        %}{% elif 热量依据 == '自定' %}按指定的热量{% if 计划热量 > 所说的热量 %}（太低了，已调高）{% endif %}{% elif 热量依据 == '身材' %}按身高 {{ 身高 }} 厘米、{% if 体重 %}体重 {{ 体重 }} 公斤（BMI {{ BMI | round(1) }}，{{ 体型 }}）{% else %}体重正常{% endif %}、{{ 活动量 }}{%
        else %}先按中等身材的成年人{% endif %}算，{% if 热量依据 != '孕期' and 加餐两数 > 0 %}加上喂奶的需要，{% endif %}每天约 {{ 计划热量 }} 千卡{% if 问了的量 and 可取的热量 %}（{{ 可取的热量 | round(-1) }} 都合适）{% endif
        %}，主食生重 {{ 主食两数 }} 两（{{ 主食克数 }} 克）：早餐 {{ 早餐两数 }} 两，午餐 {{ 午餐两数 }} 两，晚餐 {{ 晚餐两数 }} 两{%
        if 加餐两数 > 0 %}，上午和睡前加餐各 {{ 加餐两数 }} 两{% endif %}{% if 每顿粉的两数 > 0 %}，午、晚再各加粉丝或粉条 {{ 每顿粉的两数 }} 两{% endif
        %}。1 两米煮出来是一小碗饭。{% endif %}
      reason: >-
        {% if 份量说法 == '限蛋白' %}蛋白质每天 {{ 限量蛋白质 }} 克左右（每公斤体重 0.8 克）。{% endif %}{%
        if 热量依据 == '孕期' %}孕期碳水每天不能少于 {{ 孕期每日碳水下限 }} 克，分到三餐和两三次加餐里，吃少了会出酮体。{% endif %}
      caution: >-
        {% if 刚说的增重 and 全程宜增 %}体重已经长了 {{ 刚说的增重 }} 公斤；整个孕期宜长 {{ 全程宜增 }} 公斤，中晚期每周 {{ 每周宜增 }} 公斤，长得快了请产科调整，别自己节食。{% endif %}
    source: [diet-2023#三（二）, diet-2023#三（三）, kgbot]
    examples:
      fires:
        - {turns: [怀孕26周, 我1米62 孕前60公斤现在69 一天该吃多少主食], says: [2100 千卡, 9 公斤]}
        - {turns: [一天需要多少千卡, "170"], says: 1800 千卡}
        - {turns: 我在透析，给我个食谱, says: 营养师, never: 千卡}
      silent: [早餐吃什么好]

  - id: menu.meal
    title: 一顿吃什么、各多少
    in: 各顿吃什么
    each: {顿: 各顿}
    when: 已知 顿.这顿的菜
    unless: 有 按周列出
    cells:
      - "{% if 写出哪天 %}{{ 顿.日.菜单上叫 }}{% endif %}{{ 顿.餐.菜单上叫 }}"
      - "{% for 盘 in 顿.这顿的菜 %}{{ 盘.上的菜.菜名 }}{% if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}"
      - "{% if not 专人定的话 %}{{ 顿.这顿的菜.盘中千卡.合计 }}{% endif %}"
      - "{% if not 专人定的话 %}{{ 顿.这顿的菜.盘中碳水.合计 }}{% endif %}"
    then:
      verdict: >-
        {% if 写出哪天 %}{{ 顿.日.菜单上叫 }}{% endif %}{{ 顿.餐.菜单上叫 }}：{% for 盘 in 顿.这顿的菜 %}{{ 盘.上的菜.菜名 }}{%
        if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}{%
        if not 专人定的话 %}，{{ 顿.这顿的菜.盘中千卡.合计 }} 千卡，碳水 {{ 顿.这顿的菜.盘中碳水.合计 }} 克{% endif %}。
      next_step: >-
        {% if not 专人定的话 %}{% if not 单点的餐 %}全天合计 {{ 顿.日.当天的菜.盘中千卡.合计 }} 千卡，碳水 {{ 顿.日.当天的菜.盘中碳水.合计 }} 克，主食 {{ 顿.日.当天的菜.位.两数.合计 }} 两{%
        if 份量说法 == '限蛋白' %}，蛋白质约 {{ 顿.日.当天的菜.盘中蛋白质.合计 | round }} 克{% endif %}；{% endif %}克数是生重，烹调油已算在内。{% endif %}
    source: [diet-2023#三（一）, diet-2023#附录3, kgbot]
    examples:
      fires:
        - {turns: [我吃全素, 帮我列个一天的食谱], says: 豆, never: [鱼, 牛奶, 水煮蛋]}
        - {turns: [怀孕26周, 给我安排一天的饭吧], says: 睡前加餐}
        - {turns: [排一周的食谱, 周三吃什么], says: 周三午餐, never: 周四}
      silent: [排一周的食谱]

  - id: menu.day
    title: 一周里的一天吃什么
    in: 一周吃什么
    each: {日: 要排的天}
    when: 有 按周列出
    cells:
      - "{{ 日.菜单上叫 }}"
      - "{% for 盘 in 日.早餐各盘 %}{{ 盘.上的菜.菜名 }}{% if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}"
      - "{% for 盘 in 日.午餐各盘 %}{{ 盘.上的菜.菜名 }}{% if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}"
      - "{% for 盘 in 日.晚餐各盘 %}{{ 盘.上的菜.菜名 }}{% if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}"
      - "{% for 盘 in 日.加餐各盘 %}{{ 盘.上的菜.菜名 }}{% if 盘.给的量 %}（{{ 盘.给的量 }} {{ 盘.量法 }}{{ 盘.称的料 }}）{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}"
      - "{% if not 专人定的话 %}{{ 日.当天的菜.盘中千卡.合计 }} 千卡，碳水 {{ 日.当天的菜.盘中碳水.合计 }} 克{% endif %}"
    then:
      verdict: >-
        {{ 日.菜单上叫 }} 早：{{ 日.早餐各盘.上的菜.菜名 }}；午：{{ 日.午餐各盘.上的菜.菜名 }}；晚：{{ 日.晚餐各盘.上的菜.菜名 }}{%
        if 日.加餐各盘 %}；加餐：{{ 日.加餐各盘.上的菜.菜名 }}{% endif %}。
    source: [diet-2023#三（一）, diet-2023#附录3, kgbot]
    examples:
      fires: [{turns: 女 160 55公斤 给我排一周的食谱, says: [周一, 周日]}]
      silent: [给我个一天的食谱]

  - id: menu.notes
    title: 按这个人的病情和吃饭的场合叮嘱几句
    in: 吃的叮嘱
    unless: 有 不必重说
    then:
      verdict: >-
        {% for 句 in [用药的叮嘱, 肾病的叮嘱, 痛风的叮嘱, 孕期的叮嘱, 在外的叮嘱, 泡面的叮嘱, 牙口的叮嘱] %}{% if 句 %}{{ 句 }}{% endif %}{% endfor %}{%
        if 另有讲究的病 %}有{{ 另有讲究的病 }}，吃法另有讲究，专科医生有要求的听医生的。{% endif %}{%
        if 路上可带 %}车上可以备着{{ 路上可带 }}。{% endif %}
    source: kgbot
    examples:
      fires:
        - {turns: 服务区只有泡面盒饭 我175 90公斤 一天能吃几两饭, says: [盒饭, 不喝汤]}
        - {turns: 糖尿病合并乙肝 给个食谱, says: 专科医生}
        - {turns: [我在打胰岛素, 给我个食谱], says: 低血糖}
      silent: [[我在打胰岛素, 给我个食谱, 换一个]]

  - id: menu.use
    title: 食谱怎么用、怎么换
    in: 食谱的用法
    unless: 有 不必重说
    then:
      verdict: >-
        {% if 忌口的叮嘱 %}{{ 忌口的叮嘱 }}{% endif %}{% if 通用的叮嘱 %}{{ 通用的叮嘱 }}{% endif %}{%
        if 单点的餐 %}不合口味就说“换一个”。{% elif 写出哪天 and not 点名的天 %}想看某天的份量就说“周三吃什么”。{% else %}不合口味就说“午饭换一个”，或告诉我不吃什么。{% endif %}
    source: kgbot
    examples:
      fires: [{turns: [我对虾过敏, 给我个食谱], says: 配料}]
      silent: [[给我个食谱, 换一个]]

  - id: menu.ask.height
    title: 不知道身高体重，问一次
    in: 吃的叮嘱
    when: 未知 身高
    unless: [有 份量要专人定, 有 怀孕、自定了热量, 已知 单点的餐 且 未知 问了的量]
    then:
      question: 告诉我身高{% if not 体重 %}和体重{% endif %}，可以把份量算得更准。
    asks: 身高
    source: kgbot
    examples:
      fires: [给我个食谱]
      silent: [我身高170 给我个食谱]

  - id: menu.ask.weight
    title: 只知道身高，问一次体重
    in: 吃的叮嘱
    when: [已知 身高, 未知 体重]
    unless: [有 份量要专人定, 有 怀孕、自定了热量, 已知 单点的餐 且 未知 问了的量]
    then:
      question: 体重是多少公斤？偏胖或偏瘦，份量要跟着改。
    asks: 体重
    source: kgbot
    examples:
      fires: [我身高170 给我个食谱]
      silent: [我身高170 体重70公斤 给我个食谱]

  - id: menu.ask.weight_before
    title: 不知道孕前体重，问一次
    in: 吃的叮嘱
    when: [有 怀孕, 未知 孕前BMI]
    unless: [有 份量要专人定, 已知 单点的餐 且 未知 问了的量]
    then:
      question: 告诉我{% if not 身高 %}身高{% endif %}{% if not 身高 and not 孕前体重 %}和{% endif %}{% if not 孕前体重 %}孕前体重{% endif %}，可以把份量算得更准。
    asks: 孕前体重
    source: kgbot
    examples:
      fires: [[我怀孕了, 给我个食谱]]
      silent: [[怀孕20周 1米62 孕前60公斤, 给我个食谱]]

  - id: menu.noted
    title: 记下不吃的东西和饮食上的讲究
    when: 提到 不吃、素食、清真饮食、乳糖不耐受、忌麸质
    unless: [问 提问, 有 要排食谱、接着改食谱, 提到 症状, 报告 血糖, 提到 主食、酒、甜食、饮品]
    overrides: [food.ask.bare, food.meal.*, talk.noted]
    act: Accept
    then:
      verdict: 记下了，排食谱时会照这个来。
      reason: "{{ 不耐乳糖的话 }}"
    choices: [排一天的食谱]
    source: kgbot
    examples:
      fires: [{turns: 我不吃鱼和羊肉, never: 可以吃}, 我吃全素, 香菜我不爱吃]
      silent: [不吃肉行吗, 吃素对血糖好吗]
