# Classes of protein foods.
concepts:
  蛋白类食物:
    is: 食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    宜忌出处: diet-2023#三（一）
    份量: 每餐一个掌心大
    食性: 对血糖影响小，但吃得过多会加重肾脏负担
    吃法: 优先选鱼虾、蛋、奶、瘦肉和豆制品
    吃法出处: diet-2023#三（一）
    进食时机: 放在正餐里，先于主食吃
    进食时机出处: diet-2023#三（三）
    source: general-medicine
  肉类:
    is: 蛋白类食物
    档次: 2
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一次 50～100 克，约一个手掌大
    份量出处: [diet-2023#三（一）, diet-2023#三（五）, diet-2023#表2.4, diet-2023#附录3, general-medicine]
    食性: 是蛋白质的好来源，碳水很少，对血糖影响小
    食性出处: [diet-2023#三（一）, diet-2023#三（三）, food-tables#畜肉类]
    吃法: 选瘦的，做得清淡些，少用糖、油和盐
    嘌呤: 较高
    嘌呤出处: gout-diet-2024
    优选: 肉类常吃鱼和去皮的鸡鸭，瘦的猪牛羊肉适量，一次一个手掌大（50～100 克）；肥肉、腊肉、香肠和胆固醇高的内脏少吃
    统称: 肉类
    统称出处: kgbot
    熟食碳水: 0～2
    熟食碳水出处: portion-estimate
    熟食热量: 120～200
    熟食热量出处: portion-estimate
    一份重: 75～125
    一份重出处: portion-estimate
    一个重: 50～100
    一个重出处: portion-estimate
    一片重: 15～30
    一片重出处: portion-estimate
    一碗重: 120～180
    一碗重出处: portion-estimate
    一盘重: 150～200
    一盘重出处: portion-estimate
    一串重: 15～25
    一串重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#三（五）, diet-2023#表2.4, diet-2023#附录3]
  禽肉:
    is: 肉类
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    食性: 是蛋白质的好来源，几乎不含碳水
    吃法: 去皮吃能少吃些脂肪，清炖或白切，少用油
    source: [diet-2023#三（一）, diet-2023#三（五）, diet-2023#附录3, food-tables#禽肉类]
  多脂肉:
    is: 肉类
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    宜忌出处: [diet-2023#三（五）, diet-2023#表2.4]
    份量: 一次一小块（25 克左右）
    份量出处: diet-2023#表2.4
    食性: 脂肪多、热量高，吃多了容易发胖，对血糖、血脂和血压都不利
    食性出处: diet-2023#三（五）
    吃法: 平时换成瘦肉、鱼虾或去皮鸡肉
    吃法出处: [diet-2023#三（一）, diet-2023#附录3]
    油脂: 高
    熟食碳水: 0～4
    熟食碳水出处: portion-estimate
    熟食热量: 240～400
    熟食热量出处: portion-estimate
    一个重: 35～60
    一个重出处: portion-estimate
    source: general-medicine
  内脏:
    is: 肉类
    档次: 3.5
    档次出处: kgbot
    宜忌: 可以偶尔吃
    份量: 每月两三次，一次 50 克以内
    食性: 对血糖影响小，但胆固醇和嘌呤高
    吃法: 卤煮或快炒，吃了就少吃别的肉
    嘌呤: 高
    嘌呤出处: gout-diet-2024
    油脂: 高
    source: general-medicine
  加工肉:
    is: 肉类
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    宜忌出处: diet-2023#三（一）
    份量: 一次几薄片
    食性: 盐多，不少还加了糖、淀粉或肥肉
    吃法: 平时换成新鲜的瘦肉或鱼虾
    吃法出处: diet-2023#三（一）
    含盐: 高
    油脂: 高
    熟食碳水: 4～14
    熟食碳水出处: portion-estimate
    熟食热量: 200～400
    熟食热量出处: portion-estimate
    一份重: 40～70
    一份重出处: portion-estimate
    一个重: 40～60
    一个重出处: portion-estimate
    一片重: 10～20
    一片重出处: portion-estimate
    一包重: 50～100
    一包重出处: portion-estimate
    source: general-medicine
  血制品:
    is: 蛋白类食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一次 50～100 克
    食性: 脂肪和碳水都少，含铁多
    吃法: 做熟吃，少放油盐
    熟食碳水: 1～3
    熟食碳水出处: portion-estimate
    熟食热量: 55～105
    熟食热量出处: portion-estimate
    一份重: 100～200
    一份重出处: portion-estimate
    一片重: 20～30
    一片重出处: portion-estimate
    一盘重: 100～200
    一盘重出处: portion-estimate
    source: general-medicine
  水产:
    交叉过敏: 水产
    交叉过敏出处: general-medicine
    is: 蛋白类食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一次 100 克左右
    份量出处: [diet-2023#三（五）, diet-2023#表2.4, diet-2023#附录3, general-medicine]
    食性: 蛋白质多、脂肪少，对血糖影响小
    食性出处: [diet-2023#三（三）, food-tables#鱼虾蟹贝类]
    吃法: 清蒸或白灼，少油少盐，不加糖
    嘌呤: 较高
    嘌呤出处: gout-diet-2024
    孕期提醒: 孕期一定要做熟再吃
    孕期提醒出处: general-medicine
    优选: 鱼、虾、蟹、贝对血糖影响都小，清蒸或白灼，一次 100 克左右；尿酸高的少吃贝类和鱿鱼
    优选出处: [diet-2023#表2.4, general-medicine]
    统称: 水产
    统称出处: kgbot
    熟食碳水: 0～3
    熟食碳水出处: portion-estimate
    熟食热量: 80～130
    熟食热量出处: portion-estimate
    一份重: 100～150
    一份重出处: portion-estimate
    一个重: 10～20
    一个重出处: portion-estimate
    一片重: 30～50
    一片重出处: portion-estimate
    一盘重: 150～250
    一盘重出处: portion-estimate
    source: [diet-2023#三（五）, diet-2023#表2.4, diet-2023#附录3]
  鱼类:
    is: 水产
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 可以常吃，一次一个手掌大（约 100 克）
    份量出处: [diet-2023#三（一）, diet-2023#表2.4, diet-2023#附录3, general-medicine]
    食性: 是蛋白质的好来源，碳水很少
    食性出处: [diet-2023#三（一）, food-tables#鱼虾蟹贝类]
    优选: 鲈鱼、鲫鱼、草鱼、带鱼、黄花鱼都可以常吃，一次一个手掌大（约 100 克），清蒸或炖着吃，少油少盐，不加糖
    统称: 鱼类
    统称出处: kgbot
    一个重: 200～350
    一个重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#表2.4, diet-2023#附录3]
  贝类:
    is: 水产
    档次: 2
    档次出处: kgbot
    嘌呤: 高
    source: gout-diet-2024
  蛋类:
    交叉过敏: 蛋类
    交叉过敏出处: general-medicine
    is: 蛋白类食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 每天 1 个
    份量出处: [diet-2023#三（一）, diet-2023#附录3, general-medicine]
    食性: 是蛋白质的好来源，碳水很少，几乎不升糖
    食性出处: [diet-2023#三（一）, diet-2023#三（三）, food-tables#蛋类]
    吃法: 连蛋黄一起水煮或蒸着吃，少用油
    嘌呤: 低
    嘌呤出处: gout-diet-2024
    进食时机: 放在早餐就很合适，做菜也行
    进食时机出处: [diet-2023#三（一）, diet-2023#附录3, general-medicine]
    统称: 蛋类
    统称出处: kgbot
    熟食碳水: 1～3
    熟食碳水出处: portion-estimate
    熟食热量: 140～180
    熟食热量出处: portion-estimate
    一份重: 50～60
    一份重出处: portion-estimate
    一个重: 50～60
    一个重出处: portion-estimate
    一碗重: 120～180
    一碗重出处: portion-estimate
    一盘重: 120～180
    一盘重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录3]
  奶类:
    交叉过敏: 奶类
    交叉过敏出处: general-medicine
    is: 蛋白类食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以喝
    份量: 每天一杯（250～300 毫升）
    份量出处: [diet-2023#三（一）, diet-2023#附录1, diet-2023#附录3, general-medicine]
    食性: 是蛋白质的好来源，升糖慢
    吃法: 选配料里没有糖的纯奶，早餐或加餐时喝
    嘌呤: 低
    嘌呤出处: gout-diet-2024
    进食时机: 放在早餐或两餐之间都合适
    进食时机出处: [diet-2023#三（一）, diet-2023#附录1, diet-2023#附录3, general-medicine]
    优选: 选纯牛奶或无糖酸奶，天天都要有，一杯 250～300 毫升；血脂高或偏胖，要少吃动物脂肪，可以选低脂、脱脂的。加了糖的奶和奶饮料少喝
    优选出处: [diet-2023#三（一）, diet-2023#三（五）, diet-2023#附录3]
    统称: 奶类
    统称出处: kgbot
    熟食碳水: 4.5～5.5
    熟食碳水出处: portion-estimate
    熟食热量: 55～70
    熟食热量出处: portion-estimate
    一份重: 200～250
    一份重出处: portion-estimate
    一碗重: 200～250
    一碗重出处: portion-estimate
    一杯重: 200～250
    一杯重出处: portion-estimate
    一包重: 200～250
    一包重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录1, diet-2023#附录3]
  豆制品:
    is: 蛋白类食物
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一餐 50～100 克
    份量出处: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.6, diet-2023#附录3, general-medicine]
    食性: 是植物蛋白，对血糖影响小
    吃法: 炖、拌或清炒，少放油盐
    优选: 豆腐、豆腐干、不加糖的豆浆都适合，天天都可以有，一次豆腐 100 克左右或豆浆一杯；油炸的和很咸的少吃
    统称: 豆制品
    统称出处: kgbot
    熟食碳水: 3～6
    熟食碳水出处: portion-estimate
    熟食热量: 80～160
    熟食热量出处: portion-estimate
    一份重: 100～150
    一份重出处: portion-estimate
    一片重: 50～100
    一片重出处: portion-estimate
    一碗重: 200～250
    一碗重出处: portion-estimate
    一盘重: 200～250
    一盘重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.6, diet-2023#附录3]
  大豆:
    is: 豆制品
    档次: 1.5
    档次出处: kgbot
    宜忌: 可以吃
    份量: 每天干豆 20 克左右，约一小把
    份量出处: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.6, diet-2023#附录3, general-medicine]
    食性: 是蛋白质的好来源，升糖慢
    吃法: 煮熟或打豆浆，别油炸、别加糖
    嘌呤: 高
    嘌呤出处: gout-diet-2024
    含钾: 高
    含钾出处: general-medicine
    熟食碳水: 10～14
    熟食碳水出处: portion-estimate
    熟食热量: 150～180
    熟食热量出处: portion-estimate
    一份重: 30～60
    一份重出处: portion-estimate
    一碗重: 120～160
    一碗重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.6, diet-2023#附录3]
