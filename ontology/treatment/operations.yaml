# Operations and procedures: those for diabetes, and those had with it.
concepts:
  手术: {is: 治疗, role: thing, named: true}
  手术种类: {is: 情形}
  内镜检查:
    is: 手术种类
    术前要点: 可以做胃镜、肠镜，要防的是禁食和清肠时低血糖、脱水：尽量约上午早些，多测血糖，随身带糖。
    source: general-medicine
