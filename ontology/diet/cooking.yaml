# How a food was made, and its kind or ripeness, can matter more than its name.
concepts:
  做法: {role: tag, named: false, describes: 食物}
  无糖款: {is: 做法}
  榨成汁: {is: 做法}
  熬成粥: {is: 做法}
  过油: {is: 做法}
  加糖做: {is: 做法}
  炖成汤: {is: 做法}
