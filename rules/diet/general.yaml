# Open questions about eating, with no one food in mind.
rules:
  - id: diet.what_to_eat
    title: 吃什么、怎么吃
    when: 提到 吃什么好
    unless: [提到 低血糖、问吃出病, 问到 症状、药物、调理品、急性并发症、急性病、神经病变、视网膜病变、糖尿病足、肝病、骨质疏松、胃轻瘫, 有 问到具体食物、问到别的病, 提到 三餐话题、忌口话题、加餐话题、外出就餐话题、食谱话题]
    act: Advice
    then:
      verdict: 没有能降糖的食物，关键是定时定量、搭配好：每餐半盘蔬菜，一个掌心的鱼、肉、蛋或豆腐，一个拳头的主食，其中一半换成粗粮。
      next_step: 先吃菜、后吃主食，少油少盐；甜饮料、糕点和白粥少碰。
    source: diet-2023
    examples:
      fires: [得了糖尿病平时吃点啥好, 饮食上要注意些什么]
      silent: [吃什么药好, 吃什么水果好]

  - id: diet.avoid
    title: 什么不能吃
    when: 提到 忌口话题
    unless: [提到 低血糖, 问到 药物、检查, 有 问到具体食物]
    act: Advice
    then:
      verdict: 没有绝对不能碰的，但这几类要尽量少：含糖饮料和果汁，糖果、糕点和蜜饯，白粥和糯米食品，油炸食品、肥肉和腌腊制品，还有酒。
      next_step: 米饭、面食和水果可以吃，定量就行。
    source: diet-2023
    examples:
      fires: [血糖高啥东西不能吃, 有什么要忌口的]
      silent: [不能吃什么药]

  - id: diet.fruit_avoid
    title: 哪些水果要少吃
    when: 提到 要少吃的水果
    overrides: food.ask.*
    act: Advice
    then:
      verdict: 水果里要少吃的是荔枝、桂圆、鲜枣、榴莲、柿子、菠萝蜜和甘蔗，还有果干、罐头和果汁。
      next_step: 苹果、梨、桃、柚子、草莓可以吃，每天 200 克以内，放在两餐之间。
    source: diet-2023
    examples:
      fires: [哪些水果不能吃, 不能吃什么水果]
      silent: [吃什么水果好]

  - id: diet.vegetable_avoid
    title: 哪些蔬菜要少吃
    when: 提到 要少吃的蔬菜
    overrides: food.ask.*
    act: Advice
    then:
      verdict: 没有不能吃的蔬菜，只是土豆、山药、芋头、莲藕、蚕豆淀粉多，要当主食算；南瓜别一次吃太多，咸菜少吃。
      next_step: 绿叶菜、黄瓜、西红柿、菌菇可以多吃，每天 500 克以上。
    source: diet-2023
    examples:
      fires: [哪些蔬菜不能吃, 不能吃的蔬菜有哪些]
      silent: [吃什么蔬菜好]

  - id: diet.not_sweet
    title: 不甜不等于不升糖
    when: 提到 不甜话题
    overrides: food.ask.*
    act: Explanation
    then:
      verdict: 不甜不等于不升糖。米饭、馒头、咸饼干不甜，消化后都是葡萄糖；山楂、火龙果吃着不甜，含糖也不少。
      next_step: 要看碳水含量和吃的量：主食每餐一个拳头，水果每天 200 克以内。
    source: [diet-2023, food-tables]
    examples:
      fires: [不甜的水果就能多吃吧, 咸的点心是不是不升糖]
      silent: [苹果能吃吗]

  - id: diet.cold_rice
    title: 放凉的米饭
    when: [提到 凉饭话题, 问 提问]
    overrides: [food.ask.*, food.meal.*]
    act: Explanation
    then:
      verdict: 米饭、土豆放凉后有一小部分变成抗性淀粉，升糖会慢一点，但差别有限，不能因此多吃。
      next_step: 剩饭要及时冷藏、吃前热透；掺杂粮和控制份量更管用。
    source: general-medicine
    examples:
      fires: [米饭冷藏以后升糖会慢吗, 隔夜饭是不是不升糖]
      silent: [米饭能吃吗]

  - id: diet.some_sugar
    title: 是不是一点糖都不能吃
    when: 提到 一点糖话题
    unless: 提到 低血糖、症状
    overrides: food.ask.*
    act: Advice
    then:
      verdict: 不是一点都不能沾。血糖平稳时偶尔尝一两口甜的可以，同时减几口主食；甜饮料最好不喝。
      next_step: 平时馋了，用草莓、柚子、无糖酸奶或少量代糖来解馋。
    source: diet-2023
    examples:
      fires: [是不是一点甜的都不能吃了, 爱吃甜食咋办]
      silent: [白糖能吃吗]

  - id: diet.healthy_drink
    title: 喝酒养生的说法
    when: 提到 养生酒话题
    overrides: [food.ask.*, food.drinking, diet.with.special]
    act: AdviceNot
    then:
      verdict: 不要为了养生喝酒，红酒也一样，“软化血管”没有可靠证据。
      next_step: 酒会打乱血糖，用胰岛素或促泌药的还容易低血糖；不喝的别开始，喝的越少越好。
    source: [cds-2024, general-medicine]
    examples:
      fires: [喝红酒能软化血管吗, 每晚一小杯白酒活血行不]
      silent: [红酒能喝吗]

  - id: diet.carb_counting
    title: 怎么算碳水
    when: 提到 算碳水话题
    act: Explanation
    then:
      verdict: 碳水克数 = 食物重量 × 每 100 克的碳水含量 ÷ 100。比如熟米饭每 100 克约 26 克，吃 150 克就是 39 克。
      next_step: 主食、薯类、水果和奶都要算，包装食品看营养成分表；告诉我“200 克苹果有多少碳水”，我可以帮您算。
    source: food-tables
    examples:
      fires: [碳水怎么算, 不会算碳水化合物]
      silent: [苹果能吃吗]

  - id: diet.labels
    title: 看食品标签
    when: 提到 看标签话题
    act: Advice
    then:
      verdict: 先看配料表：越靠前含量越多，白砂糖、果葡糖浆、麦芽糊精排在前面的少买。再看营养成分表里的碳水化合物、脂肪和钠。
      next_step: 留意标的是每 100 克还是每份；“无蔗糖”不等于不升糖。
    source: general-medicine
    examples:
      fires: [配料表该怎么看, 咋看营养成分表]
      silent: [苹果能吃吗]

  - id: diet.breakfast
    title: 早餐怎么吃
    when: 提到 早餐话题
    unless: [问到 药物, 提到 低血糖]
    act: Advice
    then:
      verdict: 早餐可以这样配：一个鸡蛋，一杯纯牛奶或无糖豆浆，一份粗粮主食（半根玉米、一片全麦面包或 30～50 克燕麦），再加点黄瓜或西红柿。
      next_step: 白粥配馒头、油条升糖快，少这样吃。
    source: diet-2023
    examples:
      fires: [早饭吃点啥合适, 早餐咋搭配]
      silent: [早上吃什么药]

  - id: diet.main_meal
    title: 午餐和晚餐怎么吃
    when: 提到 正餐话题
    unless: [问到 药物, 提到 低血糖、加餐话题]
    act: Advice
    then:
      verdict: 午饭、晚饭都按这个配：一拳头杂粮饭，一掌心鱼、瘦肉或豆腐，两拳头蔬菜。
      next_step: 先吃菜再吃饭，七八分饱；晚饭别太晚，也别省掉主食。
    source: diet-2023
    examples:
      fires: [晚饭吃啥好, 中午该怎么吃]
      silent: [晚上吃什么药]

  - id: diet.menu
    title: 一天的食谱
    when: 提到 食谱话题
    unless: 提到 早餐话题、正餐话题、报了一餐
    act: Advice
    then:
      verdict: 一天可以这样吃：早餐鸡蛋、牛奶加半根玉米；午餐一小碗杂粮饭、清蒸鱼和一大盘青菜；晚餐一小碗荞麦面、豆腐和拌菜；两餐之间半个苹果。
      next_step: 同类食物可以互换，份量按身高、体重和活动量增减。
    source: diet-2023
    examples:
      fires: [给我个一天的食谱, 一日三餐怎么安排]
      silent: [苹果能吃吗]

  - id: diet.snack
    title: 加餐和饿了吃什么
    when: 提到 加餐话题
    unless: [提到 低血糖, 问到 食物]
    overrides: symptom.watch
    act: Advice
    then:
      verdict: 加餐可以选黄瓜、西红柿、一杯纯牛奶或无糖酸奶、一个鸡蛋或一小把坚果，放在两餐之间，份量从正餐里匀出来。
      next_step: 饿的同时心慌、手抖、出汗，先测血糖，排除低血糖。
    source: diet-2023
    examples:
      fires: [下午饿了吃点啥, 加餐吃什么好]
      silent: [苹果能吃吗]

  - id: diet.snack.allergy
    title: 有食物过敏时的加餐
    when: [提到 加餐话题, 有 食物过敏]
    unless: [提到 低血糖, 问到 食物]
    then:
      caution: 您过敏的那几样不能吃，从其余的里面选，买包装食品先看配料表。
    source: general-medicine
    examples:
      fires: [[我对花生过敏, 加餐吃什么好]]
      silent: [加餐吃什么好]

  - id: diet.eating_out
    title: 在外面吃饭
    when: 提到 外出就餐话题
    unless: 问到 酒、药物、涮煮
    act: Advice
    then:
      verdict: 在外面吃，多点清蒸、白灼、凉拌的菜，避开糖醋、油炸和勾芡的；先吃菜，米饭只吃一小碗，饮料换成茶或白水。
      next_step: 药和平时一样带上，餐前用的药等饭菜上桌再按时间用，餐后测一次血糖。
    source: diet-2023
    examples:
      fires: [下馆子该咋点菜, 天天吃外卖要注意啥]
      silent: [苹果能吃吗]

  - id: diet.no_staple
    title: 不吃主食或生酮饮食
    when: 提到 不吃主食话题
    unless: 提到 低血糖 且 并非 问 提问
    overrides: [food.ask.*, food.meal.*, diet.with.special]
    act: AdviceNot
    then:
      verdict: 不建议不吃主食。血糖也许一时好看，但容易出现酮症和营养不良，用胰岛素或促泌药的还会低血糖，吃列净类药的可能酮症酸中毒。
      next_step: 每餐留一个拳头大的主食，一半换成粗粮；想再减，先和医生商量。
    source: [cds-2024, general-medicine]
    examples:
      fires: [晚上不吃主食行吗, 生酮饮食适合我吗]
      silent: [主食吃多少]

  - id: diet.order
    title: 吃饭的顺序和快慢
    when: 提到 进餐顺序话题
    unless: 提到 药物
    overrides: food.ask.*
    act: Advice
    then:
      verdict: 先吃蔬菜，再吃肉、蛋、豆腐，最后吃主食，餐后血糖会升得慢一些。
      next_step: 细嚼慢咽，一顿吃 20 分钟左右；总量还是要控制。
    source: diet-2023
    examples:
      fires: [吃饭顺序有讲究吗, 先吃菜还是先吃饭]
      silent: [先吃药还是先吃饭]

  - id: diet.meal_count
    title: 一天几顿、吃几分饱
    when: 提到 餐次话题
    unless: 问到 药物
    act: Advice
    then:
      verdict: 一天三顿，定时定量，每顿七八分饱。
      next_step: 餐后血糖高或两餐之间容易饿，可以从正餐匀出一点做加餐，全天总量不变。
    source: diet-2023
    examples:
      fires: [少食多餐好不好, 每顿吃几分饱]
      silent: [这药一天吃几次]

  - id: diet.gi
    title: 升糖指数和血糖负荷
    when: [提到 血糖负荷话题, 问 提问]
    unless: [提到 主食、水果、蔬菜、零食、饮品、蛋白类食物、菜肴、果干、坚果, 提到 问某物升糖指数 且 已知 生词]
    overrides: diet.what_to_eat
    act: Explanation
    then:
      verdict: 升糖指数（GI）看升糖快慢：低于 55 算低，高于 70 算高。血糖负荷（GL）再算上吃的量：GI × 这份食物的碳水克数 ÷ 100，10 以下算低，20 以上算高。
      next_step: 燕麦、杂豆、绿叶菜、牛奶、苹果和柚子都是低 GI 的，但吃多了照样升糖。
    source: ws-601
    examples:
      fires: [升糖指数是啥意思, 低GI食物有哪些]
      silent: [西瓜的升糖指数是多少]

  - id: diet.exchange
    title: 食物交换份
    when: 提到 交换份话题
    overrides: food.ask.*
    act: Explanation
    then:
      verdict: 一个交换份是 90 千卡：生的米面 25 克、蔬菜 500 克、水果 200 克、大豆 25 克、牛奶 160 克、肉或蛋 50 克、坚果 15 克、油 10 克，各算一份。
      next_step: 同类的可以互换；全天热量除以 90，就是一天的份数。
    source: ws-601
    examples:
      fires: [食物交换份怎么算, 一个交换份是多少]
      silent: [苹果能吃吗]

  - id: diet.nutrients
    title: 营养素各占多少
    when: 提到 营养比例话题
    unless: 有 问到具体食物
    act: Advice
    then:
      verdict: 全天热量里，碳水占 45%～60%，蛋白质 15%～20%，脂肪 20%～30%；膳食纤维每天 25～36 克，主要靠蔬菜、全谷物和豆类。
      next_step: 有肾病的蛋白质要另算，请医生或营养师定。
    source: cds-2024
    examples:
      fires: [碳水一天该占多少, 每天要吃多少蛋白质]
      silent: [苹果含多少碳水]

  - id: diet.vegetarian
    title: 吃素
    when: 提到 素食话题
    act: Advice
    then:
      verdict: 不必为了血糖吃素，素食里主食和油多了照样升糖。
      next_step: 本来就吃素的，每天用豆制品、蛋奶补足蛋白质，并留意维生素 B12。
    source: general-medicine
    examples:
      fires: [吃素对血糖好吗, 长期素食行不行]
      silent: [苹果能吃吗]

  - id: diet.cooking
    title: 菜怎么做
    when: 提到 烹调话题
    unless: 有 问到具体食物
    act: Advice
    then:
      verdict: 多用蒸、煮、炖、凉拌和快炒，少油炸、红烧、糖醋和勾芡。
      next_step: 每人每天油不超过 25 克、盐不超过 5 克；米面别煮得太烂。
    source: [diet-2023, cds-2024]
    examples:
      fires: [给糖尿病人做饭要注意啥, 炒菜能放糖吗]
      silent: [苹果能吃吗]

  - id: diet.festival
    title: 过节怎么吃
    when: 提到 过节饮食话题
    overrides: diet.what_to_eat
    act: Advice
    then:
      verdict: 过节也照平时的钟点吃饭、用药。每样菜尝一点，先吃蔬菜；年糕、汤圆、饺子都算主食，吃了就减米饭。
      next_step: 不喝甜饮料，尽量不喝酒，饭后走一走，多测几次血糖。
    source: diet-2023
    examples:
      fires: [过年咋吃血糖才稳, 年夜饭吃什么好]
      silent: [苹果能吃吗]

  - id: diet.why_control
    title: 为什么一直要控制饮食
    when: [提到 饮食控制的必要]
    overrides: [diet.what_to_eat, diet.avoid, drug.may]
    act: Explanation
    then:
      verdict: 饮食要长期管着，用了药、血糖达标了也一样：吃多少直接决定餐后血糖，药量是按平时的饭量定的，一放开就会反弹。
      next_step: 不必挨饿或样样忌口，三餐定时、主食定量、不喝甜饮料就抓住了大头。
    source: diet-2023
    examples:
      fires: [血糖正常了还用忌口吗, 打了胰岛素是不是就能随便吃了]
      silent: [有什么要忌口的]

  - id: diet.drinks
    title: 喝什么好
    when: 提到 喝什么好
    unless: [提到 低血糖, 问到 食物、症状]
    act: Advice
    then:
      verdict: "{{ 饮品.优选 }}。"
    source: diet-2023
    examples:
      fires: [血糖高喝什么好]
      silent: [喝什么茶好]

  - id: diet.high_sugar
    title: 哪些食物升糖快
    when: 提到 含糖高的食物
    unless: 提到 低血糖
    overrides: diet.what_to_eat
    act: Explanation
    then:
      verdict: 含糖最多的是甜饮料、糖果、糕点、蜂蜜、蜜饯和果干；白粥、白馒头、糯米食品不甜，升糖也快。
      next_step: 前一类尽量不吃，后一类减量，一半换成粗粮。
    source: diet-2023
    examples:
      fires: [啥东西含糖高]
      silent: [苹果含糖高吗]

  - id: diet.meal_times
    title: 几点吃饭
    when: 提到 饭点话题
    unless: 问到 药物
    act: Advice
    then:
      verdict: 三餐每天固定钟点，间隔 4～6 小时，比如早上 7 点、中午 12 点、晚上 6 点；晚饭离睡觉 3 小时左右。
    source: general-medicine
    examples:
      fires: [晚饭几点吃合适]
      silent: [晚饭吃啥好]

  - id: diet.gift
    title: 给糖尿病人带什么
    when: 提到 送礼话题
    unless: 问到 食物、药物
    act: Advice
    then:
      verdict: 可以送纯牛奶、原味坚果、茶叶、杂粮，或苹果、草莓这类水果；别送糕点、蜂蜜、酒和号称降糖的保健品。
    source: general-medicine
    examples:
      fires: [看望糖尿病人送什么好]
      silent: [平时吃什么好]
