# Whether it is diabetes, and which tests can tell.
concepts:
  自疑糖尿病: {is: 情形, lasts: 30天}
  没节食却瘦了: {is: 情形}
