# Results that are told without a figure.
concepts:
  C肽偏低: {is: 情形}
  化验偏高: {is: 情形}
  化验偏低: {is: 情形}
  加号: {is: 情形}
