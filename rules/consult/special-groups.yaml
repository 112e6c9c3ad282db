# How strict to be, and why a time of life or a treatment sends glucose up or down.
facts:
  问该不该管得更严:
    when: [提到 问要不要更严, 已知 严不严的回答]
  特殊时期的血糖变化:
    when: 已知 特殊时期的道理

tables:
  该不该管得更严:
    gives: 严不严的回答
    source: cds-2024#第十八章 老年糖尿病
    rows:
      - {when: 有 病到晚期, then: '"不用严格控制了：这时以舒服为主，想吃什么就吃一点，只要不低血糖、不高到口渴脱水就行。吃得少时降糖药容易过量，请医生尽快简化；1 型的基础胰岛素不能停"', source: general-medicine}
      - {when: 有 低血糖无感知、常有低血糖、靠别人救过, unless: 提到 血压、收缩压、舒张压, then: '"不要再往下压：低血糖频繁、没有感觉或严重到昏倒过的人，目标反而要放宽，先做到几周不低血糖。这几天就找医生重新评估，最好戴带报警的动态血糖仪"', source: cds-2024#第十七章 低血糖的治疗}
      - {when: [有 是老人, 提到 血脂、低密度脂蛋白], then: '"老人降血脂同样能减少心梗、脑梗，不因年纪大就不管；高龄或体弱的，降到多少要看身体和在用的药"', source: general-medicine}
      - {when: [有 是老人, 提到 血压、收缩压、舒张压], then: '"老人的血压到了自己的目标就够，不必和年轻人一样低；降得太低会头晕、跌倒，起身时也量一量"'}
      - {when: 有 是体弱的老人、是多病的老人, then: '"不必管得更严：这个年纪和身体，在放宽的目标上下就可以，再往下压好处很小，低血糖却会引起跌倒、糊涂和心梗"'}
      - {when: 有 是老人, then: '"老年人到了自己的目标就不必再降；身体好、又不用容易低血糖的药，可以和医生商量定得严一点"'}
      - {when: 有 肾衰竭 或 eGFR < 滤过率重度下降线, then: '"不必管得更严：肾功能很差时药排得慢，低血糖又重又久"', source: general-medicine}
  特殊时期血糖为什么变:
    gives: [特殊时期的道理, 特殊时期的做法]
    source: general-medicine
    rows:
      - when: [提到 低血糖, 提到 肾衰竭]
        then: ['"肾衰竭时胰岛素和降糖药排得慢，透析又会带走血里的糖，所以透析当天和当晚容易低血糖"', '"透析前后和睡前测血糖，带上糖和点心；这几天就请肾内科和内分泌科另定透析日的用量，别自己停胰岛素"']
      - when: [提到 低血糖, 提到 哺乳期、已经分娩, 有 在用易致低血糖的药]
        then: ['"生完以后胰岛素的需要量会很快下降，喂奶又消耗糖，所以容易低血糖"', '"喂奶前吃点主食或喝杯奶，夜里喂奶也一样，糖放在手边，不用因此断奶；尽快请医生重新定用量"']
        source: [cds-2024#第十八章 妊娠期高血糖, general-medicine]
      - when: [提到 低血糖, 有 怀孕, 孕周 < 孕早期结束周, 有 在用易致低血糖的药]
        then: ['"孕早期身体对胰岛素更敏感，加上孕吐，最容易低血糖，用量常要由医生往下调"', '"少量多餐，睡前加餐并测血糖；这一两天就联系产科或内分泌科，别自己停胰岛素"']
      - when: [提到 青春期, 有 糖尿病, 提到 血糖、高血糖、糖化血红蛋白、胰岛素]
        then: ['"青春期的激素会抵抗胰岛素，需要量常明显增加，血糖变高不全是孩子不听话"', '"先和孩子一起看看有没有漏针、漏测，少责备；带记录请儿童内分泌科调方案，别靠少吃来降"']
  糖化超标去哪看:
    gives: 糖化就诊安排
    source: kgbot-triage
    rows:
      - {when: 有 怀孕, then: '"请这几天就带血糖记录去产科和内分泌科调整治疗，孕期不能等 3 个月再看"'}
      - {when: 有 要按备孕的目标, then: '"请近期到内分泌科调整治疗，先避孕，3 个月后复查，达标再怀"'}
      - {when: 有 是儿童, then: '"请近期带上血糖记录到儿童内分泌科看方案，3 个月后复查；孩子在长身体，不能靠少吃来降"'}
      - {then: '"请近期带上血糖记录到内分泌科，让医生看治疗要不要调整，3 个月后复查"'}

thresholds:
  孕早期结束周: {value: 16, unit: 周, source: general-medicine}

rules:
  - id: special.how_strict
    title: 老人或重病的人要不要管得更严
    when: 有 问该不该管得更严
    any: [问 提问, 提到 问要不要更严]
    act: Advice
    answers: [要不要, 能否, 是否正常, 有无影响]
    then:
      verdict: "{{ 严不严的回答 }}。"
      next_step: 目标和用药请医生定，别自己加药。
    source: kgbot
    examples:
      fires:
        - {turns: 爷爷92了 糖化8.2 要不要控制严一点, says: 不必, never: 回答不了}
        - {turns: 我爸80 血压150/70 需要降到130吗, says: 140/90, never: [mg/dL, 回答不了]}
        - {turns: 我妈癌症晚期，血糖还要严格控制吗, says: 舒服}
        - {turns: 1型二十年 低血糖没感觉 糖化6.2 我想再压到6以下, urgency: see_doctor, says: 放宽}
      silent: [我35岁，糖化7.2，要不要控制严一点]

  - id: special.time_of_change
    title: 透析、喂奶、孕早期和青春期的血糖变化
    when: 有 特殊时期的血糖变化
    any: [问 提问, 提到 低血糖、青春期]
    urgency: see_doctor
    act: Explanation
    answers: [怎么办, 为什么, 要不要, 注意事项, 是否患病, 是否正常, 预防]
    then:
      verdict: "{{ 特殊时期的道理 }}。"
      next_step: "{{ 特殊时期的做法 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: 透析那天老是低血糖 胰岛素怎么办, says: 透析前后, never: 回答不了}
        - {turns: 1型 刚生完 喂奶老是低血糖怎么办, says: 喂奶前, never: 没有资料}
        - {turns: 1型 怀孕10周 最近老低血糖 胰岛素要减吗, says: 孕早期, never: 运动那天}
        - 儿子15岁 1型 青春期血糖特别高怎么办
      silent: [最近老低血糖怎么办]

vetoes:
  问严不严不是问药:
    when: 有 问该不该管得更严
    forbids: [drug.may, drug.start, lab.a1c.too_low, lore.older]
  特殊时期不按平常的道理讲:
    when: 有 特殊时期的血糖变化
    forbids: [illness.suspected*, illness.care, exercise.topic.dose]
  生完以后不讲孕期的标准:
    when: 有 已经分娩、哺乳期 且 没有 怀孕 且 没有 备孕
    forbids: [reading.chat.before_pregnancy, basics.pregnancy.care]
  问控制目标不是问诊断线:
    when: 提到 问控制目标 且 有 怀孕
    forbids: reading.criteria.pregnant
