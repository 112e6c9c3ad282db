# What a menu is made of, and what people ask of one. The dishes are in menu-dishes.csv.
settings:
  dislike: 不吃

concepts:
  # A day takes the next dish of each class, in the order of the file.
  菜式: {is: 话题, role: thing, named: false}
  谷薯菜式: {is: 菜式}
  早餐主食: {is: 谷薯菜式}
  午餐主食: {is: 谷薯菜式}
  晚餐主食: {is: 谷薯菜式}
  加餐主食: {is: 谷薯菜式}
  低蛋白主食: {is: 谷薯菜式}
  主菜菜式: {is: 菜式}
  午餐主菜: {is: 主菜菜式}
  晚餐主菜: {is: 主菜菜式}
  素菜菜式: {is: 菜式}
  早餐小菜: {is: 素菜菜式}
  午餐素菜: {is: 素菜菜式}
  晚餐素菜: {is: 素菜菜式}
  早餐蛋豆: {is: 菜式}
  奶豆饮: {is: 菜式}
  加餐水果: {is: 菜式}
  加餐坚果: {is: 菜式}

  # The places of a day, in the order of serving. The table 哪些菜位要上 says who gets which.
  菜位: {is: 话题, role: thing, named: false, 错开几道: 0, source: kgbot}
  早餐的主食: {is: 菜位, 所在的餐: 菜单早餐, 上哪类菜: 早餐主食, source: kgbot}
  早餐的蛋: {is: 菜位, 所在的餐: 菜单早餐, 上哪类菜: 早餐蛋豆, 约合千卡: 70, source: kgbot}
  早餐的奶: {is: 菜位, 所在的餐: 菜单早餐, 上哪类菜: 奶豆饮, 约合千卡: 135, source: kgbot}
  早餐的菜: {is: 菜位, 所在的餐: 菜单早餐, 上哪类菜: 早餐小菜, 约合千卡: 35, source: kgbot}
  上午的主食: {is: 菜位, 所在的餐: 上午加餐, 上哪类菜: 加餐主食, 错开几道: 1, source: kgbot}
  上午的奶: {is: 菜位, 所在的餐: 上午加餐, 上哪类菜: 奶豆饮, 错开几道: 1, 约合千卡: 135, source: kgbot}
  午餐的主食: {is: 菜位, 所在的餐: 菜单午餐, 上哪类菜: 午餐主食, source: kgbot}
  午餐的粉: {is: 菜位, 所在的餐: 菜单午餐, 上哪类菜: 低蛋白主食, 约合千卡: 70, source: kgbot}
  午餐的主菜: {is: 菜位, 所在的餐: 菜单午餐, 上哪类菜: 午餐主菜, source: kgbot}
  午餐的菜: {is: 菜位, 所在的餐: 菜单午餐, 上哪类菜: 午餐素菜, 约合千卡: 85, source: kgbot}
  下午的水果: {is: 菜位, 所在的餐: 下午加餐, 上哪类菜: 加餐水果, 约合千卡: 70, source: kgbot}
  下午的坚果: {is: 菜位, 所在的餐: 下午加餐, 上哪类菜: 加餐坚果, 约合千卡: 90, source: kgbot}
  晚餐的主食: {is: 菜位, 所在的餐: 菜单晚餐, 上哪类菜: 晚餐主食, 错开几道: 1, source: kgbot}
  晚餐的粉: {is: 菜位, 所在的餐: 菜单晚餐, 上哪类菜: 低蛋白主食, 错开几道: 1, 约合千卡: 70, source: kgbot}
  晚餐的主菜: {is: 菜位, 所在的餐: 菜单晚餐, 上哪类菜: 晚餐主菜, source: kgbot}
  晚餐的菜: {is: 菜位, 所在的餐: 菜单晚餐, 上哪类菜: 晚餐素菜, 约合千卡: 85, source: kgbot}
  睡前的主食: {is: 菜位, 所在的餐: 睡前加餐, 上哪类菜: 加餐主食, 错开几道: 2, source: kgbot}
  睡前的奶: {is: 菜位, 所在的餐: 睡前加餐, 上哪类菜: 奶豆饮, 约合千卡: 135, source: kgbot}

  # Each request and each swap is remembered by itself, since the menu follows from all of them.
  点食谱: {is: 情形, lasts: 6小时, counted: true}
  求食谱: {is: 点食谱}
  要整周: {is: 点食谱}
  要整天: {is: 点食谱}
  菜单的餐: {is: 点食谱}
  菜单早餐: {is: 菜单的餐, 菜单上叫: 早餐, source: kgbot}
  上午加餐: {is: [菜单的餐, 菜单加餐], 菜单上叫: 上午加餐, source: kgbot}
  菜单午餐: {is: 菜单的餐, 菜单上叫: 午餐, source: kgbot}
  下午加餐: {is: [菜单的餐, 菜单加餐], 菜单上叫: 下午加餐, source: kgbot}
  菜单晚餐: {is: 菜单的餐, 菜单上叫: 晚餐, source: kgbot}
  睡前加餐: {is: [菜单的餐, 菜单加餐], 菜单上叫: 睡前加餐, source: kgbot}
  菜单加餐: {is: 点食谱}
  菜单的天: {is: 点食谱}
  菜单周一: {is: 菜单的天, 菜单上叫: 周一, 第几天: 0, source: kgbot}
  菜单周二: {is: 菜单的天, 菜单上叫: 周二, 第几天: 1, source: kgbot}
  菜单周三: {is: 菜单的天, 菜单上叫: 周三, 第几天: 2, source: kgbot}
  菜单周四: {is: 菜单的天, 菜单上叫: 周四, 第几天: 3, source: kgbot}
  菜单周五: {is: 菜单的天, 菜单上叫: 周五, 第几天: 4, source: kgbot}
  菜单周六: {is: 菜单的天, 菜单上叫: 周六, 第几天: 5, source: kgbot}
  菜单周日: {is: 菜单的天, 菜单上叫: 周日, 第几天: 6, source: kgbot}
  换菜: {is: 情形, lasts: 6小时, counted: true}
  换主食: {is: 换菜, 上哪类菜: 谷薯菜式, source: kgbot}
  换主菜: {is: 换菜, 上哪类菜: 主菜菜式, source: kgbot}
  换素菜: {is: 换菜, 上哪类菜: 素菜菜式, source: kgbot}
  换水果: {is: 换菜, 上哪类菜: 加餐水果, source: kgbot}
  全都换: {is: 换菜, 上哪类菜: 菜式, source: kgbot}
  明说要食谱: {is: 情形}
  问一天吃什么: {is: 情形}
  问每天的量: {is: 情形}
  问碳水的量: {is: 问每天的量}

  就餐场合: {is: 情形, lasts: 12小时, counted: true}
  在家吃: {is: 就餐场合}
  在外吃: {is: 就餐场合}
  吃食堂: {is: 在外吃}
  点外卖: {is: 在外吃}
  路上吃: {is: 在外吃}

  不吃: {is: 情形, lasts: 30天, counted: true, describes: 食物}
  饮食讲究: {is: 身份, lasts: 长期}
  素食: {is: 饮食讲究}
  纯素食: {is: 素食}
  斋食: {is: 素食}
  清真饮食: {is: 饮食讲究}
  牙口不好: {is: 饮食讲究}
  乳糖不耐受: {is: 饮食讲究}
  忌麸质: {is: 饮食讲究}

  孕前体重:
    is: 个人数据
    named: true
    lasts: 280天
    units:
      - {unit: kg, from: 30, to: 200, bare: false}
      - {unit: 斤, from: 85, to: 400, factor: 0.5}
      - {unit: kg, from: 30, to: 84}

  # Groups of foods that people refuse by one word.
  忌口的一类: {is: 话题, role: thing, named: false}
  牛羊肉类: {is: 忌口的一类, 还含: [牛肉, 羊肉], source: kgbot}
  红肉类: {is: 忌口的一类, 还含: [猪肉, 牛肉, 羊肉], source: kgbot}
  荤腥类: {is: 忌口的一类, 还含: [肉类, 水产], source: kgbot}
