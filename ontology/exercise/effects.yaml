# What exercise does to glucose, weight, appetite and the need for medicine.
concepts:
  运动后血糖升高: {is: 运动话题}
  运动后血糖下降: {is: 运动话题}
  运动防低血糖: {is: 运动话题}
  每日步数: {is: 运动话题}
  运动与打针: {is: 运动话题}
  运动代替药: {is: 运动话题}
  运动后酸痛: {is: 运动话题}
  运动不见效: {is: 运动话题}
  练了多吃: {is: 话题, named: false}
  练后夜间: {is: 话题, named: false}
  汗多才有效: {is: 话题, named: false}
  练完饿: {is: 话题, named: false}
  运动减药: {is: 话题}
  练了没瘦: {is: 话题}
  运动为何降糖: {is: 糖尿病常识, named: false}
  运动后反高: {is: 读数问法}
