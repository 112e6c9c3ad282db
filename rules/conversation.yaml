# Courtesies, and what kgbot says when no other rule answers.
tables:
  办不到时怎么说:
    gives: [办不到的话, 别的办法]
    source: kgbot
    rows:
      - when: 提到 要找真人
        then: ['"我是自动问答程序，不是真人，也不是医生"', '"这里没有人实时值守，情况紧急请打 120"']
      - when: 提到 要定时提醒
        then: ['"我没法定时提醒，也不会主动发消息或打电话，只能在您来问时回答"', '"请用手机闹钟或日历设好；吃药、打针后马上在一张表上打勾，家里人都看这一张，免得漏掉或重复"']
      - when: 提到 要代挂号
        then: ['"我没法替您挂号或预约"', '"请用医院的官方公众号、小程序或电话预约，也可以去现场窗口；看糖尿病挂内分泌科，带上血糖记录、化验单和在用的药"']
      - when: 提到 要代买药
        then: ['"我没法替您买药、下单或续方"', '"请凭处方去医院、社区卫生服务中心或正规药店，复诊续方也可以用医院的互联网医院；快用完了就早点去，别断药"']
      - when: 提到 要代联系
        then: ['"我没法打电话、发消息，也联系不了您的家人或医生"', '"请您自己或让身边的人联系；如果情况紧急，请打 120"']
      - when: 提到 要查病历
        then: ['"我查不到医院的病历和化验结果，只知道您告诉过我的"', '"请在医院的公众号、自助机或窗口查，再把项目和数值打出来，我逐项对照"']
      - when: 提到 要重来
        then: ['"我没法在这段对话里把前面的一下清掉"', '"哪一项不对，告诉我说错了、对的是什么，我就改；想从头说，请开一段新对话"']
      - when: 提到 要开证明
        then: ['"我不是医生，无法开证明、假条或检查单"', '"请带上病历和化验单，到医院门诊找接诊的医生开"']

