# Signs that other rules read only in company, or only when new.
rules:
  - id: danger.lone_sign
    title: 危险征象单独出现或反复出现，别的规则都没有用上
    when:
      - 提到 黄疸、少尿、咯血、消化道出血、不能平卧、意识障碍、不能吞咽、口角歪斜、单侧无力、会阴肿痛、伤口发臭、感染扩散、闪光感、虹视
      - 有 黄疸、少尿、咯血、消化道出血、不能平卧、意识障碍、不能吞咽、口角歪斜、单侧无力、会阴肿痛、伤口发臭、感染扩散、闪光感、虹视
    unless: [提到 宠物, 问 是什么、表现、预防]
    urgency: act_now
    fallback: last
    act: Advice
    then:
      verdict: 这种情况不能在家观察，今天就去医院查清原因。
      next_step: 正在发作或越来越重，或者叫不醒、喘不上气、说话不清，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [眼白发黄, 这两天尿很少, 最近总是咯血]
      silent: [没有黄疸, 黄疸是什么]
