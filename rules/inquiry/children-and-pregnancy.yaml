# The inquiry's causes are those of adults who are not pregnant. These rules speak in its place.
rules:
  - id: symptom.pregnant
    title: 孕期水肿、头晕或头痛
    for: {症: 提到的 水肿、头晕、头痛}
    when: [有 怀孕, 有 症]
    urgency: see_doctor
    about: 症状
    act: Advice
    overrides: [symptom.examine*, symptom.watch*, symptom.general, symptom.why, symptom.care]
    then:
      verdict: 孕期{{ 症 }}很常见，但要先排除血压升高，特别是怀孕 20 周以后。
      next_step: >-
        现在就量血压、测血糖；还没跟产科说过的话，今天就联系产科，问要不要查尿蛋白和血常规。血压高、头痛不退、眼花、脸和手突然肿、一条腿肿痛或胎动变少，马上去产科急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 怀孕30周，脚肿了, says: 产科}, {turns: 我怀孕了，老头晕, says: 血压, never: 家人}]
      silent: [脚肿了, 怀孕30周，脚不肿]

  - id: symptom.child_diabetic
    title: 说到糖尿病，孩子又口渴、尿多或变瘦
    for: {症: 提到的 口渴、多尿、夜尿多、消瘦}
    when: [有 是儿童, 有 糖尿病]
    urgency: see_doctor
    about: 症状
    act: Advice
    overrides: [symptom.examine*, symptom.watch*, symptom.general, symptom.why, symptom.care]
    then:
      verdict: 孩子口渴、尿多、变瘦，多是血糖高了：糖带着水从尿里排出。孩子可能几天内就发展成酮症酸中毒。
      next_step: 正有这些表现的，今天就查血糖和酮体，并联系儿科或内分泌科。有呕吐、腹痛、呼吸深快或没精神，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 小孩得糖尿病为啥尿多, says: 酮体, never: 前列腺}]
      silent: [得糖尿病为啥尿多]

  - id: symptom.child
    title: 没有确诊糖尿病的孩子口渴、尿多或变瘦
    for: {症: 提到的 口渴、多尿、夜尿多、消瘦}
    when: [有 是儿童, 有 症]
    unless: 有 糖尿病
    urgency: act_now
    fallback: general
    about: 症状
    act: Advice
    overrides: [symptom.examine*, symptom.watch*, symptom.general, symptom.why, symptom.care]
    then:
      verdict: 孩子{{ 症 }}，要先排除 1 型糖尿病，它在孩子身上发展得很快。
      next_step: 今天就到儿科查血糖和尿常规，不用等空腹；渴了喝白水，别喝甜饮料。有呕吐、腹痛、呼吸深快或没精神，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 我儿子8岁，最近总喊口渴, says: 儿科}]
      silent: [我最近总口渴]
