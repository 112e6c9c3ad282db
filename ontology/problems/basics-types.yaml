# Telling the kinds of diabetes apart, and its rarer forms.
concepts:
  年轻人也得二型: {is: 糖尿病常识, named: false}
  成人也得一型: {is: 糖尿病常识, named: false}
  糖尿病有无轻重: {is: 糖尿病常识, named: false}
  暴发性1型: {is: 糖尿病常识}
  新生儿糖尿病话题: {is: 糖尿病常识}
  隐性糖尿病话题: {is: 糖尿病常识}
  酮症倾向话题: {is: 糖尿病常识}
  问病程: {is: 读数问法}
  问查分型: {is: 读数问法}
  问错分型: {is: 读数问法}
  问自己哪型: {is: 话题}
  分型缩写: {is: 血糖规律}
  抗体都阴性: {is: 血糖规律}
  2型也会酮症: {is: 疑惑}