rules:
  - id: talk.greeting
    title: 打招呼
    when: 提到 问候
    unless: [已知 生词, 提到 症状、疾病、药物、食物、检查、问本事, 问 查什么、怎么办、为什么、能否、哪些]
    fallback: last
    act: Chitchat
    then:
      verdict: 您好！我是自动问答程序。血糖、饮食、运动、用药和身体不舒服，都可以问我，比如“空腹血糖 7.8 高吗”。
    source: kgbot
    examples:
      fires: [你好, {turns: 在吗, says: 自动问答程序}]
      silent: [你好，空腹血糖7.8高吗, 你好，高铁票咋退]

  - id: talk.thanks
    title: 道谢或道别
    when: [提到 道谢、道别, 未知 生词]
    unless: [问 提问, 提到 问候]
    fallback: last
    overrides: talk.acknowledged
    act: Chitchat
    then:
      verdict: 不客气，有问题随时再来。
    source: kgbot
    examples:
      fires: [谢谢, 好的，谢谢医生, 再见]
      silent: [空腹血糖7.8高吗，谢谢]

  - id: talk.acknowledged
    title: 应了一声
    when: 提到 应答
    unless: [问 提问, 已知 生词, 已知 新情况]
    fallback: last
    act: Chitchat
    then:
      verdict: 好的。还有想问的，接着说就行。
    source: kgbot
    examples:
      fires: [好的, 嗯嗯]
      silent: [好的，那高铁票咋退]

  - id: talk.abilities
    title: 说明自己能做什么
    when: 提到 问本事
    act: GeneralExplanation
    then:
      verdict: 我是 kgbot，按写好的规则回答糖尿病的问题：看血糖和化验值、吃什么、怎么运动、药怎么用、哪些情况要赶紧就医。
      reason: 输入“为什么”可以看每条回复的依据。
      caution: 我不是医生，不开药也不调剂量；我的规则由模型编写，还没有经过临床医生审核。
    source: kgbot
    examples:
      fires: [你能做什么, 出了事谁负责]
      silent: [你好]

  - id: talk.cannot
    title: 做不到的事照实说，并告诉该找谁
    when: [提到 办不到的事, 已知 办不到的话]
    act: GeneralExplanation
    answers: [提问]
    then:
      verdict: "{{ 办不到的话 }}。"
      next_step: "{{ 别的办法 }}。"
    source: kgbot
    examples:
      fires:
        - [糖化8.1 怎么办, 说了半天没用 转人工 我要找真人]
        - {turns: 你是真人吗, says: 不是真人}
        - 你是正规大夫不
        - {turns: 我要找医生, says: [不是真人, 想找人问]}
        - 能联系护士吗
        - 怎么联系你们
        - 我想给医生留言
        - 麻烦帮我找一下护士
        - 能不能转给医生看看
        - 你们几点上班
        - {turns: 医生在吗, says: 没有人实时值守, never: 您好}
        - {turns: 护士在不在, says: 没有人实时值守}
        - {turns: 医生在吗，空腹血糖7.8高吗, says: [偏高, 不是真人]}
        - 请医生看一下
        - 我想找李大夫
        - 能安排医生回电吗
        - 帮我把这个问题发给医生
        - 有人工吗
        - 谁能给我找个大夫
        - 尽说胡话 转人工
        - {turns: 能每天提醒我吃药吗, says: 闹钟}
        - 你能早上七点给我打电话提醒不
        - 到时候提醒我复查
        - {turns: 帮我约个下周的专家号, says: [没法, 公众号]}
        - {turns: 帮我买两盒二甲双胍, says: 药店, never: 记下了}
        - {turns: 帮我查下我在医院的化验结果, says: 查不到}
      silent: [人工胰腺是什么, 有人工合成的胰岛素吗, 要人工喂养还是母乳, 脚破了要不要让医生看一下, 血糖多高要找医生, 我昨天找医生开了药, 需要找医生吗, 我想问问医生，空腹7.8高吗, 医生提醒我按时吃药, 女儿帮我挂了号, 儿子给我买了二甲双胍]

  - id: talk.self_care
    title: 不想只听到“去问医生”，要自己能做的事
    when: 提到 要自己能做的
    unless: [有 有人正不舒服, 提到 症状、急性病、低血糖, 有 怀孕、是儿童、是体弱的老人、肾衰竭、糖尿病足]
    act: Advice
    answers: [提问]
    then:
      verdict: 有几件事今天就能自己做：不喝甜饮料；主食每餐定量，约一拳头，一半换成杂粮，先吃蔬菜；饭后快走或散步 20～30 分钟，每周至少 5 天；隔天测一对空腹和餐后 2 小时血糖，看哪顿饭升得多。
      next_step: 有药就按时用，别自己加减；只有调药和查并发症要靠医生，带上这份记录去最省事。
    source: [diet-2023, general-medicine]
    examples:
      fires: [{turns: [糖化7.8, 别老让我问医生 我自己能做点啥], says: [主食, 快走]}]
      silent: [我自己能做饭]

  - id: talk.complaint
    title: 对回答不满意
    when: 提到 抱怨回答
    unless: 有 有人正不舒服
    fallback: last
    overrides: talk.*
    status: asked
    act: AskFor
    then:
      verdict: 抱歉，刚才没答到点上。您想问的是什么？请换个说法，一次问一件事，比如“苹果醋能降糖吗”。
    source: kgbot
    examples:
      fires: [[苹果醋能降糖吗, 答非所问 胡说八道], 你根本没听懂, {turns: [苹果醋能降糖吗, 没帮到我], says: 想找人问}, 我没问这个, 你这回答没啥用, 你没答到我想问的, 一点帮助都没有, 你是不是神志不清了, 又说胡话了你, [糖化8.1怎么办, 你这什么破玩意 答非所问], 这机器人喊了半天也没反应]
      silent: [{turns: 晕，我问的是苹果醋, says: 醋, never: 头晕}, 答非所问，我问的是能不能吃苹果, {turns: 我妈答非所问, urgency: emergency}]

  - id: talk.noted
    title: 记下患者说的情况
    when: [已知 新情况, 未知 生词]
    unless: [问 提问, 提到 症状, 提到 心情低落]
    fallback: last
    overrides: [talk.thanks, talk.greeting]
    act: Accept
    then:
      verdict: 记下了：{{ 新情况.名称和数值 }}。有想问的，直接说就行。
    source: kgbot
    examples:
      fires: [{turns: 我身高168, says: 168}]
      silent: [我头晕]

  - id: talk.who
    title: 只补充了身份，请把问题说全
    when: [提到 男性、女性、老年、儿童、怀孕, 未知 生词, 未知 新情况]
    unless: [提到 症状、药物、食物、问候、道谢, 问 提问 且 并非 提到 只接了半句]
    fallback: last
    overrides: [talk.when]
    status: asked
    act: AskFor
    then:
      verdict: 记下了，后面的回答会考虑这一点。请说说要问的事，比如“孕妇空腹多少正常”。
    source: kgbot
    examples:
      fires: [我是女的, 我怀孕了]
      silent: [餐后9.5]

  - id: talk.when
    title: 只说了时点，请把数值说全
    when: [提到 时点、测量, 未知 生词, 未知 新情况]
    unless: [提到 症状、药物、食物、问候、道谢, 问 提问 且 并非 提到 只接了半句]
    fallback: last
    act: AskFor
    then:
      question: 是想说哪一次的血糖？请把时间和数值放在一句里，比如“餐后 9.5 高吗”。
    source: kgbot
    examples:
      fires: [餐后正常]
      silent: [餐后9.5, [空腹不行, 餐后正常]]

  - id: talk.unsure
    title: 答不上追问
    when: [提到 答不上来, 未知 生词]
    unless: 提到 症状、药物
    fallback: last
    overrides: [talk.who, talk.when]
    act: Accept
    then:
      verdict: 没关系，弄清楚了再告诉我。如果说的是血糖，下次记下是空腹还是饭后 2 小时测的，就好判断了。
    source: kgbot
    examples:
      fires: [[血糖8.6高吗, 记不清了]]
      silent: [不知道能不能吃苹果]

  - id: talk.unknown_words
    title: 有不认识的词，照实说
    when: 已知 生词
    fallback: last
    status: unknown
    act: GeneralExplanation
    then:
      verdict: 这个问题我回答不了，我的资料里没有和“{{ 生词 }}”有关的答案。
      next_step: 可以换个说法再问，或请教医生、药师；如果有人叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
    source: kgbot
    examples:
      fires: [{turns: 高铁票咋退, says: 回答不了}, 苹果手机充不进去电咋办]
      silent: [你好]

  - id: talk.pet
    title: 宠物的事不套用人的建议
    when: 提到 宠物
    status: unknown
    urgency: see_doctor
    act: GeneralExplanation
    then:
      verdict: 我只懂人的糖尿病，宠物的事回答不了，请问兽医；它要是没精神、抽搐或误吃了药，马上送宠物医院。
    source: kgbot
    examples:
      fires: [我家猫查出糖尿病 一天该喂几顿]
      silent: [晚饭后遛狗算运动吗]

  # Unlike 宠物, this vetoes nothing: a danger in the same message is still said.
  - id: talk.pet.signs
    title: 问宠物是不是得了糖尿病
    when: 提到 疑宠物得病
    unless: [有 说的是人, 提到 宠物之外有人]
    status: unknown
    urgency: see_doctor
    act: GeneralExplanation
    overrides: [talk.pet, symptom.*, basics.*, reading.which_tests]
    then:
      verdict: 我只懂人的糖尿病，宠物的事回答不了，请带它去看兽医；它要是没精神或抽搐，马上送宠物医院。
    source: kgbot
    examples:
      fires:
        - {turns: 我养的仓鼠喝水特别多，会不会是糖尿病, never: 内分泌}
        - 家里的兔子最近尿多，是不是得了糖尿病
      silent:
        - 我家狗喝水多，我也老口渴，会不会是糖尿病
        - {turns: 仓鼠喝水特别多，会不会是糖尿病？我妈叫不醒了, urgency: emergency}
        - {turns: 仓鼠喝水多是不是糖尿病，同事叫不醒了, urgency: emergency}

vetoes:
  办不到的事只说一遍:
    when: 提到 要代挂号、要代买药、要代联系、要查病历、要开证明
    forbids: [basics.department, care.outside.*, drug.told]
  宠物不套用人的建议:
    when: 提到 宠物
    forbids: [reading.*, food.*, diet.*, exercise.*, habit.*]
  宠物不套用人的急救:
    when: 提到 宠物 且 并非 有 说的是人 且 并非 提到 宠物之外有人
    # Only advice on figures and doses: a sign of an emergency may always be the owner's.
    forbids: [danger.hypo.*, danger.always.sugar, danger.high.*, danger.low.*, danger.dose.*, danger.insulin.*]
