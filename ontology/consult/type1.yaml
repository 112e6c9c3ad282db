# What someone who doses their own insulin tells beside a reading.
concepts:
  测法: {role: tag, named: false, describes: 血糖}
  动态值: {is: 测法, named: false}
  指尖值: {is: 测法, named: false}
  运动前后: {role: tag, named: false, describes: 血糖}
  两种测法对照: {is: 情形, lasts: 1小时}
  疑心胰岛素失效: {is: 情形}
  动态报了低: {is: 情形}
  说补过糖: {is: 情形, lasts: 1小时}
  压着探头: {is: 情形, lasts: 1小时}

  趋势箭头: {is: 情形}
  箭头平: {is: 趋势箭头}
  箭头朝上: {is: 趋势箭头}
  箭头朝下: {is: 趋势箭头}
  箭头很陡: {is: 情形}

  # A measure, so that its units are not taken for a dose.
  活性胰岛素量: {is: 检查, named: false, lasts: 2小时, slot: "", value_slot: 治疗.用药量, units: {unit: 单位, from: 0, to: 50}}
  上一针还在起效: {is: 情形, lasts: 2小时}
  会算碳水: {is: 情形, lasts: 1天}

  将要运动: {is: 情形, lasts: 12小时}
  运动到一半: {is: 将要运动}
  运动过: {is: 情形, lasts: 1天}
  运动了一场: {is: 运动过}  # surely past, where 下午爬山 may be to come
  刚运动完: {is: 运动了一场}
  说打完了: {is: 情形}  # of a game, or of an injection
  喝过酒: {is: 情形, lasts: 1天}
  油腻的一餐: {is: 情形, lasts: 12小时}
  要睡了: {is: 情形}
  漏了基础针: {is: 情形, lasts: 1天}
  用量越来越少: {is: 情形}
  用量越来越多: {is: 情形}
  要下水: {is: 情形, lasts: 12小时}
  打成了别的量: {is: 情形}
  要动很久: {is: 情形, lasts: 12小时}
  刚换过管路: {is: 情形, lasts: 12小时}

  问要不要吃: {is: 情形}
  问要不要补针: {is: 情形}
  问这一针打多少: {is: 情形}
  问基础量: {is: 情形}
  问会不会低: {is: 情形}
  问摘泵: {is: 情形}
  摘很久: {is: 情形}

  # The table 常见难题的答法 says what to tell of each.
  漏了餐时针: {is: 情形}
  问零食打不打: {is: 情形}
  问没主食打不打: {is: 情形}
  问先打还是先吃: {is: 情形}
  问饭后再打: {is: 情形}
  餐后先高后低: {is: 情形}
  凌晨开始涨: {is: 情形}
  问基础量合不合适: {is: 情形}
  问系数是什么: {is: 情形}
  要考试: {is: 情形}
  嫌报警吵: {is: 情形}
  问过安检: {is: 情形}
  探头刚戴: {is: 情形}
  问泵换笔: {is: 情形}
  怕夜里低: {is: 情形}
