# What is told of a reading beside its figure.
concepts:
  读数持续: {is: 情形}
