# What sets a person's targets apart, and the questions that such people bring.
concepts:
  已经分娩: {is: 情形, lasts: 365天, assumed_absent: true}
  问生完以后: {is: 话题}
  不愿开始打针: {is: 情形}
  怕伤宝宝: {is: 情形}
  问最少碳水: {is: 话题}
  已经调过饮食: {is: 情形, lasts: 14天}
  想先不用药: {is: 情形}
  红细胞有变: {is: 情形, lasts: 90天}
  要禁食做检查: {is: 情形, lasts: 7天}
  问禁食时的药: {is: 情形}
  问能不能手术: {is: 情形}
  问正常人: {is: 情形}
  问要不要更严: {is: 情形}
  问控制目标: {is: 情形}
  问该到多少: {is: 情形}
  问别的目标: {is: 情形}
  问体重目标: {is: 情形}
  问开车前的血糖: {is: 情形}
  孕前的身材: {is: 情形}
  要拔牙种牙: {is: 情形}
  要做内镜或剖宫产: {is: 情形}
  生的时候: {is: 情形}
  正在住院: {is: 情形}
  问容不容易低: {is: 情形}
  说的是平均: {is: 情形}
  青春期: {is: 情形}
  病到晚期: {is: 情形, lasts: 365天}
  问哪个可信: {is: 情形}
  很低的时间:
    is: 化验
    units: {unit: "%", from: 0, to: 100}
    检查内容: 是动态血糖低到 2 级低血糖的时间占比
    source: cds-2024#第十一章 表11
  很高的时间:
    is: 化验
    units: {unit: "%", from: 0, to: 100}
    检查内容: 是动态血糖高到 2 级高血糖的时间占比
    source: cds-2024#第十一章 表11
