# The root of the food classes beside this file. A food takes its verdict, portion and advice from its nearest class.
# Portions are customary teaching measures; 档次 is kgbot's own ranking.
concepts:
  食物:
    is: 饮食
    role: thing
    whole: true
    slot: 饮食.饮食名
    overview: 能否
    一把重: 20～30
    一把重出处: portion-estimate
    一勺重: 10～15
    一勺重出处: portion-estimate
    一口重: 15～25
    一口重出处: portion-estimate
