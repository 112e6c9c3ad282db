# When to exercise.
concepts:
  # Its words hold the activity's own name, so it is no whole word.
  空腹运动: {is: 运动项目, whole: false}
