# How to inject.
rules:
  - id: care.injection.sites
    title: 打在哪里
    when: [提到 注射部位话题]
    unless: [提到 注射硬结话题、注射疼痛话题、破溃、红肿、化脓]
    act: Advice
    then:
      verdict: 可以打腹部（离肚脐 2.5 厘米以外）、大腿外侧、上臂外侧和臀部外上方；腹部吸收最快，适合餐时胰岛素。
      next_step: 老打一处会长硬结、影响吸收，部位要轮换，每针和上一针隔开 1 厘米以上，避开硬结、疤痕和马上要运动的肢体（吸收加快，容易低血糖）。
    source: [cds-2024, injection-2016]
    examples:
      fires: [胰岛素该扎哪儿, 胰岛素打大腿行不行]
      silent: [胰岛素放哪里]

  - id: care.injection.steps
    title: 怎么打
    when: [提到 注射方法话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 洗手、露出皮肤，按说明书装好笔芯和新针头，浑浊的胰岛素先摇匀，排气后调到医生定的量；4～5 毫米针头垂直扎入，推完停 10 秒再拔，不要揉。
      reason: 很瘦的人、孩子或针头较长时，捏起皮肤或斜 45 度进针，免得打进肌肉。
      next_step: 第一次请护士看着做一遍。
    source: injection-2016
    examples:
      fires: [胰岛素咋打才对, 打针用不用捏皮]
      silent: [胰岛素打多少]

  - id: care.injection.needles
    title: 针头
    when: [提到 针头话题]
    act: Advice
    then:
      verdict: 针头一针一换，不论胖瘦，4～5 毫米的一般就够。
      reason: 重复用会变钝、堵塞，更疼，也容易长硬结和感染。
      next_step: 打完就卸下，放进带盖的硬盒再处理，别留在笔上。
    source: [cds-2024, injection-2016]
    examples:
      fires: [针头能反复用吗, 针头选几毫米的]
      silent: [胰岛素能用几天]

  - id: care.injection.lumps
    title: 打针处的硬结
    when: [提到 注射硬结话题]
    unless: [有 红肿、化脓]
    act: Advice
    then:
      verdict: 打针处的硬块多是皮下脂肪增生，老打一个地方、针头重复用造成的，会让胰岛素吸收不稳。
      caution: 换到好的皮肤后吸收变快，要多测血糖、防低血糖。
      next_step: 避开硬结，轮换部位，一针一换，复诊时请医生看看；红肿热痛要尽快就医。
    source: [cds-2024, injection-2016]
    examples:
      fires: [打胰岛素的地方有硬块咋办, 肚皮打针打出个疙瘩]
      silent: [脖子上有个疙瘩]

  - id: care.injection.pain
    title: 打针疼或淤青
    when: [提到 注射疼痛话题]
    overrides: symptom.aside_pain
    act: Advice
    then:
      verdict: 打针偶尔疼、出点血或淤青，多是碰到了小血管或神经末梢，一般不影响药效，不用补打。
      next_step: 用新针头，胰岛素放到室温，等酒精干了再扎；出血就按压一会儿，别揉。大片淤青或红肿发热要就医。
    source: injection-2016
    examples:
      fires: [拔针后出血要紧吗]
      silent: [牙龈出血咋办]

  - id: care.injection.leak
    title: 拔针后漏液
    when: [提到 注射漏液话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 拔针后漏一小滴，量很少，不要补打，补了反而可能低血糖。
      next_step: 下次推到底后停 10 秒以上再拔；漏得多就加测血糖，明显升高时联系医生。
    source: injection-2016
    examples:
      fires: [打完胰岛素针尖老滴液]
      silent: [胰岛素该扎哪儿]

  - id: care.injection.air
    title: 气泡和排气
    when: [提到 排气话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 小气泡打进皮下没有危险，但会让剂量不准，所以每次打之前要排气。
      next_step: 针尖朝上轻弹笔芯，调 2 个单位对空推出，见到液滴就行；不出液先换针头，还不行就换笔，别硬推。
    source: injection-2016
    examples:
      fires: [笔芯里有气泡要紧吗, 胰岛素笔推不动咋办]
      silent: [肚子老排气咋办]

  - id: care.injection.mixing
    title: 要不要摇匀
    when: [提到 摇匀话题]
    act: Advice
    then:
      verdict: 本来就浑浊的中效和预混胰岛素，每次打前要摇匀；清亮的速效、长效不用摇。
      next_step: 平放在手心滚 10 次，再上下翻 10 次，到均匀的乳白色，别猛晃；有结块就不能用。
    source: injection-2016
    examples:
      fires: [预混打之前要摇匀吗, 胰岛素用不用摇晃]
      silent: [胰岛素该扎哪儿]

  - id: care.injection.cold
    title: 刚从冰箱拿出来能不能打
    when: [提到 冰的胰岛素]
    overrides: ["drug.stor*"]
    act: Advice
    then:
      verdict: 最好先在室温放半小时左右再打，太凉会更疼；别用热水或暖气加热。
      next_step: 正在用的那支放室温阴凉处就行，不必放回冰箱。
    source: injection-2016
    examples:
      fires: [冰箱里拿出来能马上打吗, 胰岛素从冰箱取出来就打行不行]
      silent: [胰岛素要放冰箱吗]

  - id: care.disinfect
    title: 用什么消毒
    when: [提到 注射消毒话题]
    act: Advice
    then:
      verdict: 打针和测血糖前洗净皮肤，需要消毒就用 75% 酒精，等它干透再扎。
      reason: 酒精没干会刺痛、影响读数；碘伏、碘酒会干扰试纸，测血糖别用。
    source: [injection-2016, general-medicine]
    examples:
      fires: [测血糖能用碘伏消毒不, 打胰岛素前要消毒吗]
      silent: [伤口能用碘伏吗]
