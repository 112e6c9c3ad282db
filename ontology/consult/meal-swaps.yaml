# What may be eaten in place of a food, or beside it. A reply names the first few that suit the person.
concepts:
  改餐办法: {is: 话题, role: thing, named: false}
  不必换的办法: {is: 改餐办法}

  换早点的办法: {is: 改餐办法}
  换早点用全麦面包: {is: 换早点的办法, 吃这些: 全麦面包 1～2 片, 用到: [全麦面包, 小麦], source: general-medicine}
  换早点用燕麦片: {is: 换早点的办法, 吃这些: 纯燕麦片 30～40 克（别煮烂）, 用到: [燕麦片, 燕麦], source: general-medicine}
  换早点用玉米: {is: 换早点的办法, 吃这些: 玉米半根到一根, 用到: [玉米], source: general-medicine}
  换早点用馒头: {is: 换早点的办法, 吃这些: 小馒头一个, 用到: [馒头, 小麦], source: general-medicine}
  换早点用米饭: {is: 换早点的办法, 吃这些: 米饭小半碗, 用到: [米饭], source: general-medicine}

  换饭的办法: {is: 改餐办法}
  换饭用杂粮饭: {is: 换饭的办法, 吃这些: 杂粮饭一小碗, 用到: [杂粮饭], source: general-medicine}
  换饭用荞麦面: {is: 换饭的办法, 吃这些: 荞麦面一小碗（别煮烂）, 用到: [荞麦面, 荞麦, 小麦], source: general-medicine}
  换饭用玉米: {is: 换饭的办法, 吃这些: 玉米一根, 用到: [玉米], source: general-medicine}
  换饭用米饭: {is: 换饭的办法, 吃这些: 米饭大半小碗, 用到: [米饭], source: general-medicine}
  换饭用馒头: {is: 换饭的办法, 吃这些: 小馒头一个, 用到: [馒头, 小麦], source: general-medicine}

  换饮料的办法: {is: 改餐办法}
  换饮料用白开水: {is: 换饮料的办法, 吃这些: 白开水, 用到: [白开水], source: general-medicine}
  换饮料用牛奶: {is: 换饮料的办法, 吃这些: 纯牛奶一杯, 用到: [牛奶], source: general-medicine}
  换饮料用豆浆: {is: 换饮料的办法, 吃这些: 无糖豆浆一杯, 用到: [豆浆], source: general-medicine}

  换零嘴的办法: {is: 改餐办法}
  换零嘴用核桃: {is: 换零嘴的办法, 吃这些: 原味核桃两个, 用到: [核桃], source: general-medicine}
  换零嘴用酸奶: {is: 换零嘴的办法, 吃这些: 无糖酸奶一小杯, 用到: [酸奶], source: general-medicine}
  换零嘴用黄瓜: {is: 换零嘴的办法, 吃这些: 黄瓜一根, 用到: [黄瓜], source: general-medicine}
  换零嘴用苹果: {is: 换零嘴的办法, 吃这些: 苹果半个, 用到: [苹果], source: general-medicine}

  换果子的办法: {is: 改餐办法}
  换果子用苹果: {is: 换果子的办法, 吃这些: 苹果半个, 用到: [苹果], source: general-medicine}
  换果子用草莓: {is: 换果子的办法, 吃这些: 草莓七八颗, 用到: [草莓], source: general-medicine}
  换果子用梨: {is: 换果子的办法, 吃这些: 梨半个, 用到: [梨], source: general-medicine}
  换果子用黄瓜: {is: 换果子的办法, 吃这些: 黄瓜一根, 用到: [黄瓜], source: general-medicine}

  换荤菜的办法: {is: 改餐办法}
  换荤菜用鲈鱼: {is: 换荤菜的办法, 吃这些: 清蒸鱼, 用到: [鲈鱼], source: general-medicine}
  换荤菜用鸡肉: {is: 换荤菜的办法, 吃这些: 白切鸡, 用到: [鸡肉], source: general-medicine}
  换荤菜用豆腐: {is: 换荤菜的办法, 吃这些: 炖豆腐, 用到: [豆腐], source: general-medicine}
  换荤菜用鸡蛋: {is: 换荤菜的办法, 吃这些: 鸡蛋羹, 用到: [鸡蛋], source: general-medicine}

  添早点的办法: {is: 改餐办法}
  添早点用鸡蛋: {is: 添早点的办法, 吃这些: 鸡蛋一个, 用到: [鸡蛋], source: general-medicine}
  添早点用牛奶: {is: 添早点的办法, 吃这些: 纯牛奶一杯, 用到: [牛奶], source: general-medicine}
  添早点用豆浆: {is: 添早点的办法, 吃这些: 无糖豆浆一杯, 用到: [豆浆], source: general-medicine}
  添早点用豆腐干: {is: 添早点的办法, 吃这些: 豆腐干两块, 用到: [豆腐干, 豆腐], source: general-medicine}

  添荤菜的办法: {is: 改餐办法}
  添荤菜用鲈鱼: {is: 添荤菜的办法, 吃这些: 掌心大的一块鱼, 用到: [鲈鱼], source: general-medicine}
  添荤菜用鸡肉: {is: 添荤菜的办法, 吃这些: 掌心大的一块鸡肉, 用到: [鸡肉], source: general-medicine}
  添荤菜用豆腐: {is: 添荤菜的办法, 吃这些: 豆腐小半盘, 用到: [豆腐], source: general-medicine}
  添荤菜用鸡蛋: {is: 添荤菜的办法, 吃这些: 鸡蛋一个, 用到: [鸡蛋], source: general-medicine}

  添素菜的办法: {is: 改餐办法}
  添素菜用黄瓜: {is: 添素菜的办法, 吃这些: 黄瓜, 用到: [黄瓜], source: general-medicine}
  添素菜用生菜: {is: 添素菜的办法, 吃这些: 生菜, 用到: [生菜], source: general-medicine}
  添素菜用白菜: {is: 添素菜的办法, 吃这些: 白菜, 用到: [白菜], source: general-medicine}
  添素菜用冬瓜: {is: 添素菜的办法, 吃这些: 冬瓜, 用到: [冬瓜], source: general-medicine}
