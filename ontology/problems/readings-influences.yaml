# What moves glucose besides food: sleep, stress, weather, illness and hormones.
concepts:
  问波动因素: {is: 读数问法}
  问天气与血糖: {is: 话题}
  问血糖与血脂: {is: 话题}
  问几次测得不同: {is: 话题}
  问别的高血糖原因: {is: 话题}
  问酒后测血糖: {is: 话题}
  紧张为何升糖: {is: 疑惑}
  没睡好血糖高: {is: 血糖规律}
  脂肪肝与血糖: {is: 血糖规律}
  打了激素针: {is: 疑惑}
  气得血糖高: {is: 疑惑}
  问经期血糖: {is: 疑惑}
  出院回家血糖就高: {is: 疑惑}
  吃得一样血糖不一样: {is: 疑惑}
  高惯了不难受: {is: 疑惑}
