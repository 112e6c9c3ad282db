# What a doctor types when looking for a threshold. Any of a group's `words` finds a name that
# holds any of them; and, listed later, a name that holds a narrower word that the group `covers`.
ignored: [的, 值, 界值, 数值, 患者, 病人, 人群, 糖尿病, 控制, 管理, 水平, 是多少, 多少, 合并]
groups:
  - {words: [老年, 老年人, 老人, 老年患者, 年纪大], covers: [高龄, 体弱, 多病]}
  - {words: [体弱, 虚弱, 衰弱, 健康状况差]}
  - {words: [孕期, 孕妇, 妊娠, 妊娠期, 怀孕, gdm], covers: [孕]}
  - {words: [备孕, 孕前, 计划怀孕, 计划妊娠]}
  - {words: [儿童, 孩子, 小孩, 青少年, 儿童青少年, 未成年], covers: [幼儿]}
  - {words: [成人, 成年人, 一般人, 普通人, 一般成人]}
  - {words: [目标, 达标, 标准, 范围], covers: [上限, 下限]}
  - {words: [上限, 最高]}
  - {words: [下限, 最低]}
  - {words: [诊断, 确诊]}
  - {words: [血糖], covers: [空腹, 餐前, 餐后, 睡前, 夜间, 一小时, 两小时, 糖化, 读数]}
  - {words: [低血糖]}
  - {words: [空腹, 餐前, 饭前, 空腹血糖, fpg, fbg]}
  - {words: [餐后, 饭后, 餐后血糖, ppg], covers: [一小时, 两小时]}
  - {words: [一小时, 1小时, 1h]}
  - {words: [两小时, 二小时, 2小时, 2h], covers: [餐后]}
  - {words: [糖化, 糖化血红蛋白, hba1c, a1c]}
  - {words: [动态血糖, 动态, 血糖监测仪, 传感器, cgm], covers: [tir, tar, tbr, 范围内, 变异系数]}
  - {words: [tir, 范围内时间, 目标范围内时间, 达标时间]}
  - {words: [tar, 高于范围时间, 高于目标范围时间]}
  - {words: [tbr, 低于范围时间, 低于目标范围时间]}
  - {words: [变异系数, cv]}
  - {words: [血压, bp], covers: [收缩压, 舒张压, 高压, 低压]}
  - {words: [收缩压, 高压, sbp]}
  - {words: [舒张压, 低压, dbp]}
  - {words: [血脂], covers: [低密度, 高密度, 胆固醇, 甘油三酯, ldl, hdl]}
  - {words: [低密度, 低密度脂蛋白, 低密度脂蛋白胆固醇, 坏胆固醇, ldl, ldl-c]}
  - {words: [高密度, 高密度脂蛋白, 高密度脂蛋白胆固醇, hdl, hdl-c]}
  - {words: [甘油三酯, tg]}
  - {words: [肾功能], covers: [滤过率, 肌酐, egfr, 尿蛋白, 白蛋白]}
  - {words: [滤过率, 肾小球滤过率, egfr, gfr]}
  - {words: [转氨酶, 肝功能, alt, ast]}
  - {words: [酮体], covers: [血酮, 尿酮]}
  - {words: [体质指数, 体重指数, bmi], covers: [kg/m²]}
  - {words: [发热, 发烧, 体温], covers: [高热]}
