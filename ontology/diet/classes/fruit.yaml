# Classes of fruit.
concepts:
  水果:
    is: 食物
    档次: 2.5
    档次出处: kgbot
    宜忌: 在血糖平稳时可以吃
    份量: 每天 200 克以内，约一个苹果的量
    份量出处: [diet-2023#三（一）, diet-2023#三（三）, diet-2023#附录3, ws-601#4.2, general-medicine]
    食性: 含糖，吃多了会加重餐后血糖的负担，关键在量
    吃法: 放在两餐之间吃，算进全天的碳水
    进食时机: 放在两餐之间当加餐吃，别紧跟着正餐
    进食时机出处: [diet-2023#三（一）, diet-2023#三（三）, diet-2023#附录3, ws-601#4.2, general-medicine]
    嘌呤: 低
    嘌呤出处: gout-diet-2024
    优选: 水果优先选升糖慢的，如苹果、梨、桃、柚子、橙子、草莓、樱桃；荔枝、桂圆、鲜枣、榴莲和果干含糖多，西瓜升糖快，都要少吃。哪种都要限量：血糖平稳时每天 200 克以内，放在两餐之间
    优选出处: [diet-2023#附录1, food-tables#GI表, diet-2023#表2.3, diet-2023#附录3, ws-601#4.2]
    统称: 水果
    统称出处: kgbot
    熟食碳水: 9～14
    熟食碳水出处: portion-estimate
    熟食热量: 40～60
    熟食热量出处: portion-estimate
    一份重: 150～200
    一份重出处: portion-estimate
    一个重: 120～180
    一个重出处: portion-estimate
    一片重: 30～60
    一片重出处: portion-estimate
    一碗重: 150～200
    一碗重出处: portion-estimate
    一盘重: 200～300
    一盘重出处: portion-estimate
    一包重: 200～300
    一包重出处: portion-estimate
    一把重: 50～80
    一把重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#三（三）, diet-2023#附录3, ws-601#4.2]
  低糖水果:
    is: 水果
    档次: 2
    档次出处: kgbot
    宜忌: 可以吃
    份量: 血糖平稳时每天 150～200 克
    份量出处: [diet-2023#附录3, ws-601#4.2, general-medicine]
    食性: 在水果里对血糖的影响较小
    食性出处: [diet-2023#附录1, food-tables#水果类]
    吃法: 放在两餐之间吃，算进全天的碳水
    吃法出处: [diet-2023#三（三）, diet-2023#附录3, ws-601#4.2]
    source: [diet-2023#附录3, ws-601#4.2]
  中糖水果:
    is: 水果
    档次: 3
    档次出处: kgbot
    宜忌: 可以少量吃
    份量: 一次 100 克左右
    份量出处: [diet-2023#附录1, diet-2023#表2.3, diet-2023#附录3, ws-601#4.2, general-medicine]
    食性: 含糖，吃多了餐后血糖升得明显
    吃法: 血糖平稳时放在两餐之间吃，当天别的水果相应减量
    source: [diet-2023#附录1, diet-2023#表2.3, diet-2023#附录3, ws-601#4.2]
  高糖水果:
    is: 水果
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    份量: 想吃就尝 50 克以内
    份量出处: general-medicine
    食性: 在水果里含糖偏高，要留意份量
    吃法: 血糖没达标时先不吃，可以换成草莓、梨或苹果
    熟食碳水: 17～28
    熟食碳水出处: portion-estimate
    熟食热量: 70～130
    熟食热量出处: portion-estimate
    一份重: 80～120
    一份重出处: portion-estimate
    source: [diet-2023#三（一）, diet-2023#附录1, ws-601#4.2, food-tables#水果类]
  果干:
    is: 食物
    档次: 4.5
    档次出处: kgbot
    宜忌: 不建议多吃
    份量: 想吃就尝 10～15 克，顶半份水果
    食性: 脱水后糖分浓缩，含糖很高
    吃法: 吃了要算进全天的碳水，换成升糖慢的新鲜水果更好
    含钾: 高
    含钾出处: general-medicine
    熟食碳水: 65～80
    熟食碳水出处: portion-estimate
    熟食热量: 280～340
    熟食热量出处: portion-estimate
    一份重: 15～30
    一份重出处: portion-estimate
    一个重: 4～8
    一个重出处: portion-estimate
    一片重: 5～10
    一片重出处: portion-estimate
    一包重: 30～60
    一包重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#表2.3, food-tables#水果类]
