disable:
  rules:
    - basics.heredity.type1   # 由遗传门诊回答
    - care.outside.chores
  vetoes: [喝水的问题只答一遍]
  words: ["(啥样|什么样|哪种|什么|啥)[的]袜子"]
