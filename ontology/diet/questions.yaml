# What people ask about a food, how it was made, and what an unlisted name suggests.
concepts:
  某一顿: {is: 情形}

  没收录的食物: {is: 话题}
  某种糕点: {is: 没收录的食物, 食性: 多半是米面加糖或油做的点心，升糖快, 份量: 先只尝一小块，并减掉相应的主食, source: general-medicine}
  某种面点: {is: 没收录的食物, 食性: 多半是米面做的，主要是淀粉, 份量: 按主食算，一餐不超过一个拳头大, source: general-medicine}
  某种粥: {is: 没收录的食物, 食性: 多半是煮烂的淀粉，升糖快, 份量: 不加糖，一次小半碗，算作主食, source: general-medicine}
  某种汁: {is: 没收录的食物, 食性: 多半含糖又少纤维，吸收快, 份量: 最好不喝，要喝不超过小半杯, source: general-medicine}
  某种甜食: {is: 没收录的食物, 食性: 多半含糖很高, 份量: 最好不吃，要吃只尝一口, source: general-medicine}
  某种肉食: {is: 没收录的食物, 食性: 多半是鱼肉一类，对血糖影响小, 份量: 做熟、少油少糖，一次一个掌心大, source: general-medicine}

  # Unlisted dishes named by their ingredients, which then carry the tag 入菜.
  入菜: {is: 成一道菜}
  组合菜: {is: 话题}
  某种炒菜: {is: 组合菜, 宜忌: 可以吃, 份量: 一餐一小盘, 吃法: 少放油盐，不加糖、不勾芡, source: general-medicine}
  某种炖汤: {is: 组合菜, 宜忌: 可以喝, 份量: 一次一小碗, 吃法: 不加糖，少放盐，有浮油就撇掉, source: general-medicine}
  某种花色粥: {is: 组合菜, 宜忌: 要少喝, 份量: 一次小半碗，算作主食, 吃法: 粥升糖快，不加糖、别熬烂，先吃菜和蛋再喝, source: general-medicine}
  某种甜汤: {is: 组合菜, 宜忌: 不加糖的可以少量喝, 份量: 一次一小碗, 吃法: 别放冰糖和蜂蜜，外面卖的多数很甜, source: general-medicine}

  睡前吃: {is: 情形}

  食物过敏: {is: 过敏}
  海鲜过敏: {is: 食物过敏, 过敏原: 水产, source: general-medicine}
  蛋类过敏: {is: 食物过敏, 过敏原: 蛋类, source: general-medicine}
  奶类过敏: {is: 食物过敏, 过敏原: 奶类, source: general-medicine}
  花生或坚果过敏: {is: 食物过敏, 过敏原: [坚果, 花生酱], source: general-medicine}
