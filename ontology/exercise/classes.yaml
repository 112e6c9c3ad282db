# Kinds of exercise. The activities themselves are in activities.csv.
concepts:
  运动项目: {is: 运动, role: thing, whole: true, slot: 运动.运动名, named: false, overview: 能否}
  # Exercise in general, as against a named activity.
  运动锻炼: {is: 运动项目}
  单项运动: {is: 运动项目, 运动时机: 饭后 1 小时左右, source: cds-2024#第八章}

  # Straining, jolting or head-down: unsafe with advanced retinopathy.
  憋气或冲击运动: {is: 运动项目}
  费膝脚的运动: {is: 运动项目}
  水中运动: {is: 运动项目}
  易摔撞的运动: {is: 运动项目}
  # A low would be life-threatening, and cannot be treated on the spot.
  高风险运动: {is: [憋气或冲击运动, 易摔撞的运动]}

  有氧类运动:
    is: 单项运动
    运动类型: 有氧运动
    运动益处: 能消耗血糖、提高胰岛素敏感性
    source: [cds-2024#第八章, diet-2023#三（四）]
  抗阻类运动:
    is: 单项运动
    运动类型: 抗阻运动
    运动益处: 能增加肌肉、提高胰岛素敏感性，和有氧运动搭配更好
    source: [cds-2024#第八章, diet-2023#三（四）]
  柔韧类运动:
    is: 单项运动
    运动类型: 柔韧和平衡练习
    运动益处: 能放松身体、改善平衡，降糖作用较温和，最好再配上快走
    source: general-medicine
  间歇类运动:
    is: [单项运动, 憋气或冲击运动]
    运动类型: 有氧加爆发的运动
    运动益处: 长期能提高胰岛素敏感性，但刚练完血糖可能短暂升高
    运动时机: 饭后 1～2 小时
    source: general-medicine
