# What is asked about a reading and its target.
concepts:
  读数问法: {is: 情形}
  读数持续: {is: 读数问法}
