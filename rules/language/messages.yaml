# Fixed messages, for turns on which no rule can speak.
messages:
  welcome: 我是 kgbot，不是医生，我的规则还没有经过临床医生审核；情况紧急请打 120。输入“为什么”可以看上一条回复的依据。
  empty: 我没有收到内容。请用中文说说您的问题。
  not_chinese: 我只看得懂中文，请用中文再说一遍。如果有人叫不醒、抽搐、胸痛或喘不上气，马上打 120。
  too_long: 这条消息超过了 {{ 字数 }} 字，我没有读完，请把最要紧的情况用几句话再发一次。如果有人叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  failure: 抱歉，我的程序出错了，没能处理这条消息。身体不舒服请直接联系医生；有人叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  not_saved: （系统出了故障，这条消息和回复没有保存；情况紧急请打 120。）
  no_room: （今天存下的对话太多了，这条消息和回复没有保存，也没有记进档案和日记；情况紧急请打 120。）
  first_aid_stands: 如果我刚才让您打 120 或马上处理，请先照那个做，不要按下面的回答办。
  not_recalled: （系统出了故障，这条消息可能没有保存。我没能查看您的档案和存下的对话，请把用的药和别的病写在同一条消息里；情况紧急请打 120。）
  unknown: 这句话我没听懂，回答不了，可以换个说法再问。如果是身体不舒服，请找医生看；叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  unsure: 这个问题我没有把握答对。如果有人叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  for_ask: “{{ 原话 }}”：
  in_general: （以上是一般情况。有{{ 名称 }}时可能另有讲究，这方面我没有资料，请问问医生。）
  none_of_these: 都不是
  offers: 您想问的是不是下面的问题？回复序号就行：{{ 候选 }}
  yes_or_no: 有 没有 不清楚
  partly_unknown: “{{ 原话 }}”这个问题我还回答不了，请问问医生或药师。
  more_to_say: 还有一些没说到，请分开再问我。
  consultation_more: （还有一些没列出来，回复“继续”接着看。）
  consultation_again: 按刚才的情况看：
  consultation_changed: 知道了，加上这一点再看：
  consultation_same: 知道了，前面说的不用改。
  read_as: （我把“{{ 原话 }}”当作{{ 名称 }}来回答，不对请告诉我。）
  for_person: "{% if 名称 == '我' %}您自己{% else %}{{ 名称 }}{% endif %}："
  emergency_call: 打 120  # a reply that holds these words needs no `net` rule
  emergency_choices: 已经打了120 救护车到了 说错了，没有这回事
  allergy_named: 有{{ 名称 }}，上面说到的{{ 原话 }}不要吃、不要用，请换成别的。
  misread: 抱歉，刚才理解错了。
  reminded: 对，您说过，我按这个来说。
  corrected: 好的，按更正后的重新说。
  told_more: 加上这个情况，重新说一下。
  ask_again: 抱歉，刚才没答到点上。请把要问的事和相关的情况放在一句话里，再发一次。
  in_short: 简单说：{{ 原话 }}哪个词不明白，可以单独问我。
  stands_by: 我刚才说的是：{{ 原话 }}依据是{{ 名称 }}。我是程序，也可能出错；别人的经验不一定适合您，医生按您的病情另有交代的，以医生为准。
  # A clinic's pack adds clinic_contact and clinic_hours, which fill the next two.
  ask_clinic: 想找人问，可以联系：{{ 原话 }}。
  ask_clinic_when: 时间：{{ 原话 }}。
  ask_elsewhere: 想找人问，可以去内分泌科或糖尿病护理门诊，联系社区的家庭医生，或用医院的互联网医院；不知道去哪可打 12320。
  ask_in_emergency: 情况紧急请打 120。
  warned_before: 前面提醒过的问题还在，下一次用药之前先问医生。
  still_open: 刚才说的情况仍然要紧。
  emergency: 请先打 120 或去急诊，再看下面的依据。
  act_now: 请先按刚才说的处理，再往下看。
  unreviewed: 这些规则还没有经过临床医生审核；内置的规则由模型编写。
