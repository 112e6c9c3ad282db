# When and how often to exercise.
concepts:
  空腹运动: {is: 运动话题}
  晚间运动: {is: 运动话题}
  没空运动: {is: 运动话题}
  运动间隔: {is: 运动话题}
  周末集中运动: {is: 运动话题}
  餐餐运动: {is: 运动话题}
  饭后马上动: {is: 话题, named: false}
  零碎运动: {is: 话题, named: false}
  力量频率: {is: 话题, named: false}
  中断运动: {is: 话题, named: false}
  早练晚练: {is: 话题, named: false}
  每周练几天: {is: 话题, named: false}
