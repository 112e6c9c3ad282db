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
