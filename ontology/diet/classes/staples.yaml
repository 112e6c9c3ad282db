# Classes of staples.
concepts:
  主食:
    is: 食物
    档次: 3
    档次出处: kgbot
    宜忌: 要吃，但要定量
    份量: 每餐生重 50～75 克，做熟约一个拳头大
    份量出处: [diet-2023#三（三）, cds-2024#第七章, diet-2023#表2.1, diet-2023#附录3, general-medicine]
    食性: 是碳水的主要来源，吃多少最影响餐后血糖
    吃法: 一半换成全谷物和杂豆，先吃菜和肉，最后吃主食
    进食时机: 放在正餐里，吃完菜和肉再吃
    嘌呤: 低
    嘌呤出处: gout-diet-2024
    优选: 主食优先选燕麦、荞麦、黑米、糙米和杂豆，占到一半以上，每餐都要定量。玉米、红薯、山药也算主食，要替换着吃；白粥、糯米饭和白面馒头升糖快，要少吃
    优选出处: [diet-2023#三（三）, cds-2024#第七章, diet-2023#附录1, diet-2023#表2.1]
    统称: 主食
    统称出处: kgbot
    source: [diet-2023#三（三）, cds-2024#第七章, diet-2023#表2.1, diet-2023#附录3]
  精白主食:
    is: 主食
    档次: 3
    档次出处: kgbot
    宜忌: 可以吃，但要定量
    份量: 每餐生重 50～75 克，做熟约一小碗
    份量出处: [diet-2023#三（三）, cds-2024#第七章, diet-2023#附录1, diet-2023#附录3, general-medicine]
    食性: 是精制淀粉，升糖快
    吃法: 掺一半杂粮更好，先吃菜和肉，最后吃主食
    熟食碳水: 25～28
    熟食碳水出处: portion-estimate
    熟食热量: 115～130
    熟食热量出处: portion-estimate
    一份重: 150～200
    一份重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    一盘重: 250～350
    一盘重出处: portion-estimate
    一包重: 250～300
    一包重出处: portion-estimate
    source: [diet-2023#三（三）, cds-2024#第七章, diet-2023#附录1, diet-2023#附录3]
  面食:
    is: 精白主食
    档次: 3
    档次出处: kgbot
    宜忌: 可以吃，但要定量
    份量: 每餐一个拳头大（面粉 50～75 克）
    份量出处: [diet-2023#三（三）, cds-2024#第七章, diet-2023#附录3, general-medicine]
    食性: 是精白面做的，主要是淀粉
    吃法: 换成全麦或荞麦的更好，配上蔬菜和蛋、肉一起吃
    优选: 面食优先选荞麦面、莜面、全麦面条，别煮得太烂，每餐定量，配菜和蛋、肉吃；白面馒头、烙饼升糖快，油条、糖包油糖多，都要少吃
    优选出处: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#附录1, diet-2023#附录3]
    统称: 面食
    统称出处: kgbot
    熟食碳水: 24～27
    熟食碳水出处: portion-estimate
    熟食热量: 110～130
    熟食热量出处: portion-estimate
    一份重: 250～320
    一份重出处: portion-estimate
    一碗重: 250～320
    一碗重出处: portion-estimate
    一盘重: 250～320
    一盘重出处: portion-estimate
    source: [diet-2023#三（三）, cds-2024#第七章, diet-2023#附录3]
  粗粮:
    is: 主食
    档次: 2
    档次出处: kgbot
    宜忌: 可以吃，适合当主食
    份量: 每餐生重 50～75 克，煮熟约一小碗
    份量出处: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3, general-medicine]
    食性: 膳食纤维比白米白面多，但同样是淀粉，吃多了照样升糖
    吃法: 用它替换一部分米面，不要额外加；别煮得太烂
    优选: 粗粮优先选整粒的燕麦、荞麦、黑米、青稞、糙米和杂豆，占主食的一半以上。粗粮也是淀粉，总量不能加，别熬烂
    优选出处: [cds-2024#第七章, diet-2023#附录1, diet-2023#附录3]
    统称: 粗粮
    统称出处: kgbot
    熟食碳水: 23～27
    熟食碳水出处: portion-estimate
    熟食热量: 110～130
    熟食热量出处: portion-estimate
    一份重: 150～200
    一份重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    一包重: 30～40
    一包重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3]
  杂粮面食:
    is: 粗粮
    档次: 2.5
    档次出处: kgbot
    宜忌: 可以吃，算作主食
    份量: 每餐用面 50～75 克，做熟约一个拳头大
    份量出处: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3, general-medicine]
    食性: 比纯白面的纤维多，但升糖不一定慢，照样要定量
    吃法: 买现成的要看配料和碳水含量，选不加糖的，配菜和蛋、肉吃
    熟食碳水: 23～26
    熟食碳水出处: portion-estimate
    熟食热量: 110～130
    熟食热量出处: portion-estimate
    一份重: 250～320
    一份重出处: portion-estimate
    一碗重: 250～320
    一碗重出处: portion-estimate
    一盘重: 250～320
    一盘重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3]
  杂豆:
    is: 粗粮
    档次: 2
    档次出处: kgbot
    宜忌: 可以吃，算作主食
    份量: 每餐抓一小把（干豆约 25 克）掺进米里
    份量出处: [diet-2023#三（三）, diet-2023#表2.1, diet-2023#附录3, general-medicine]
    食性: 淀粉不少，但纤维和蛋白质多，升糖慢
    吃法: 和米一起煮成杂粮饭，别煮太烂，不加糖
    含钾: 高
    含钾出处: general-medicine
    嘌呤: 较高
    嘌呤出处: gout-diet-2024
    熟食碳水: 20～24
    熟食碳水出处: portion-estimate
    熟食热量: 110～130
    熟食热量出处: portion-estimate
    一份重: 50～80
    一份重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#表2.1, diet-2023#附录3]
  薯类:
    is: 主食
    档次: 2.5
    档次出处: kgbot
    宜忌: 可以吃，但要当主食算
    份量: 一次 100～150 克，约一个拳头大
    份量出处: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.1, diet-2023#附录3, general-medicine]
    食性: 淀粉多，和米面是一类，不能当普通蔬菜
    吃法: 吃了它就把这顿的米饭减掉小半碗到半碗；蒸煮着吃，别捣成泥，少用油
    熟食碳水: 15～22
    熟食碳水出处: portion-estimate
    熟食热量: 65～100
    熟食热量出处: portion-estimate
    一份重: 120～180
    一份重出处: portion-estimate
    一个重: 130～200
    一个重出处: portion-estimate
    一片重: 40～70
    一片重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    一盘重: 200～300
    一盘重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录1, diet-2023#表2.1, diet-2023#附录3]
  淀粉制品:
    is: 主食
    档次: 3
    档次出处: kgbot
    宜忌: 可以少量吃，要当主食算
    份量: 一次干品 25 克左右，煮熟约小半碗
    食性: 几乎全是淀粉
    吃法: 吃了就相应减少米饭，多配蔬菜和蛋、肉
    熟食碳水: 20～25
    熟食碳水出处: portion-estimate
    熟食热量: 85～110
    熟食热量出处: portion-estimate
    一份重: 150～200
    一份重出处: portion-estimate
    一碗重: 220～300
    一碗重出处: portion-estimate
    一盘重: 220～300
    一盘重出处: portion-estimate
    一把重: 40～60
    一把重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#表2.1]
  带馅主食:
    is: 主食
    档次: 3
    档次出处: kgbot
    宜忌: 可以吃，算作主食
    宜忌出处: [diet-2023#三（三）, diet-2023#附录3]
    份量: 一顿吃的皮加起来约一个拳头大
    食性: 外皮是淀粉，馅里常有不少油
    吃法: 选菜多肉瘦的馅，配一盘青菜，不再另吃米饭或粥
    吃法出处: [diet-2023#三（一）, diet-2023#三（三）, diet-2023#附录3]
    嘌呤: 看配料
    嘌呤出处: gout-diet-2024
    熟食碳水: 28～34
    熟食碳水出处: portion-estimate
    熟食热量: 200～250
    熟食热量出处: portion-estimate
    一份重: 120～160
    一份重出处: portion-estimate
    一个重: 120～160
    一个重出处: portion-estimate
    source: general-medicine
  汤粉面:
    is: 主食
    档次: 3.5
    档次出处: kgbot
    宜忌: 可以偶尔吃
    份量: 点小份，粉面吃一小碗的量
    食性: 就是主食，一碗的淀粉常常超过一餐的量，油盐也多
    吃法: 加青菜和蛋或瘦肉，汤和酱汁少吃
    嘌呤: 看配料
    嘌呤出处: gout-diet-2024
    含盐: 高
    熟食碳水: 20～23
    熟食碳水出处: portion-estimate
    熟食热量: 130～170
    熟食热量出处: portion-estimate
    一份重: 300～380
    一份重出处: portion-estimate
    一碗重: 300～380
    一碗重出处: portion-estimate
    一盘重: 300～380
    一盘重出处: portion-estimate
    一包重: 300～380
    一包重出处: portion-estimate
    source: general-medicine
  糯米食品:
    is: 主食
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    宜忌出处: diet-2023#附录1
    份量: 一次两三口，最多小半碗
    食性: 是糯米一类的黏食，升糖快
    食性出处: diet-2023#附录1
    吃法: 吃了就减掉这顿相应的主食，先吃菜，选不加糖的，餐后 2 小时测一下血糖
    熟食碳水: 40～48
    熟食碳水出处: portion-estimate
    熟食热量: 200～260
    熟食热量出处: portion-estimate
    一份重: 80～120
    一份重出处: portion-estimate
    一个重: 50～70
    一个重出处: portion-estimate
    一片重: 30～50
    一片重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    source: general-medicine
  多油主食:
    is: 主食
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    宜忌出处: diet-2023#三（五）
    份量: 一次不超过平时主食的一半
    食性: 是淀粉加大量油，热量高，餐后血糖会高得久
    吃法: 吃了就减掉相应的主食；平时换成蒸煮的杂粮主食
    油脂: 高
    熟食碳水: 40～48
    熟食碳水出处: portion-estimate
    熟食热量: 300～380
    熟食热量出处: portion-estimate
    一份重: 80～120
    一份重出处: portion-estimate
    一个重: 80～120
    一个重出处: portion-estimate
    一片重: 40～60
    一片重出处: portion-estimate
    source: general-medicine
  面包:
    is: 主食
    档次: 3
    档次出处: kgbot
    宜忌: 可以吃，算作主食
    宜忌出处: diet-2023#表2.1
    份量: 一次 1～2 片
    份量出处: [diet-2023#表2.1, diet-2023#附录3, general-medicine]
    食性: 是面粉做的，多数还加了糖和油，升糖快
    吃法: 选全麦粉排配料第一位、不夹馅的，配鸡蛋或牛奶
    优选: 面包选全麦粉或黑麦粉排配料第一位、不加糖不夹馅的，一次 1～2 片，算作主食；奶油、豆沙和起酥面包少吃
    统称: 面包
    统称出处: kgbot
    熟食碳水: 48～54
    熟食碳水出处: portion-estimate
    熟食热量: 260～320
    熟食热量出处: portion-estimate
    一份重: 60～80
    一份重出处: portion-estimate
    一个重: 60～100
    一个重出处: portion-estimate
    一片重: 30～40
    一片重出处: portion-estimate
    一包重: 80～120
    一包重出处: portion-estimate
    source: general-medicine
  粥类:
    is: 主食
    档次: 4
    档次出处: kgbot
    宜忌: 要少喝
    份量: 想喝就少喝点，算作主食：一把米（25 克）熬的粥顶半碗米饭
    份量出处: diet-2023#表2.1
    食性: 煮得软烂，升糖快
    吃法: 换成杂粮干饭或不熬烂的杂豆燕麦粥，先吃鸡蛋和蔬菜再喝
    优选: 粥熬得越烂升糖越快，想喝就选燕麦、玉米粒、杂豆煮的杂粮粥，别熬烂、不加糖，算作主食，先吃鸡蛋和蔬菜；白米粥少喝
    统称: 粥类
    统称出处: kgbot
    熟食碳水: 9～12
    熟食碳水出处: portion-estimate
    熟食热量: 45～65
    熟食热量出处: portion-estimate
    一份重: 250～300
    一份重出处: portion-estimate
    一碗重: 250～300
    一碗重出处: portion-estimate
    一杯重: 280～350
    一杯重出处: portion-estimate
    一包重: 320～360
    一包重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3]
  杂粮粥:
    is: 粥类
    档次: 3
    档次出处: kgbot
    宜忌: 可以少量喝
    份量: 一次一小碗（用粮 30 克左右），算作主食
    份量出处: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3, general-medicine]
    食性: 比白粥好些，但熬得越烂升糖越快
    吃法: 不加糖，别熬太久，先吃鸡蛋和蔬菜再喝
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#附录3]
  冲调糊:
    is: 主食
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    份量: 一次不超过 25 克干粉，算作主食
    食性: 是磨细的淀粉，冲成糊吸收快，市售的还常加糖
    吃法: 选不加糖的，配鸡蛋吃；换成整粒的杂粮更好
    熟食碳水: 10～14
    熟食碳水出处: portion-estimate
    熟食热量: 50～70
    熟食热量出处: portion-estimate
    一份重: 200～250
    一份重出处: portion-estimate
    一碗重: 200～250
    一碗重出处: portion-estimate
    一杯重: 200～250
    一杯重出处: portion-estimate
    一包重: 25～35
    一包重出处: portion-estimate
    source: general-medicine
