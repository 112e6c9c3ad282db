# When and how often to exercise.
concepts:
  空腹运动: {is: 运动话题}
