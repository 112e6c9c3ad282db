# How a food was made, and its kind or ripeness, can matter more than its name.
rules:
  - id: food.made.sugar_free_starch
    title: 无糖的点心和主食仍是淀粉
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 无糖款, 食物 属于 主食、饼干、糕点、膨化食品]
    act: AdviceNot
    then:
      verdict: 无糖的{{ 食物.叫法 }}也不能放开吃。
      reason: “无糖”只是不加蔗糖，里面的淀粉照样升糖，热量也不低。
      next_step: "{{ 食物.份量 }}；买前看看营养成分表里的碳水化合物。"
    source: diet-2023
    examples:
      fires: [{turns: 木糖醇月饼能多吃点不, says: 淀粉}, 无糖的芝麻糊可以喝吗]
      silent: [月饼能吃吗]

  - id: food.made.sugar_free
    title: 不加糖的饮料、酸奶和糖果
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 无糖款, 食物 属于 含糖饮料、酸奶、糖果、甜品, 食物 不属于 奶茶]
    act: Advice
    then:
      verdict: 无糖的{{ 食物.叫法 }}比加糖的好得多，可以适量选，一次一小份。
      next_step: 看一下营养成分表，碳水化合物越低越好；别因为“无糖”就不限量。
    source: diet-2023
    examples:
      fires: [无糖可乐能喝吗, 无糖酸奶行不行]
      silent: [可乐能喝吗, 无糖橙汁能喝吗]

  - id: food.made.juice
    title: 水果榨汁
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 榨成汁, 食物 属于 水果、薯类, 食物 不属于 柠檬]
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}不建议榨汁喝。"
      reason: 榨汁丢了膳食纤维，又容易喝多，不加糖也升糖快。
      next_step: 直接吃更好，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [石榴汁能喝吗, 苹果榨汁喝行不]
      silent: [石榴能吃吗]

  - id: food.made.porridge
    title: 熬成粥或打成糊
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 熬成粥, 食物 不属于 粥类、冲调糊, 未知 食物.只是配料]
    act: Advice
    then:
      verdict: 用{{ 食物.叫法 }}做的粥、糊要少喝，一次一小碗，算作主食。
      reason: 淀粉煮得越烂、磨得越细，升糖越快。
      next_step: 不加糖，别熬太久，先吃鸡蛋和蔬菜再喝。
    source: diet-2023
    examples:
      fires: [山药粥能喝吗, 山药打成糊喝可以吗]
      silent: [山药能吃吗]

  - id: food.made.fried
    title: 油炸的做法
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 过油, 食物.档次 < 4]
    act: AdviceNot
    then:
      verdict: 油炸的{{ 食物.叫法 }}要少吃，偶尔尝几口就好。
      reason: 炸过以后热量大增，裹的面糊也是淀粉，餐后血糖会高得久。
      next_step: 换成蒸、煮或炖，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [炸带鱼能吃吗, 油炸花生米可以吃不]
      silent: [带鱼能吃吗]

  - id: food.made.sweetened
    title: 糖醋、拔丝等加糖的做法
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 加糖做, 食物.档次 < 4]
    act: AdviceNot
    then:
      verdict: 加糖做的{{ 食物.叫法 }}要尽量少吃，最多尝一两口。
      reason: 这类做法放糖很多，升糖快。
      next_step: 换成不放糖的做法，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [拔丝山药能吃吗, 糖拌西红柿行不行]
      silent: [山药能吃吗]

  - id: food.made.broth
    title: 肉和鱼炖的汤
    for: {食物: 问到的 食物}
    when: [问 能否、多少、有无影响、有无效果、含量, 食物 是 炖成汤, 食物 属于 肉类、水产, 未知 食物.只是配料]
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}炖的汤可以喝一小碗，不怎么升糖。"
      next_step: 撇掉浮油、少放盐；汤里嘌呤多，尿酸高的只吃肉不喝汤。
    source: [diet-2023, gout-diet-2024]
    examples:
      fires: [鸽子汤能喝吗, 甲鱼汤可以喝不]
      silent: [鸽子能吃吗]

