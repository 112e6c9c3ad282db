# Glucose meters, strips and finger pricks.
concepts:
  仪器话题: {is: 治疗话题}
