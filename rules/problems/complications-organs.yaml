# How diabetes harms the vessels, eyes, kidneys, heart, brain and feet.
rules:
  - id: lore.blind
    title: 为何伤眼
    when: 提到 为何伤眼
    overrides: [basics.*, illness.*, symptom.general]
    act: Explanation
    then:
      verdict: 长期高血糖损伤眼底视网膜的小血管，引起渗漏、出血，严重的会失明；早期往往没有感觉。
      next_step: 管好血糖和血压，每年查一次眼底，早发现早治，多数失明可以避免。
    source: general-medicine
    examples:
      fires: [这病为啥会伤眼睛]
      silent: [糖尿病是啥病]

  - id: lore.kidney_early
    title: 肾损伤的早期信号
    when: 提到 肾损伤的早期信号
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病伤肾早期多半没感觉，最早的信号是尿里微量白蛋白升高；泡沫尿、浮肿、夜尿多往往已不算早。
      next_step: 每年查一次尿白蛋白肌酐比（UACR）和血肌酐（eGFR），只查尿常规不够。
    source: general-medicine
    examples:
      fires: [伤到肾有啥苗头]
      silent: [糖尿病是啥病]

  - id: lore.silent_heart
    title: 心梗可以不疼
    when: 提到 心梗可以不疼
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病伤了自主神经，心梗时可能不疼，只是胸闷、气短、出冷汗、恶心或突然没劲。
      next_step: 出现这些马上打 120；平时管好血压、血脂，定期查心电图。
    source: general-medicine
    examples:
      fires: [糖友心梗为啥不疼]
      silent: [糖尿病是啥病]

  - id: lore.kidney_why
    title: 为何伤肾
    when: 提到 为何伤肾
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 长期高血糖和高血压损伤肾脏过滤用的小血管，先漏蛋白，再慢慢肾功能下降；多数人控制好不会到透析。
      next_step: 每年查尿白蛋白肌酐比和肌酐，管好血糖、血压，少盐，别乱吃止痛药。
    source: general-medicine
    examples:
      fires: [这病为啥会伤肾]
      silent: [糖尿病是啥病]

  - id: lore.silent_eye
    title: 眼病早期没感觉
    when: 提到 眼病早期没感觉
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病眼底病变早期多半没有感觉，视力好也不代表没事；等看不清、飘黑影时往往已不轻。
      next_step: 2 型确诊时就到眼科散瞳查眼底，以后每 1～2 年一次，有病变要更勤。
    source: general-medicine
    examples:
      fires: [糖网刚开始有感觉吗]
      silent: [糖尿病是啥病]

  - id: lore.skin_sign
    title: 只说了皮肤上长的东西
    for: {病: 提到的 黄色瘤、皮赘}
    when: 患有 病
    unless: 问 提问
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      next_step: "{{ 病.对策 }}。"
    source: general-medicine
    examples:
      fires: [腋下长了不少小肉粒]
      silent: [糖尿病是啥病]

  - id: basics.doubt.dialysis
    title: 肾病是否一定透析
    when: [提到 肾病是否一定透析]
    act: Explanation
    then:
      reason: 不是一定会走到透析：早期发现，管好血糖、血压，按医嘱用护肾的药，多数人能明显延缓；每年查尿白蛋白和肌酐。
    source: general-medicine
    examples:
      fires: [肾病是不是迟早尿毒症]
      silent: [肾功能怎么查]

  - id: basics.doubt.vessel_harm
    title: 高血糖怎么伤血管
    when: [提到 高血糖怎么伤血管]
    fallback: general
    act: Explanation
    then:
      verdict: 多余的糖会和血管壁的蛋白质结合，引起炎症、损伤内皮：大血管长斑块，累及心、脑和腿；小血管渗漏、堵塞，伤到眼、肾和神经。
      next_step: 血糖、血压、血脂都达标并戒烟，就能减慢这个过程。
    source: general-medicine
    examples:
      fires: [血糖高为什么会伤血管]
      silent: [血管超声查什么]

  - id: basics.why_feet
    title: 脚为什么要紧
    when: 提到 问脚为何要紧
    act: Explanation
    then:
      verdict: 长期高血糖伤神经，脚破了、烫了觉不出；又伤血管，伤口难长好，容易感染溃烂。
      next_step: 每天看脚、用温水洗，不光脚走，有破口尽快就医。
    source: cds-2024-unchecked
    examples:
      fires: [为什么糖尿病人的脚这么娇气]
      silent: [脚麻怎么办]

  - id: basics.why_heart
    title: 糖尿病和心脑血管
    when: 提到 问心脏牵连
    fallback: general
    act: Explanation
    then:
      verdict: 长期高血糖会损伤血管、加快动脉硬化，所以心梗、脑梗的风险更高。
      next_step: 血糖、血压、血脂要一起管，不吸烟，每年查心电图。
    source: cds-2024-unchecked
    examples:
      fires: [血糖高咋还和心脏挂上钩了]
      silent: [心电图多久查一次]

  - id: illness.kidney_recovery
    title: 肾伤了能不能养回来
    when: 提到 问肾能否养回
    act: Explanation
    then:
      verdict: 早期只有微量蛋白尿时，管好血糖、血压，有可能好转；肾功能已明显下降的很难恢复，但能延缓。
      next_step: 定期查尿白蛋白肌酐比和 eGFR，少盐，别乱吃止痛药和“补肾”药。
    source: general-medicine
    examples:
      fires: [肾有点损伤 还养得回吗]
      silent: [肾功能查什么]

  - id: basics.why.vessels
    title: 大血管和微血管
    when: [提到 大血管和微血管]
    overrides: [illness.*]
    act: Explanation
    then:
      verdict: 微血管并发症主要伤眼底、肾和神经；大血管并发症是心、脑和腿的动脉硬化，如心梗、脑梗、下肢缺血。
      next_step: 血糖、血压、血脂一起管，戒烟，每年筛查。
    source: general-medicine
    examples:
      fires: [大血管和微血管病变有啥区别]
      silent: [血管堵了怎么办]

  - id: basics.why.infections
    title: 为何容易感染
    when: [提到 为何容易感染]
    fallback: general
    act: Explanation
    then:
      verdict: 血糖高会削弱白细胞杀菌的能力，糖多又利于细菌、真菌繁殖，所以皮肤、尿路、牙龈和肺容易感染。
      next_step: 把血糖控制好，注意清洁，接种流感和肺炎疫苗，有感染早就医。
    source: general-medicine
    examples:
      fires: [得了这病咋这么容易感染]
      silent: [感染了怎么办]

  - id: basics.why.feet_first
    title: 神经为何先坏在脚
    when: [提到 神经为何先坏在脚]
    act: Explanation
    then:
      verdict: 通到脚的神经最长，最容易被高血糖和供血不足损伤，所以麻木、刺痛多从两脚脚尖开始，再往上走。
      next_step: 控好血糖，每天看脚，每年查一次足部感觉。
    source: general-medicine
    examples:
      fires: [神经病变为什么先从脚起]
      silent: [脚麻怎么办]

  - id: basics.why.kidney
    title: 血糖和肾的关系
    when: [提到 血糖和肾的关系]
    unless: [提到 药物]
    fallback: general
    act: Explanation
    then:
      verdict: 长期高血糖会损伤肾脏里负责过滤的小血管，先是漏出蛋白，后来肾功能下降；早期没有感觉。
      next_step: 管好血糖和血压，每年查尿白蛋白和肌酐，早发现能延缓。
    source: general-medicine
    examples:
      fires: [糖尿病和肾脏有啥相干]
      silent: [肾功能怎么查]

  - id: basics.why.dementia
    title: 血糖和脑子
    when: [提到 血糖和脑子]
    unless: [提到 低血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病会增加记忆力下降和痴呆的风险：长期高血糖伤脑血管，严重低血糖也伤脑，但不是一定会得。
      next_step: 把血糖、血压管平稳，多活动；忘事明显的到神经内科做认知筛查。
    source: general-medicine
    examples:
      fires: [血糖高久了会不会变傻]
      silent: [最近老忘事]
