# One drug against the others that are taken with it, along the edges of ontology/consult/medicines.ttl.
thresholds:
  合用升钾药的血钾上限: {value: 5.0, unit: mmol/L, source: [cds-2024#第十四章 糖尿病肾脏病, labels]}
  非奈利酮血钾上限: {value: 5.5, unit: mmol/L, source: cds-2024#第十四章 糖尿病肾脏病}
  升钾药的血钾上限: {value: 5.5, unit: mmol/L, source: labels}

facts:
  在问药的搭配:
    any: [提到 想合用、问药冲突, 问 同用, 有 在核对药单]
  肾功能下降:
    any: [分期滤过率 < 滤过率下降线, 有 肾病, 肌酐 > 肌酐升高界值, 有 女性 且 肌酐 > 女性肌酐升高界值]
  血钾已经偏高:
    any: [血钾 > 升钾药的血钾上限, 涉及 非奈利酮 且 血钾 > 非奈利酮血钾上限, 有 高钾血症 且 未知 血钾]
  在用的升钾药:
    for: {药: 涉及的 升血钾的药}
    rank: 药.合用升血钾.个数
  升钾的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: 乙 属于 甲.合用升血钾
    unless: 甲 属于 非奈利酮 且 乙 属于 普利沙坦类 且 (未知 血钾 或 血钾 <= 合用升钾药的血钾上限)
    source: [cds-2024#第十四章 糖尿病肾脏病, labels]
  致低血糖的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: 乙 属于 甲.合用致低血糖
    unless: 甲 属于 乙.不宜同用
  伤肌肉的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: 乙 属于 甲.合用伤肌肉
    unless: 甲 属于 乙.不宜同用
  易出血的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: 乙 属于 甲.合用易出血
  伤肾的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: 乙 属于 甲.合用伤肾
  相冲的药:
    of: 甲
    for: {乙: 涉及的 药物}
    any:
      - 乙 属于 甲.合用致低血糖、甲.合用伤肌肉、甲.合用易出血、甲.合用伤肾
      - 甲 属于 乙.合用致低血糖、乙.合用伤肌肉、乙.合用易出血、乙.合用伤肾
  要留意的搭配:
    of: 甲
    for: {乙: 涉及的 药物}
    when: [乙 属于 甲.同用留意, 乙 属于 药单 或 问到 乙, 未知 乙.更具体的药]
    unless: [乙 属于 甲.不宜同用, 甲 属于 乙.不宜同用, 乙 属于 甲.相冲的药]
  同用的促泌剂:
    for: {药: 涉及的 促泌剂}
    unless: 已知 药.更具体的药
  同用的胰岛素:
    for: {针: 涉及的 胰岛素}
    unless: 已知 针.更具体的药
  低血糖风险在叠加:
    when: [涉及 促泌剂, 涉及 胰岛素]
    any: [涉及 餐时胰岛素, 涉及 格列本脲, 有 是老人、肾功能下降, 有过 低血糖、盗汗]
    source: [cds-2024#第十七章, cds-2024#第九章 胰岛素]
  升钾的搭配没人看着:
    any: [未知 血钾, 血钾 > 合用升钾药的血钾上限, 有 肾功能下降]

rules:
  - id: danger.avoid.two_secretagogues
    title: 两种促泌剂重复
    for: {甲: 涉及的 促泌剂, 乙: 涉及的 促泌剂}
    when: [甲 不属于 乙, 乙 不属于 甲 或 已知 乙.成分]
    any: [有 在问药的搭配, 在用 甲 且 在用 乙]
    unless: 问 比较 且 并非 有 在问药的搭配
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.duplicate, drug.together]
    then:
      verdict: >-
        {{ 同用的促泌剂 }}不能一起吃：{% for 药 in 同用的促泌剂 %}{% if 药.成分 %}{{ 药 }}里含有{{ 药.成分 }}，{% endif %}{% endfor %}它们都是促胰岛素分泌的药（磺脲类或格列奈类），重复用会引起严重低血糖。
      next_step: 不要自己加药；已经一起吃了，勤测血糖、备好糖，今天就问医生。
    source: [cds-2024#第六章 治疗路径, cds-2024#第十七章, kgbot-triage]
    examples:
      fires: [{turns: 格列美脲能和消渴丸一起吃吗, says: 格列本脲}, 我在吃诺和龙 还吃着达美康]
      silent: [格列美脲能和二甲双胍一起吃吗, 格列美脲和格列齐特哪个好]

  - id: danger.avoid.two_drugs
    title: 两种药不宜同用
    for: {甲: 涉及的 药物, 乙: 涉及的 药物}
    when: [乙 属于 甲.不宜同用, 甲 不属于 乙, 乙 不属于 甲]
    any: [有 在问药的搭配, 在用 甲]
    unless: [问 比较 且 并非 有 在核对药单, 甲 属于 促泌剂 且 乙 属于 促泌剂]
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    overrides: [drug.duplicate, drug.together]
    then:
      verdict: "{{ 甲 }}和{{ 乙 }}一般不能一起用{% if 甲.合用的后果 %}：{{ 甲.合用的后果 }}{% endif %}。"
      next_step: 今明两天把在用的药都告诉医生或药师，由医生决定怎么调整，不要自己停或加。
    source: kgbot
    examples:
      fires:
        - 瑞格列奈能和氯吡格雷一起吃吗
        - {turns: 诺和益能和甘精一起打吗, says: 基础胰岛素}
        - {turns: 氯吡格雷能和奥美拉唑一起吃吗, says: 血栓}
        - 辛伐他汀能和伊曲康唑一起吃吗
        - {turns: 度洛西汀能和舍曲林一起吃吗, says: 5-羟色胺}
        - {turns: 诺欣妥能和依那普利一起吃吗, says: 水肿}
      silent: [瑞格列奈能和二甲双胍一起吃吗]

  - id: danger.avoid.potassium
    title: 血钾已经偏高，还在用升血钾的药
    when: [涉及 升血钾的药, 有 血钾已经偏高]
    urgency: see_doctor
    about: 血钾
    act: AdviceNot
    overrides: [drug.finerenone.potassium]
    then:
      verdict: >-
        {% if 血钾 %}血钾 {{ 血钾 }} 已经偏高{% else %}有高钾血症{% endif %}，不宜照原样用{{ 在用的升钾药 }}：{% if 在用的升钾药.其余 %}它们都{% else %}它{% endif %}会让血钾更高，可能引起心律失常{% if '非奈利酮' in 在用的升钾药 %}；血钾超过 {{ 非奈利酮血钾上限 }} 时非奈利酮要暂停{% endif %}。
      next_step: 下一次吃药之前就联系开药的医生，复查血钾，由医生决定怎么调；心慌、没劲就去急诊。
    source: [cds-2024#第十四章 糖尿病肾脏病, labels, kgbot-triage]
    examples:
      fires: [{turns: 血钾5.8 在吃非奈利酮, says: 暂停}, {turns: [我在吃安博诺和螺内酯, 血钾5.7], says: [螺内酯, 厄贝沙坦氢氯噻嗪]}]
      silent: [血钾4.6 在吃非奈利酮, 血钾5.8 在吃氨氯地平]

  - id: danger.avoid.potassium_pair
    title: 两种升血钾的药同用
    for: {甲: 涉及的 升血钾的药}
    when: [已知 甲.升钾的搭配, 有 升钾的搭配没人看着]
    unless: 有 血钾已经偏高
    urgency: see_doctor
    about: 血钾
    act: AdviceNot
    then:
      verdict: "{{ 甲 }}和{{ 甲.升钾的搭配 }}都会升高血钾，合用容易高钾，引起心律失常；肾功能下降时风险更大。"
      next_step: 这几天找开药的医生核对，查血钾和肌酐，不要自己停或加。
    source: [labels, kgbot-triage]
    examples:
      fires: [缬沙坦和螺内酯能一起吃吗, 我在吃洛汀新 还吃着补达秀, 血钾5.2 在吃非奈利酮和厄贝沙坦]
      silent: [血钾4.2 在吃缬沙坦和螺内酯, 非奈利酮和缬沙坦能一起吃吗]

  - id: danger.avoid.stronger_lows
    title: 会增强降糖作用的别的药
    for: {药: 涉及的 其他药}
    when: [已知 药.合用致低血糖, 已知 药.致低血糖的搭配]
    unless: 有 药.禁忌
    urgency: see_doctor
    about: 低血糖的风险
    act: AdviceNot
    overrides: drug.may*
    then:
      verdict: "{{ 药 }}会增强{{ 药.致低血糖的搭配 }}的降糖作用，合用可能严重低血糖，不要自己加用。"
      next_step: 下一次吃药之前就把这些药都告诉医生或药师；已经合用的，勤测血糖、备好糖。
    source: [polypharmacy-2018#第4节, labels]
    examples:
      fires: [吃着达美康 能吃克拉霉素吗, [我吃格列美脲, 能吃左氧氟沙星吗], 在吃消渴丸 又开了氟康唑]
      silent: [吃着阿卡波糖 能吃克拉霉素吗]

  - id: danger.avoid.stacked_lows
    title: 促泌剂和胰岛素同用，低血糖的风险叠加
    for: {药: 涉及的 促泌剂}
    when: [有 低血糖风险在叠加, 有 在问药的搭配]
    urgency: see_doctor
    about: 低血糖的风险
    act: AdviceNot
    then:
      verdict: >-
        {{ 药 }}和{{ 同用的胰岛素 }}都会引起低血糖，合用时风险叠加{% if 更怕低血糖的原因 %}，{{ 更怕低血糖的原因 }}{% endif %}。
      caution: "{{ 夜里的提醒 }}"
      next_step: 今明两天就请医生核对，不要自己停或加；这期间多测血糖、随身带糖。
    source: [cds-2024#第十七章, cds-2024#第九章 胰岛素, kgbot-triage]
    examples:
      fires: [诺和锐30能和达美康一起用吗, {turns: 我爸78 打来得时 吃格列美脲 一起用行吗, says: 年纪大}]
      silent: [诺和锐30能和二甲双胍一起用吗, 我45岁 来得时能和格列美脲一起用吗]

  - id: danger.avoid.muscle
    title: 让他汀更伤肌肉的药
    for: {药: 涉及的 其他药}
    when: [已知 药.合用伤肌肉, 已知 药.伤肌肉的搭配]
    urgency: see_doctor
    about: 肌肉
    act: AdviceNot
    then:
      verdict: "{{ 药 }}会让{{ 药.伤肌肉的搭配 }}在体内变多，合用可能伤肌肉，甚至横纹肌溶解。"
      next_step: 今明两天请开药的医生或药师核对，不要自己停或加；肌肉很痛、尿像浓茶就去急诊。
    source: [labels, kgbot-triage]
    examples:
      fires: [吃着立普妥 能吃克拉霉素吗, 我在吃辛伐他汀和胺碘酮]
      silent: [吃着立普妥 能吃阿莫西林吗, 辛伐他汀能和克拉霉素一起吃吗]

  - id: danger.avoid.bleeding
    title: 合用容易出血
    for: {药: 涉及的 其他药}
    when: [已知 药.合用易出血, 已知 药.易出血的搭配]
    urgency: see_doctor
    about: 出血
    act: AdviceNot
    then:
      verdict: "{{ 药 }}和{{ 药.易出血的搭配 }}合用容易出血，尤其是胃肠出血。"
      reason: "{{ 激素的提醒 }}"
      next_step: 今明两天请开药的医生或药师核对，不要自己加，医生开的药也不要自己停；有黑便或呕血就去急诊。
    source: [labels, kgbot-triage]
    examples:
      fires: [在吃华法林 能吃阿司匹林吗, 布洛芬能和波立维一起吃吗, {turns: [我在吃华法林, 能吃甲硝唑吗], never: 可以凭处方}]
      silent: [阿司匹林能和立普妥一起吃吗]

  - id: drug.nsaid_kidney
    title: 肾不好，或同用普利、沙坦、利尿药的人用消炎止痛药
    for: {药: 涉及的 消炎止痛药}
    any: [有 肾功能下降, 提到 肾病, 已知 药.伤肾的搭配]
    unless: 有 肾功能不全
    answers: [能否, 有无影响, 副作用]
    urgency: see_doctor
    about: 伤肾
    act: AdviceNot
    overrides: [drug.may_other]
    then:
      verdict: >-
        {{ 药 }}这类消炎止痛药会减少肾脏血流、加重肾损伤，{% if eGFR < 滤过率下降线 %}eGFR 只有 {{ eGFR }}，应避免用{% elif 药.伤肾的搭配 %}尽量不用{% else %}肾不好的人尽量不用{% endif %}{% if 药.伤肾的搭配 %}；和{{ 药.伤肾的搭配 }}同用更伤肾{% endif %}。
      next_step: 要止痛，这几天先问医生或药师，对乙酰氨基酚对肾的影响较小。
    source: labels
    examples:
      fires: [牙疼想吃布洛芬 有糖尿病肾病的能吃不]
      silent: [能吃芬必得吗]

tables:
  叠加时的风险:
    gives: 更怕低血糖的原因
    source: cds-2024#第十七章
    rows:
      - {when: 有 是老人 且 有 肾功能下降, then: '"年纪大、肾功能差时更危险"'}
      - {when: 有 肾功能下降, then: '"肾功能差时更危险"'}
      - {when: 有 是老人, then: '"年纪大的人更危险"'}
  叠加时的夜间低血糖:
    gives: 夜里的提醒
    source: cds-2024#第十七章
    rows:
      - {when: 有过 盗汗 或 提到 盗汗, then: '"半夜出汗很可能就是它们引起的低血糖，睡前和凌晨 3 点要加测。"'}
