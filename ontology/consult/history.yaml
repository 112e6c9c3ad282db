# What people tell of their habits, their treatment so far and their check-ups.
settings:
  history: 自述情况

concepts:
  自述情况: {role: signal, named: false, lasts: 365天}

  确诊经过: {is: 自述情况}
  刚确诊: {is: 确诊经过, lasts: 90天}
  病程:
    is: 确诊经过
    lasts: 长期
    units:
      - {unit: 年, from: 1, to: 80, bare: false}
      - {unit: 小时, from: 8700, to: 700000, factor: 0.000114155, bare: false}
  还没看医生: {is: 自述情况, lasts: 14天}
  不胖: {is: 自述情况}
  有人照看: {is: 自述情况}
  得过妊糖: {is: 自述情况, lasts: 3650天}
  自己停了药: {is: 自述情况, lasts: 90天}
  嫌药贵: {is: 自述情况}
  常打鼾: {is: 自述情况}
  心情一直差: {is: 自述情况, lasts: 30天}
  常有低血糖: {is: 自述情况, lasts: 90天}

  # Circumstances that a plan must fit.
  刚用胰岛素: {is: 自述情况, lasts: 60天}
  刚出院: {is: 自述情况, lasts: 30天}
  医嘱停药: {is: 自述情况, lasts: 365天}
  就医不便: {is: 自述情况}
  独居: {is: 自述情况}
  记性差: {is: 自述情况}
  常倒班: {is: 自述情况}
  工作忙: {is: 自述情况}
  常在外吃: {is: 自述情况}
  不愿打胰岛素: {is: 自述情况, lasts: 90天}

  日常习惯: {is: 自述情况}
  在吸烟: {is: 日常习惯}
  不吸烟: {is: 日常习惯}
  常喝酒: {is: 日常习惯}
  不喝酒: {is: 日常习惯}
  常喝甜饮料: {is: 日常习惯}
  饮食没节制: {is: 日常习惯}
  饮食有节制: {is: 日常习惯}
  很少运动: {is: 日常习惯}
  经常运动: {is: 日常习惯}
  很少测血糖: {is: 日常习惯}
  常熬夜: {is: 日常习惯}
  常漏药: {is: 日常习惯}
  按时用药: {is: 日常习惯}
  没用降糖药: {is: 日常习惯}

  # The checks that everyone with diabetes needs. A result under 凭据 also shows that one was done.
  定期检查: {role: signal, named: false, 间隔月数: 12, source: primary-care-2022#第十一章 表9}
  查糖化: {is: 定期检查, 检查叫法: 糖化, 凭据: [糖化血红蛋白], 间隔月数: 3, source: cds-2024#第四章 评估}
  查眼底: {is: 定期检查, 检查叫法: 眼底, source: cds-2024#第四章 评估}
  查尿白蛋白: {is: 定期检查, 检查叫法: 尿白蛋白肌酐比, 凭据: [尿白蛋白肌酐比, 尿微量白蛋白], source: cds-2024#第四章 评估}
  查足部: {is: 定期检查, 检查叫法: 足部和神经, source: cds-2024#第四章 评估}
  查肾功能: {is: 定期检查, 检查叫法: 肾功能, 凭据: [肌酐, eGFR], source: cds-2024#第四章 评估}
  查血脂: {is: 定期检查, 检查叫法: 血脂, 凭据: [低密度脂蛋白, 总胆固醇, 甘油三酯], source: cds-2024#第四章 评估}
  查肝功能: {is: 定期检查, 检查叫法: 肝功能, 凭据: [谷丙转氨酶, 谷草转氨酶], source: cds-2024#第四章 评估}
  查心电图: {is: 定期检查, 检查叫法: 心电图, source: cds-2024#第四章 评估}

  检查近况: {is: 自述情况, lasts: 3650天}
  做过检查: {is: 检查近况}
  久没检查: {is: 检查近况}
  从没检查: {is: 检查近况}
  糖化查过: {is: 做过检查, 说的检查: [查糖化], source: kgbot}
  糖化久没查: {is: 久没检查, 说的检查: [查糖化], source: kgbot}
  糖化从没查: {is: 从没检查, 说的检查: [查糖化], source: kgbot}
  眼底查过: {is: 做过检查, 说的检查: [查眼底], source: kgbot}
  眼底久没查: {is: 久没检查, 说的检查: [查眼底], source: kgbot}
  眼底从没查: {is: 从没检查, 说的检查: [查眼底], source: kgbot}
  尿蛋白查过: {is: 做过检查, 说的检查: [查尿白蛋白], source: kgbot}
  尿蛋白久没查: {is: 久没检查, 说的检查: [查尿白蛋白], source: kgbot}
  尿蛋白从没查: {is: 从没检查, 说的检查: [查尿白蛋白], source: kgbot}
  足部查过: {is: 做过检查, 说的检查: [查足部], source: kgbot}
  足部久没查: {is: 久没检查, 说的检查: [查足部], source: kgbot}
  足部从没查: {is: 从没检查, 说的检查: [查足部], source: kgbot}
  肾功能查过: {is: 做过检查, 说的检查: [查肾功能], source: kgbot}
  肾功能久没查: {is: 久没检查, 说的检查: [查肾功能], source: kgbot}
  肾功能从没查: {is: 从没检查, 说的检查: [查肾功能], source: kgbot}
  血脂查过: {is: 做过检查, 说的检查: [查血脂], source: kgbot}
  血脂久没查: {is: 久没检查, 说的检查: [查血脂], source: kgbot}
  血脂从没查: {is: 从没检查, 说的检查: [查血脂], source: kgbot}
  肝功能查过: {is: 做过检查, 说的检查: [查肝功能], source: kgbot}
  肝功能久没查: {is: 久没检查, 说的检查: [查肝功能], source: kgbot}
  肝功能从没查: {is: 从没检查, 说的检查: [查肝功能], source: kgbot}
  心电图查过: {is: 做过检查, 说的检查: [查心电图], source: kgbot}
  心电图久没查: {is: 久没检查, 说的检查: [查心电图], source: kgbot}
  心电图从没查: {is: 从没检查, 说的检查: [查心电图], source: kgbot}
  并发症查过: {is: 做过检查, 说的检查: [查眼底, 查尿白蛋白, 查足部], source: kgbot}
  并发症久没查: {is: 久没检查, 说的检查: [查眼底, 查尿白蛋白, 查足部], source: kgbot}
  并发症从没查: {is: 从没检查, 说的检查: [查眼底, 查尿白蛋白, 查足部], source: kgbot}

profile:
  生活习惯:
    holds: [在吸烟, 不吸烟, 常喝酒, 不喝酒, 常喝甜饮料, 饮食没节制, 饮食有节制, 很少运动, 经常运动, 很少测血糖, 常熬夜, 常漏药, 按时用药,
      没用降糖药]
  确诊和复查:
    holds: [刚确诊, 病程, 糖化查过, 糖化久没查, 糖化从没查, 眼底查过, 眼底久没查, 眼底从没查, 尿蛋白查过, 尿蛋白久没查, 尿蛋白从没查, 足部查过,
      足部久没查, 足部从没查, 肾功能查过, 肾功能久没查, 肾功能从没查, 血脂查过, 血脂久没查, 血脂从没查, 肝功能查过, 肝功能久没查, 肝功能从没查,
      心电图查过, 心电图久没查, 心电图从没查, 并发症查过, 并发症久没查, 并发症从没查]

ageing:
  病程: {rises_every: 8766小时}
  刚确诊: {ended_by: 病程}
  在吸烟: {ended_by: 不吸烟}
  不吸烟: {ended_by: 在吸烟}
  常喝酒: {ended_by: 不喝酒}
  不喝酒: {ended_by: 常喝酒}
  饮食没节制: {ended_by: 饮食有节制}
  饮食有节制: {ended_by: 饮食没节制}
  很少运动: {ended_by: 经常运动}
  经常运动: {ended_by: 很少运动}
  常漏药: {ended_by: 按时用药}
  按时用药: {ended_by: 常漏药}
  没用降糖药: {ended_by: [降糖药, 按时用药]}
  自己停了药: {ended_by: 按时用药}
  糖化久没查: {ended_by: 糖化查过}
  糖化从没查: {ended_by: 糖化查过}
  眼底久没查: {ended_by: 眼底查过}
  眼底从没查: {ended_by: 眼底查过}
  尿蛋白久没查: {ended_by: 尿蛋白查过}
  尿蛋白从没查: {ended_by: 尿蛋白查过}
  足部久没查: {ended_by: 足部查过}
  足部从没查: {ended_by: 足部查过}
  肾功能久没查: {ended_by: 肾功能查过}
  肾功能从没查: {ended_by: 肾功能查过}
  血脂久没查: {ended_by: 血脂查过}
  血脂从没查: {ended_by: 血脂查过}
  肝功能久没查: {ended_by: 肝功能查过}
  肝功能从没查: {ended_by: 肝功能查过}
  心电图久没查: {ended_by: 心电图查过}
  心电图从没查: {ended_by: 心电图查过}
  并发症久没查: {ended_by: 并发症查过}
  并发症从没查: {ended_by: 并发症查过}