cards:
  - id: diet.cooking
    question: 给糖尿病人做菜要注意什么
    wordings: [给糖尿病人做饭要注意啥, 炒菜能放糖吗, 糖尿病患者适合哪些烹调方法, 菜怎么做不升血糖,
      血糖高的人烧菜有什么讲究, 蒸煮和煎炒哪种做法好, 糖友做菜油盐放多少, 烹饪方式对血糖有影响吗, 家里有糖友，饭菜怎么烧,
      红烧的做法行不行]
    not: [南瓜怎么做, 要不要单独做饭]
    say: 多用蒸、煮、炖、凉拌和快炒，少油炸、红烧、糖醋和勾芡。每人每天油不超过 25 克、盐不超过 5 克；米面别煮得太烂。
    act: Advice
    source: [diet-2023, cds-2024]

  - id: diet.daily.ripeness
    question: 水果生一点好还是熟透了好
    about: [水果]
    wordings: [香蕉熟透了还能吃不, 水果越熟糖越多吗, 糖尿病患者吃青一点的香蕉好吗, 长黑点的香蕉升糖快不快,
      猕猴桃放软了对血糖影响大吗, 桃子挑硬的还是软的, 血糖高买水果选生的还是熟的, 没熟透的水果含糖少吧, 水果的成熟度影响血糖吗,
      糖友能吃熟过头的水果吗, 发青的芒果是不是好些, 水果放久了升糖更快吗]
    not: [香蕉能吃吗, 水果煮熟了糖会少吗]
    say: 同一种水果，熟得越透升糖越快，选刚熟、偏硬的更好。份量仍要控制，每天 200 克以内，香蕉一次半根，放在两餐之间吃。
    act: Advice
    source: general-medicine

  - id: diet.daily.thickening
    question: 勾芡的菜能吃吗
    wordings: [勾芡的菜要紧吗, 糖尿病患者做菜可以勾芡吗, 芡汁会升血糖吗, 挂糊的菜能不能吃, 炒菜放水淀粉行不行,
      血糖高吃饭店里黏糊糊的菜, 勾了芡的汤羹好不好, 为什么糖友不能勾芡, 腌肉上浆有影响吗, 勾芡 血糖, 打卤的浓芡能吃吗,
      收汁用了生粉有事吗]
    not: [淀粉能吃吗, 红烧肉能吃吗]
    say: 勾芡、挂糊的菜要少吃：芡就是淀粉，升糖快，还裹着油和盐。改成清炒、清蒸或凉拌；在外面吃就沥掉芡汁，少吃两口主食。
    act: Advice
    source: general-medicine

  - id: diet.daily.chestnut
    question: 栗子、莲子能当坚果吃吗
    about: [板栗、糖炒栗子、莲子、白果]
    wordings: [板栗算坚果吧, 栗子是坚果还是主食, 莲子属于坚果吗, 糖尿病患者能把栗子当坚果加餐吗, 白果和核桃是一类吗,
      栗子跟花生一样当零嘴行不, 板栗为什么要算主食, 血糖高拿栗子代替坚果, 糖炒栗子也是坚果吧, 莲子算不算淀粉类,
      栗子和别的坚果有什么不同, 糖友每天的坚果换成板栗]
    not: [板栗能吃吗, 吃什么坚果好, 糖尿病可以食用板栗吗]
    say: 栗子、莲子、白果淀粉多，要当主食算，不能像坚果那样吃，不加糖也升糖。一次五六颗，吃了就减几口米饭。
    act: Advice
    source: general-medicine

  - id: diet.daily.waxy_corn
    question: 糯玉米和甜玉米选哪种
    about: [玉米、糯玉米]
    wordings: [玉米买糯的还是甜的, 甜玉米和糯玉米哪个升糖快, 糖尿病患者适合吃哪种玉米, 黏玉米不甜，是不是更好,
      水果玉米那么甜，糖更多吧, 血糖高选什么品种的玉米, 粘苞米和甜苞米有啥区别, 玉米挑黏的好还是脆的好, 糖友吃糯玉米还是普通玉米,
      哪种玉米碳水少, 老玉米和甜玉米比哪个好, 玉米 糯 甜 血糖]
    not: [玉米能吃吗, 玉米和红薯哪个好]
    say: 糯玉米淀粉多、升糖快；甜玉米虽甜，水分多，碳水反而少些。哪种都要算主食，一次半根到一根，吃了就减米饭。
    act: Advice
    source: general-medicine

  - id: diet.daily.raw_veg
    question: 蔬菜生吃好还是做熟好
    wordings: [菜焯水还是生吃好, 蔬菜生着吃对血糖更好吗, 糖尿病患者吃凉拌菜好还是炒菜好, 青菜是不是只能水煮,
      血糖高的人蔬菜要做熟吗, 菜炒着吃和生吃有区别吗, 蔬菜煮烂了升糖吗, 糖友必须吃水煮菜吗, 生菜生吃还是烫一下,
      蔬菜生的熟的哪个有营养, 绿叶菜要不要先焯水, 天天生吃蔬菜行吗]
    not: [吃什么蔬菜好, 黄瓜能吃吗]
    say: 生吃、焯水、快炒都可以，关键是少油少盐、别煮太烂，每天吃够 500 克。豆角要做熟，菠菜先焯水；肠胃弱的吃熟的。
    act: Advice
    source: general-medicine

  - id: diet.daily.roasted
    question: 红薯烤着吃还是蒸煮着吃
    about: [红薯、紫薯、烤红薯]
    wordings: [红薯烤的和煮的一样吗, 地瓜蒸着吃好还是烤着吃好, 糖尿病患者吃红薯用哪种做法, 烤红薯比蒸红薯升糖快吗,
      紫薯水煮还是进烤箱, 血糖高红薯怎么做升糖慢, 为什么烤地瓜更甜, 空气炸锅烤的红薯和蒸的有区别吗, 糖友吃番薯蒸的好还是烤的好,
      山芋煮和烤哪个糖多, 红薯 蒸 烤 血糖, 煮红薯是不是比烤的强]
    not: [红薯能吃吗, 红薯和玉米哪个好]
    say: 蒸、煮的更好：烤过以后水分少，淀粉变成的糖多，升糖更快。一次一个拳头大，算作主食，吃了就减米饭。
    act: Advice
    source: general-medicine
