# Particular signs that have an explanation of their own.
rules:
  - id: symptom.why.dry_feet
    title: 脚不出汗汗毛脱落
    when: [提到 脚不出汗汗毛脱落]
    fallback: general
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 腿脚不出汗、汗毛脱落，可能是自主神经受损或下肢供血不足，容易干裂、发展成糖尿病足。
      next_step: 每天看脚、抹润肤霜（趾缝不抹），这几天到内分泌科查足部感觉和足背动脉。
    source: general-medicine
    examples:
      fires: [小腿上的汗毛都掉了]
      silent: [掉头发]

  - id: symptom.why.claw_toes
    title: 脚趾变形
    when: [提到 脚趾变形]
    fallback: general
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 脚趾或足弓变形，可能是神经病变让足部肌肉失衡，受压的地方容易磨出溃疡。
      next_step: 穿宽头软底鞋，每天看脚，这几天到糖尿病足门诊就诊；脚红肿发热或有破口，当天就医。
    source: general-medicine
    examples:
      fires: [脚趾慢慢变形了]
      silent: [脚趾甲怎么剪]

  - id: symptom.blur_with_glucose
    title: 血糖变动时眼花
    when: 提到 问降糖后眼花
    act: Explanation
    then:
      verdict: 血糖升降快时，晶状体会跟着变，看东西可能暂时模糊，先别急着配眼镜。
      next_step: 等血糖稳定几周再验光，并查一次眼底；突然看不见或有黑影遮挡，当天去眼科。
    source: general-medicine
    examples:
      fires: [血糖还没稳 能去配眼镜吗]
      silent: [眼底多久查一次]

  - id: symptom.why.haze
    title: 看灯有光圈
    when: [提到 看灯有光圈]
    fallback: general
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 看东西像蒙了一层、看灯有光圈，可能是白内障，糖尿病人来得更早，也要排除视网膜病变和青光眼。
      next_step: 这几天到眼科查晶状体、眼压和眼底；眼睛胀痛、头痛或视力突然下降，马上去急诊。
    source: general-medicine
    examples:
      fires: [夜里看车灯有光晕]
      silent: [眼底多久查一次]

  - id: symptom.why.eyelid_patch
    title: 眼皮上的黄斑块
    when: [提到 眼皮上的黄斑块]
    overrides: [symptom.*]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 眼皮上发黄的小斑块可能是睑黄瘤，常提示血脂高。
      next_step: 别挤，这几天去医院查血脂，并请皮肤科看看。
    source: general-medicine
    examples:
      fires: [眼角长了黄色的斑]
      silent: [眼皮肿]

  - id: symptom.why.blur_on_treatment
    title: 刚降糖时眼花
    when: [提到 刚降糖时眼花]
    overrides: [symptom.blur_with_glucose]
    act: Explanation
    then:
      reason: 血糖降得快时，晶状体的屈光会暂时改变，多在几周内恢复；先别急着配眼镜，查一次眼底。
    source: general-medicine
    examples:
      fires: [血糖降下来以后看字反倒花了]
      silent: [看字有点花]
