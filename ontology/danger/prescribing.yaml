# Stopping insulin, and the decisions that are the prescriber's.
concepts:
  想换掉针: {is: 情形}
  针具没了: {is: 情形, lasts: 2天}
  胰岛素已续上: {is: 情形, lasts: 5天}
  想歇一阵: {is: 情形}
  少了针药: {is: 情形}
  另有指望: {is: 情形}
  说到针具: {is: 情形}
  供不上: {is: 情形, lasts: 2天}
  怕以后断针: {is: 情形}
  不打算停: {is: 情形}
  泵笔互换: {is: 情形}
  用别人的药: {is: 情形}
  不用针的说法: {is: 情形}
  说的是别的药: {is: 情形}
  为检查空腹: {is: 情形}
  想停药: {is: 情形}
  想停胰岛素: {is: 想停药}
  断了胰岛素: {is: 情形, lasts: 5天}
  问剂量: {is: 情形, describes: 药物}
  问选药: {is: 情形}
  要做手术: {is: 情形, lasts: 14天}
  不让打针: {is: 情形}
  停了一阵: {is: 情形}
