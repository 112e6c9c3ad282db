# Classes of snacks and sweets.
concepts:
  坚果:
    交叉过敏: 坚果
    交叉过敏出处: general-medicine
    is: 食物
    档次: 2.5
    档次出处: kgbot
    宜忌: 可以少量吃
    份量: 每天去壳 15 克左右，约一小把
    份量出处: [diet-2023#三（三）, diet-2023#附录1, diet-2023#表2.5, diet-2023#附录3, general-medicine]
    食性: 升糖慢，但脂肪多、热量高
    吃法: 选不加盐和糖的，可以当加餐，要算进全天的总量
    含钾: 高
    含钾出处: general-medicine
    进食时机: 放在两餐之间当加餐
    进食时机出处: [diet-2023#三（三）, diet-2023#附录1, diet-2023#表2.5, diet-2023#附录3, general-medicine]
    优选: 核桃、杏仁、开心果、花生都可以，选不加盐和糖的，每天去壳 15 克左右；板栗、莲子淀粉多，要算进全天的碳水
    统称: 坚果
    统称出处: kgbot
    熟食碳水: 15～25
    熟食碳水出处: portion-estimate
    熟食热量: 560～650
    熟食热量出处: portion-estimate
    一份重: 15～25
    一份重出处: portion-estimate
    一个重: 1～2
    一个重出处: portion-estimate
    一盘重: 60～100
    一盘重出处: portion-estimate
    一包重: 25～30
    一包重出处: portion-estimate
    source: [diet-2023#三（三）, diet-2023#附录1, diet-2023#表2.5, diet-2023#附录3]
  零食:
    is: 食物
    档次: 3.5
    档次出处: kgbot
    宜忌: 要挑着吃
    份量: 一次一小份，算进全天的总量
    食性: 多数糖、油或盐不少
    吃法: 优先选黄瓜、小番茄、无糖酸奶或一小把原味坚果
    进食时机: 放在两餐之间，别在睡前吃
    优选: 零食可以选黄瓜、小番茄、无糖酸奶、煮鸡蛋、一小把原味坚果或半个苹果，放在两餐之间；饼干、糕点、薯片和蜜饯少吃
    优选出处: [diet-2023#三（三）, diet-2023#三（五）, diet-2023#三（七）, diet-2023#附录1, diet-2023#附录3]
    统称: 零食
    统称出处: kgbot
    source: general-medicine
  饼干:
    is: 零食
    档次: 4
    档次出处: kgbot
    宜忌: 要少吃
    宜忌出处: primary-care-2022#表7
    份量: 一次两三片，算作主食
    食性: 是面粉加油做的，不甜的也升糖
    吃法: 加餐换成无糖酸奶或一小把坚果更好
    油脂: 高
    优选: 饼干都是面粉加油做的，无糖的也升糖。要吃就选全麦、低脂、不夹心的，一次两三片，并减掉相应的主食
    统称: 饼干
    统称出处: kgbot
    熟食碳水: 65～72
    熟食碳水出处: portion-estimate
    熟食热量: 430～520
    熟食热量出处: portion-estimate
    一份重: 25～40
    一份重出处: portion-estimate
    一个重: 7～10
    一个重出处: portion-estimate
    一片重: 7～10
    一片重出处: portion-estimate
    一包重: 50～100
    一包重出处: portion-estimate
    source: general-medicine
  膨化食品:
    is: 零食
    档次: 4.5
    档次出处: kgbot
    宜忌: 最好不吃
    份量: 解馋就尝一小把
    食性: 淀粉、油和盐都多
    吃法: 换成原味坚果或小番茄
    含盐: 高
    油脂: 高
    熟食碳水: 52～65
    熟食碳水出处: portion-estimate
    熟食热量: 480～550
    熟食热量出处: portion-estimate
    一份重: 30～50
    一份重出处: portion-estimate
    一片重: 2～3
    一片重出处: portion-estimate
    一包重: 50～80
    一包重出处: portion-estimate
    source: general-medicine
  甜食:
    is: 零食
    档次: 5
    档次出处: kgbot
    宜忌: 最好不吃
    宜忌出处: [diet-2023#三（五）, cds-2024#第七章]
    份量: 实在想吃，就在血糖平稳时尝一两口
    食性: 添加糖多，升糖快
    吃法: 想吃甜的可以换成草莓、柚子或无糖酸奶
    优选: 甜食都升糖快，没有哪种能放心吃；馋了选草莓、柚子、无糖酸奶或一小块黑巧克力
    统称: 甜食
    统称出处: kgbot
    source: general-medicine
  糕点:
    is: 甜食
    档次: 4.5
    档次出处: kgbot
    宜忌: 要尽量少吃
    宜忌出处: [diet-2023#三（五）, cds-2024#第七章]
    份量: 想吃就尝一小块（两三口），并减掉相应的主食
    食性: 糖和淀粉都多，多数还重油，升糖快、热量高
    吃法: 别空腹吃，血糖没达标时先不吃
    油脂: 高
    熟食碳水: 50～60
    熟食碳水出处: portion-estimate
    熟食热量: 350～450
    熟食热量出处: portion-estimate
    一份重: 50～70
    一份重出处: portion-estimate
    一个重: 50～70
    一个重出处: portion-estimate
    一片重: 50～80
    一片重出处: portion-estimate
    source: general-medicine
  糖果:
    is: 甜食
    档次: 5
    档次出处: kgbot
    宜忌: 平时最好不吃
    宜忌出处: [diet-2023#三（五）, cds-2024#第七章]
    份量: 想吃就只尝一小块
    食性: 主要成分就是糖
    吃法: 嘴馋可以换成无糖口香糖或几颗小番茄
    熟食碳水: 75～95
    熟食碳水出处: portion-estimate
    熟食热量: 380～450
    熟食热量出处: portion-estimate
    一份重: 10～20
    一份重出处: portion-estimate
    一个重: 4～6
    一个重出处: portion-estimate
    一片重: 4～6
    一片重出处: portion-estimate
    source: general-medicine
  蜜饯:
    is: 甜食
    档次: 5
    档次出处: kgbot
    宜忌: 最好不吃
    宜忌出处: [diet-2023#三（五）, cds-2024#第七章]
    份量: 想吃就只尝一小块
    食性: 加工时放了大量糖，吃着酸的也一样
    吃法: 换成新鲜的低糖水果
    熟食碳水: 65～80
    熟食碳水出处: portion-estimate
    熟食热量: 280～340
    熟食热量出处: portion-estimate
    一份重: 15～30
    一份重出处: portion-estimate
    一个重: 5～10
    一个重出处: portion-estimate
    一片重: 5～10
    一片重出处: portion-estimate
    source: general-medicine
  甜品:
    is: 甜食
    档次: 5
    档次出处: kgbot
    宜忌: 最好不吃
    宜忌出处: [diet-2023#三（五）, cds-2024#第七章]
    份量: 想吃就尝两三勺
    食性: 加了不少糖，吸收快
    吃法: 可以换成无糖酸奶加几颗草莓
    熟食碳水: 14～22
    熟食碳水出处: portion-estimate
    熟食热量: 70～150
    熟食热量出处: portion-estimate
    一份重: 150～200
    一份重出处: portion-estimate
    一碗重: 200～250
    一碗重出处: portion-estimate
    一杯重: 200～250
    一杯重出处: portion-estimate
    source: general-medicine
  食糖:
    is: 甜食
    档次: 5
    档次出处: kgbot
    宜忌: 平时最好不吃
    份量: 做菜提味放一点点就够
    食性: 几乎全是糖，升糖快
    吃法: 想要甜味可以用少量代糖，如甜菊糖苷或赤藓糖醇
    优选: 白糖、红糖、冰糖和蜂蜜都会很快升高血糖，平时都要少碰；想要甜味可以用少量甜菊糖苷或赤藓糖醇
    统称: 食糖
    统称出处: kgbot
    熟食碳水: 96～100
    熟食碳水出处: portion-estimate
    熟食热量: 385～400
    熟食热量出处: portion-estimate
    一份重: 8～12
    一份重出处: portion-estimate
    一个重: 4～6
    一个重出处: portion-estimate
    一片重: 4～6
    一片重出处: portion-estimate
    一包重: 4～6
    一包重出处: portion-estimate
    一勺重: 8～12
    一勺重出处: portion-estimate
    source: [cds-2024#第七章, diet-2023#附录1]
  无糖食品:
    is: 食物
    档次: 3.5
    档次出处: kgbot
    宜忌: 不能放开吃
    份量: 按普通点心的量，吃了就减主食
    食性: 只是不加蔗糖，里面的淀粉和油脂照样升糖、有热量
    吃法: 买前看营养成分表里的碳水化合物，别只看“无糖”两个字
    统称: 无糖食品
    统称出处: kgbot
    source: general-medicine
  甜味剂:
    is: 食物
    档次: 2
    档次出处: kgbot
    宜忌: 可以少量用
    份量: 调出一点甜味就够
    食性: 对血糖的影响比白糖小得多
    食性出处: general-medicine
    吃法: 用它做的点心仍有淀粉和油，不能放开吃
    吃法出处: [diet-2023#三（三）, diet-2023#三（五）]
    优选: 代糖可以选甜菊糖苷、赤藓糖醇或三氯蔗糖，基本不升糖，少量用就好；木糖醇、麦芽糖醇仍有热量，吃多了会腹泻
    优选出处: general-medicine
    统称: 甜味剂
    统称出处: kgbot
    source: cds-2024#第七章
  糖醇:
    is: 甜味剂
    档次: 2.5
    档次出处: kgbot
    宜忌: 可以少量用
    食性: 是代糖，对血糖的影响比白糖小，但吃多了容易腹胀、腹泻
    食性出处: general-medicine
    source: cds-2024#第七章
  槟榔:
    is: 食物
    档次: 5
    宜忌: 不要嚼
    份量: 少量也不安全
    食性: 会致口腔癌、伤牙龈，加工时还常加糖
    吃法: 嘴闲了可以换成无糖口香糖
    source: general-medicine
  代餐:
    is: 食物
    档次: 3.5
    宜忌: 不能顿顿代替正餐
    份量: 偶尔用一次，按标签上的碳水折算主食
    食性: 配方差别很大，不少加了糖或糊精
    吃法: 用胰岛素或促泌剂的，换代餐前先问医生，免得低血糖
    source: general-medicine
  肠内营养粉:
    is: 食物
    档次: 3
    宜忌: 要在医生或营养师指导下用
    份量: 用量请他们来定
    食性: 是给吃不够饭的人补营养的，普通配方碳水不少，会升血糖
    吃法: 问问有没有糖尿病专用的配方，用的时候多测血糖
    source: general-medicine
