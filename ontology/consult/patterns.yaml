concepts:
  # Tags that a log gives its readings.
  钟点: {role: tag, named: false}
  凌晨时: {is: 钟点, named: false}
  清晨时: {is: 钟点, named: false}
  上午时: {is: 钟点, named: false}
  中午时: {is: 钟点, named: false}
  下午时: {is: 钟点, named: false}
  晚上时: {is: 钟点, named: false}
  哪种日子: {role: tag, named: false}
  周末时: {is: 哪种日子, named: false}
  平日时: {is: 哪种日子, named: false}
  寻常的日子: {is: 平日时, named: false}
  活动的日子: {is: 哪种日子, named: false}
  易升糖的日子: {is: 哪种日子, named: false}
  没活动的日子: {is: 易升糖的日子, named: false}
  月经前的日子: {is: 易升糖的日子, named: false}

  # The times of day by which a log is summed up, in the order of its table.
  测量时段: {is: 情形}
  空腹段: {is: 测量时段}
  早餐后段: {is: 测量时段}
  上午段: {is: 测量时段}
  午餐前段: {is: 测量时段}
  中午段: {is: 测量时段}
  午餐后段: {is: 测量时段}
  下午段: {is: 测量时段}
  晚餐前段: {is: 测量时段}
  晚餐后段: {is: 测量时段}
  晚上段: {is: 测量时段}
  餐前段: {is: 测量时段}
  餐后段: {is: 测量时段}
  睡前段: {is: 测量时段}
  夜间段: {is: 测量时段}
  不明时段: {is: 测量时段}

  问血糖规律: {is: 情形}
  问血糖变化: {is: 情形}
  嫌说得多: {is: 情形}
  问记录的平均: {is: 情形}
  问记录里低没低: {is: 情形}

  # A question put with a log.
  就记录发问: {is: 情形}
  问记录要不要紧: {is: 就记录发问}
  问是不是黎明: {is: 就记录发问}
  问是不是反跳: {is: 就记录发问}
  问记录的缘由: {is: 就记录发问}

  # Causes that have no concept of their own.
  说到应酬: {is: 情形}
  说到夜宵: {is: 情形}
  说到经期: {is: 情形}
  说到粥面: {is: 情形}
  说到过节出门: {is: 情形}
