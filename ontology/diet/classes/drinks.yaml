# Classes of drinks.
concepts:
  饮品:
    is: 食物
    宜忌: 要看含不含糖，含糖的不建议喝
    宜忌出处: diet-2023#三（五）
    份量: 无糖的偶尔一罐
    食性: 只要加了糖就吸收特别快，果汁也一样
    吃法: 平时以白开水和淡茶为主
    吃法出处: diet-2023#三（五）
    进食时机: 白天分几次喝，别用来送药
    优选: 最好喝白开水，淡茶、黑咖啡、纯牛奶和不加糖的豆浆也可以；含糖饮料、奶茶和果汁不要喝
    统称: 饮品
    统称出处: kgbot
    一份重: 250～350
    一份重出处: portion-estimate
    一碗重: 200～250
    一碗重出处: portion-estimate
    一杯重: 250～350
    一杯重出处: portion-estimate
    一包重: 500
    一包重出处: portion-estimate
    source: general-medicine
  饮用水:
    is: 饮品
    档次: 1
    档次出处: kgbot
    宜忌: 可以放心喝
    份量: 每天 1500～1700 毫升，心衰或肾病要限水的听医生的
    份量出处: general-medicine
    食性: 不含糖和热量
    食性出处: general-medicine
    吃法: 少量多次，别因为怕尿多就不喝
    吃法出处: general-medicine
    进食时机: 全天少量多次喝，别等口渴
    进食时机出处: general-medicine
    统称: 饮用水
    统称出处: kgbot
    熟食碳水: 0
    熟食碳水出处: portion-estimate
    熟食热量: 0
    熟食热量出处: portion-estimate
    source: diet-2023#三（五）
  茶水:
    is: 饮品
    档次: 1
    档次出处: kgbot
    宜忌: 可以喝
    宜忌出处: diet-2023#三（五）
    份量: 每天适量喝些淡的
    份量出处: diet-2023#三（五）
    食性: 不加糖就不算含糖饮料，可以当日常的饮品
    食性出处: diet-2023#三（五）
    吃法: 不加糖和蜂蜜，别泡得太浓，也别拿它代替药
    吃法出处: [diet-2023#三（五）, diet-2023#三（八）]
    孕期提醒: 孕期茶要淡、要少，花草茶先问产科医生
    优选: 绿茶、红茶、乌龙茶、普洱都可以，泡淡一点、不加糖，适量喝就好。没有哪种茶能代替降糖药，号称“降糖茶”的别买
    优选出处: [diet-2023#三（五）, diet-2023#三（八）, polypharmacy-2018#第3节]
    统称: 茶水
    统称出处: kgbot
    熟食碳水: 0
    熟食碳水出处: portion-estimate
    熟食热量: 0
    熟食热量出处: portion-estimate
    source: general-medicine
  无糖饮料:
    is: 饮品
    档次: 2
    档次出处: kgbot
    宜忌: 可以偶尔喝
    份量: 一次一罐以内
    食性: 用的是代糖，基本不升糖
    吃法: 看清营养成分表里碳水是不是接近 0，平时还是以白水和淡茶为主
    熟食碳水: 0～1
    熟食碳水出处: portion-estimate
    熟食热量: 0～5
    熟食热量出处: portion-estimate
    source: general-medicine
  含糖饮料:
    is: 饮品
    档次: 5
    档次出处: kgbot
    宜忌: 不建议喝
    宜忌出处: diet-2023#三（五）
    份量: 最多尝一两口
    食性: 含糖多，液体里的糖吸收特别快
    吃法: 换成白开水、淡茶或无糖苏打水
    熟食碳水: 8～12
    熟食碳水出处: portion-estimate
    熟食热量: 35～60
    熟食热量出处: portion-estimate
    source: general-medicine
  果汁:
    is: 饮品
    档次: 4.5
    档次出处: kgbot
    宜忌: 不建议喝
    份量: 实在想喝不超过小半杯
    食性: 丢了膳食纤维，一杯要用好几个水果，不加糖也升糖快
    吃法: 直接吃完整的水果更好
    含钾: 高
    熟食碳水: 9～13
    熟食碳水出处: portion-estimate
    熟食热量: 40～55
    熟食热量出处: portion-estimate
    一份重: 200～300
    一份重出处: portion-estimate
    一杯重: 200～300
    一杯重出处: portion-estimate
    一包重: 300～450
    一包重出处: portion-estimate
    source: general-medicine
  蔬菜汁:
    is: 饮品
    档次: 2
    档次出处: kgbot
    宜忌: 可以喝
    份量: 一次一杯
    食性: 含糖不多，但榨汁会丢掉纤维
    吃法: 不加糖和蜂蜜，直接吃菜更好
    含钾: 高
    熟食碳水: 3～6
    熟食碳水出处: portion-estimate
    熟食热量: 15～30
    熟食热量出处: portion-estimate
    一份重: 200～300
    一份重出处: portion-estimate
    一杯重: 200～300
    一杯重出处: portion-estimate
    source: general-medicine
  酒:
    is: 饮品
    档次: 5
    档次出处: kgbot
    宜忌: 最好不喝
    份量: 要喝的话每周不超过 2 次，一次不超过啤酒 350 毫升、葡萄酒 150 毫升或低度白酒 45 毫升
    份量出处: cds-2020
    食性: 有热量，会打乱血糖，还可能引起低血糖
    吃法: 不要空腹喝，先吃主食，喝了就勤测血糖
    进食时机: 不能空腹喝，也别在睡前或运动后喝
    进食时机出处: [cds-2024#第七章, general-medicine]
    优选: 没有哪种酒对血糖有好处，最好不喝。非喝不可就选不甜的干型葡萄酒，不超过 150 毫升，每周不超过 2 次，不要空腹喝
    优选出处: [cds-2024#第七章, cds-2020, general-medicine]
    统称: 酒
    统称出处: kgbot
    source: [diet-2023#三（五）, cds-2024#第七章]
  甜味酒:
    is: 酒
    档次: 5
    档次出处: kgbot
    宜忌: 最好不喝
    宜忌出处: cds-2024#第七章
    份量: 最多尝一两口
    食性: 既有酒精又有不少糖，血糖可能先高后低
    熟食碳水: 5～15
    熟食碳水出处: portion-estimate
    熟食热量: 70～130
    熟食热量出处: portion-estimate
    一份重: 100～200
    一份重出处: portion-estimate
    一杯重: 100～200
    一杯重出处: portion-estimate
    source: general-medicine
  无醇啤酒:
    is: 饮品
    档次: 3.5
    宜忌: 不能随便喝
    份量: 偶尔一小罐
    食性: 酒精很少，但仍有麦芽带来的碳水，照样升糖
    吃法: 看标签上的碳水，解渴用茶或无糖苏打水
    孕期提醒: 它仍可能含少量酒精，孕期不要喝
    source: general-medicine
