# Terms and mechanisms that people ask to have explained.
concepts:
  不吃饭血糖从哪来: {is: 糖尿病常识, named: false}
  血糖高的反应: {is: 糖尿病常识, named: false}
  糖尿病坏在哪: {is: 糖尿病常识, named: false}
  肾糖阈: {is: 糖尿病常识, named: false}
  胰岛细胞是什么: {is: 糖尿病常识, named: false}
  碳水是什么: {is: 糖尿病常识, named: false}
  何为代谢综合征: {is: 糖尿病常识, named: false}
  高糖毒性话题: {is: 糖尿病常识}
  代谢记忆话题: {is: 糖尿病常识}
  病名由来: {is: 糖尿病常识}
  招蚊子话题: {is: 糖尿病常识}
  肌肉和血糖: {is: 疑惑}
  问胰岛是什么: {is: 疑惑}
  问血糖来源: {is: 疑惑}
  三多一少指什么: {is: 疑惑}
