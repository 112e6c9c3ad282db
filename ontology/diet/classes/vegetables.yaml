# Classes of vegetables.
concepts:
  蔬菜:
    is: 食物
    档次: 1
    档次出处: kgbot
    宜忌: 可以放心吃
    份量: 每天各种蔬菜加起来要吃够 500 克
    食性: 碳水和热量低，对血糖影响小
    吃法: 做得清淡些，少油少盐，放在主食前面吃
    进食时机: 每餐都可以有，放在主食前面吃
    嘌呤: 低
    嘌呤出处: gout-diet-2024
    优选: 各种蔬菜都可以吃，菠菜、芹菜、西兰花、黄瓜、西红柿、茄子和生菜升糖慢，最合适；每天吃够 500 克，深色的占一半以上。土豆、山药、芋头、蚕豆淀粉多，要当主食算；南瓜别一次吃太多，咸菜少吃
    优选出处: [diet-2023#三（一）, diet-2023#三（五）, diet-2023#附录1, diet-2023#表2.1]
    统称: 蔬菜
    统称出处: kgbot
    熟食碳水: 3～5
    熟食碳水出处: portion-estimate
    熟食热量: 20～35
    熟食热量出处: portion-estimate
    一份重: 200～250
    一份重出处: portion-estimate
    一个重: 100～200
    一个重出处: portion-estimate
    一片重: 10～20
    一片重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    一盘重: 200～250
    一盘重出处: portion-estimate
    一把重: 100～200
    一把重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#三（三）, diet-2023#三（五）, diet-2023#表2.2]
  菌藻:
    is: 蔬菜
    档次: 1
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一餐鲜品或泡发后 50～100 克
    份量出处: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#表2.2, diet-2023#附录3, general-medicine]
    食性: 膳食纤维多，对血糖影响小
    吃法: 做菜、做汤都行，少放油盐
    熟食碳水: 4～7
    熟食碳水出处: portion-estimate
    熟食热量: 20～40
    熟食热量出处: portion-estimate
    一份重: 100～200
    一份重出处: portion-estimate
    一个重: 10～20
    一个重出处: portion-estimate
    一盘重: 100～200
    一盘重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#表2.2, diet-2023#附录3]
  鲜豆荚:
    is: 蔬菜
    档次: 1
    档次出处: kgbot
    宜忌: 可以吃
    份量: 一餐 100～200 克
    份量出处: [diet-2023#三（三）, diet-2023#表2.2, diet-2023#附录3, general-medicine]
    食性: 碳水不多，纤维多，升糖慢
    吃法: 一定要彻底做熟，少放油
    吃法出处: general-medicine
    熟食碳水: 5～8
    熟食碳水出处: portion-estimate
    一个重: 8～15
    一个重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#表2.2, diet-2023#附录3]
  香辛菜:
    is: 蔬菜
    档次: 1
    档次出处: kgbot
    宜忌: 可以吃
    份量: 按平时配菜、调味的量就行
    食性: 用量小，对血糖影响很小
    吃法: 做的时候少油少盐，别用糖腌
    熟食碳水: 5～10
    熟食碳水出处: portion-estimate
    一份重: 10～20
    一份重出处: portion-estimate
    一个重: 5～20
    一个重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#附录3]
  稍甜的蔬菜:
    is: 蔬菜
    档次: 2
    档次出处: kgbot
    宜忌: 可以适量吃
    份量: 一餐 100 克左右
    食性: 碳水比多数绿叶菜多一些
    吃法: 碳水要算进全天的量，吃得多就减两口主食
    熟食碳水: 6～10
    熟食碳水出处: portion-estimate
    熟食热量: 25～45
    熟食热量出处: portion-estimate
    一份重: 120～200
    一份重出处: portion-estimate
    一片重: 60～100
    一片重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录3, food-tables#蔬菜类]
  腌菜:
    is: 食物
    档次: 3.5
    档次出处: kgbot
    宜忌: 要少吃
    份量: 一次一小筷子
    份量出处: general-medicine
    食性: 盐很多，有的还加糖
    食性出处: general-medicine
    吃法: 不能顶替新鲜蔬菜，吃前用水泡一泡
    吃法出处: general-medicine
    含盐: 高
    熟食碳水: 4～8
    熟食碳水出处: portion-estimate
    熟食热量: 20～45
    熟食热量出处: portion-estimate
    一份重: 15～30
    一份重出处: portion-estimate
    一个重: 10～15
    一个重出处: portion-estimate
    一片重: 10～15
    一片重出处: portion-estimate
    一盘重: 30～60
    一盘重出处: portion-estimate
    一包重: 50～80
    一包重出处: portion-estimate
    source: diet-2023#三（五）
