# A goal that the patient has set, in their own words.
settings:
  goal: 小目标

concepts:
  小目标: {is: 自述情况, lasts: 90天}
  小目标已问过: {is: 自述情况, lasts: 90天}
  做到小目标: {role: finding, named: false, lasts: 1小时}

profile:
  自己定的目标:
    holds: [小目标, 小目标已问过]
    not_with: [想停药, 断食, 不吃正餐]

ageing:
  小目标已问过: {on_asking: 做到小目标, ended_by: 小目标}
