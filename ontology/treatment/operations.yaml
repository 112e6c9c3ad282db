# Operations and procedures had with diabetes.
concepts:
  手术: {is: 治疗, role: thing, whole: true, overview: 能否}
  说到移植: {is: 用药处境}
  内镜检查: {is: 情形}
