# What is asked about tests: preparing, check-ups and findings on a report.
concepts:
  C肽偏低: {is: 读数问法}
  化验偏高: {is: 读数问法}
  化验偏低: {is: 读数问法}
  加号: {is: 情形}
