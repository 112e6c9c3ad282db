# How a food was made, and its kind or ripeness, can matter more than its name.
concepts:
  水果生熟: {is: 话题, named: false}
  酸水果: {is: 话题, named: false}
  勾芡话题: {is: 话题, named: false}
  栗子当坚果: {is: 话题, named: false}
  玉米品种: {is: 话题, named: false}
  蔬菜生熟: {is: 话题, named: false}
  去皮话题: {is: 话题, named: false}
  烤薯话题: {is: 话题, named: false}
  做法: {role: tag, named: false, describes: 食物}
  无糖款: {is: 做法}
  榨成汁: {is: 做法}
  熬成粥: {is: 做法}
  过油: {is: 做法}
  加糖做: {is: 做法}
  炖成汤: {is: 做法}
