# How a reply sends someone for care. `kgbot check` reads replies with these lists, to see that
# their urgency agrees with their words (docs/checks.md). No rule reads them.
lists:
  # A call for an ambulance, or to the emergency department, needs `emergency`.
  回复叫急救: ["(打|拨|叫|呼叫|联系|或)[急救电话]120", "(叫|呼叫)[辆|个](救护车|急救车|急救)", "(打|拨)急救电话"]
  回复去急诊:
    - "(去|到|上|看|挂|送|送往|前往|联系|或|马上|立即|立刻|赶紧)[最近的][医院][的][眼科|产科|儿科|外科]急诊"
    - (医院|去|送)抢救
  # A time, and then a place in the same clause, needs `act_now`. So does 今天…去急诊.
  回复马上: (马上|立即|立刻|即刻|赶紧|赶快|现在就|现在去|这就去)
  回复今天: (今天|今日|今晚|当天|当日|24小时内)
  回复就医:
    - (就医|就诊|医院|门诊|住院|看病|复诊|去查|去检查|去看看)
    - "(看|找|问|联系|告诉|咨询)[一下][孩子的|您的][主管|手术|开药的|值班](医生|大夫)"
    - "(去|到|看|挂|联系|告诉)(内分泌|眼|产|儿|外|皮肤|神经内|心内|肾内|精神)科"
  # Before one of these, such a word only says where something is: 当天在门诊自助机打印.
  回复设施: (自助机|大厅|药房|收费|服务台|窗口|公众号|小程序|官网|一楼|二楼|三楼|四楼|五楼|楼)

  # A condition that holds for the rest of its sentence.
  回复假如: (如果|如有|如出现|若|假如|要是|万一|一旦|的话|否则|遇到|出现|有这种情况|有了就|有一样|有其中一样)
  # Signs and limits, listed as in 伴胸闷、出汗，马上打 120. They hold until a word of 回复断定.
  回复列举:
    - (或|、|伴|有|突然|仍|还是|还不|还在|再次|再发作|反复|持续|不缓解|不见好|不回升|不止|加重|越来越|很快|正在)
    - (超过|达到|低于|高于|不到|以上|以下)
    - (的,|时,|已经|叫不醒|不清醒|抽搐)
  # What keeps a call from this patient only if it stands right before it: 发烧就去急诊.
  回复紧接:
    - (不用|不必|不需要|无需|不要|用不着|就)
    - "(的|时|后|了)[要|也要|请|应|应该]"
    - "(胸痛|气短|喘不上气|发烧|高烧|酮体升高|发黑|变少|浓茶|皮疹|喝不进水|降不下来|腹痛)[要|也要|请]"
  # A clause with one of these states how things are, whatever it lists.
  回复断定: (可能|说明|提示|这是|这么|这样的|那就|您|你|太高|太低|很危险|有危险,|危及|不能等|不能拖|别拖)
  # The rest of such a clause says what to do, and sets no condition: 别挤、别揉.
  回复吩咐: ["<回复马上>", (请|别|不要|先|让|带上|用干净|多喝|测血糖)]
