# English, word for word: the standard word, then its English. Spaces do not count, the longest
# phrase wins, and what stands under _ is dropped. English with nothing medical in it is left alone.
characters: {’: "'", ‘: "'"}

respell:
  _:
    - (a|an|the|is|are|was|were|be|been|being|has been|have been|has|have|having|had|got|gets|getting|get|do|does|did)
    - (i think|it|it's|its|of|to|at|on|in|with|for|from|that|this|there|there's|some|any|please|pls|plz|about|level|levels|reading|reads|went|gone|going|by|up|like)

  # People
  我: (i|i am|i'm|im|i've|ive|me|my|myself)
  他: (he|he's|hes|him|his)
  她: (she|she's|her)
  我爸: "[my](dad|daddy|father|papa)['s|s]"
  我妈: "[my](mom|mum|mommy|mummy|mother)['s|s]"
  我爷爷: "[my](grandpa|grandfather|granddad|grandad)['s]"
  我奶奶: "[my](grandma|grandmother|granny)['s]"
  我老公: "[my](husband|hubby|boyfriend|partner)['s]"
  我老婆: "[my](wife|girlfriend)['s]"
  我儿子: "[my](son|boy)['s]"
  我女儿: "[my](daughter|girl)['s]"
  我孩子: "[my](kid|child|toddler)['s]"
  宝宝: "[my]baby['s]"
  我哥哥: "[my]brother['s]"
  我姐姐: "[my]sister['s]"
  我叔叔: "[my]uncle['s]"
  我阿姨: "[my](aunt|auntie)['s]"
  我朋友: "[my](friend|roommate|colleague|coworker|classmate|neighbor|neighbour)['s]"
  医生: "[my](doctor|doc)"
  医院: hospital
  急诊: (emergency room|emergency department)
  救护车: ambulance

  # Denial, doubt and joining words
  没有: (no|not|never|without|don't have|dont have|doesn't have|doesnt have|do not have|does not have|denies|no more|isn't|isnt|wasn't|aren't)
  没: (didn't|didnt|did not|hasn't|hasnt|haven't|havent|has not|have not)
  不: (don't|dont|doesn't|doesnt|do not|does not|won't|wont|will not)
  不能: (can't|cant|cannot|can not|couldn't|unable to)
  如果: (if|what if|in case)
  好像: (seems|seem|maybe|looks like)
  担心: (worried about|afraid of|scared of)
  预防: (prevent|avoid)
  和: and
  或者: or
  但是: but
  而不是: instead of
  然后: then
  之后: after
  也: also
  很: (very|really|so|super)
  太: too
  有点: (a bit|a little|slightly|kind of)
  感觉: (feel|feels|feeling|felt)
  只有: (only|is only)
  还是: still
  又: again
  一直: (keep|keeps|kept|constantly|nonstop|non-stop|can't stop|cant stop|won't stop|all day|all night)
  突然: (sudden|suddenly|all of a sudden)
  严重: (severe|severely|badly|terrible|serious)
  越来越严重: (getting worse|worse)
  不小心: (accidentally|by mistake|by accident|mistakenly)
  故意: (on purpose|deliberately)
  怎么办: (what should i do|what do i do|what to do|what can i do|what should we do|what do we do|what now)
  救命: (help me|please help|help us|need help)
  什么是: (what is|what's|what are)
  怎么: (how to|how do i|how can i)
  能不能: (can i|can he|can she|may i|is it ok to|is it safe to)
  要不要: (should i|should he|should she|do i need to)
  正常吗: (is it normal|is that normal|is this normal|is that ok)
  症状: (symptom|symptoms|signs)
  副作用: (side effect|side effects)
  现在好了: (fine now|ok now|okay now|better now|recovered)

  # Times and amounts
  现在: (now|right now|currently)
  刚才: (just|just now)
  今天: (today|tonight)
  今天早上: this morning
  昨天: yesterday
  昨晚: last night
  上周: last week
  上个月: last month
  去年: last year
  以前: (used to|in the past|previously|history of|long ago)
  前: ago
  从昨天开始: (since yesterday|since last night)
  经常: (often|sometimes|usually)
  分钟: (minute|minutes|mins)
  小时: (hour|hours|hrs)
  一小时: (an hour|one hour)
  半小时: half an hour
  天: (day|days)
  周: (week|weeks|wks)
  个月: (month|months)
  年: (year|years|yrs)
  岁: (years old|year old|y/o)
  个单位: (unit|units)
  次: times
  两: two
  三: three
  两次: twice
  一整瓶: "[a|the](whole|entire|full) bottle"
  多了: (too much|too many)
  空腹: fasting
  餐后: after [a](meal|meals|eating|lunch|dinner|breakfast)

  # Diabetes and its treatment
  糖尿病: (diabetes|diabetic)
  1型糖尿病: type (1|one|i) [diabetes|diabetic]
  2型糖尿病: type (2|two|ii) [diabetes|diabetic]
  血糖: (blood sugar|blood sugars|blood glucose|glucose|sugar level|sugar levels|sugars|bg|bgl|bs|bsl)
  我血糖: my (sugar|glucose)
  他血糖: his (sugar|glucose)
  她血糖: her (sugar|glucose)
  低血糖: (hypo|hypos|hypoglycemia|hypoglycaemia|hypoglycemic|hypoglycaemic|low blood sugar|low blood glucose|low sugar|low bg|going low|sugar is low|sugar low)
  高血糖: (hyperglycemia|hyperglycaemia|high blood sugar|high blood glucose|high sugar|high bg)
  低: low
  高: high
  降到: (dropped to|down to|fell to)
  在掉: (dropping|falling fast|crashing)
  降不下来: (won't come down|not coming down|won't go down|not going down)
  升不上来: (won't come up|not coming up|won't go up|not going up)
  血糖仪: (meter|glucometer|glucose meter)
  血糖仪显示lo: (meter|glucometer) (says|shows|reads) (lo|low)
  血糖仪显示hi: (meter|glucometer) (says|shows|reads) (hi|high)
  显示: (says|shows|showing)
  血压: (blood pressure|bp)
  酮体: (ketone|ketones)
  血酮: blood (ketone|ketones)
  尿酮: urine (ketone|ketones)
  酮体很高: (high|large) (ketone|ketones)
  阳性: positive
  阴性: negative
  酮症酸中毒: "[diabetic]ketoacidosis"
  胰岛素: insulin
  长效胰岛素: (long acting|long-acting|basal) [insulin]
  速效胰岛素: ((rapid|fast|short) [-]acting [insulin]|bolus|mealtime insulin)
  甘精胰岛素: (lantus|glargine|toujeo)
  德谷胰岛素: (tresiba|degludec)
  门冬胰岛素: (novorapid|novolog|aspart)
  赖脯胰岛素: (humalog|lispro)
  格列美脲: (glimepiride|amaryl)
  格列齐特: (gliclazide|diamicron)
  格列吡嗪: glipizide
  格列本脲: (glibenclamide|glyburide)
  达格列净: (dapagliflozin|farxiga|forxiga)
  恩格列净: (empagliflozin|jardiance)
  胰高血糖素: glucagon
  安眠药: sleeping (pill|pills|tablets)
  胰岛素泵: (pump|insulin pump)
  坏了: (broke|broken|failed|failure|not working|stopped working|malfunction)
  堵管: (occlusion|blocked|clogged)
  药: (pill|pills|tablet|tablets|medicine|medication|meds)
  打了: (injected|inject|shot|bolused)
  用了: (took|taken|gave)
  在用: (take|takes|taking|using)
  剂量: (dose|doses|dosage)
  打了胰岛素: (took|taken|injected|had|after) [my|his|her|the|some] insulin
  胰岛素打多了: "[took|injected|taken] (too much|extra) insulin"
  胰岛素打了两次: ((took|injected) [my|his|her] insulin twice|double (dose|dosed) [of|my] insulin)
  胰岛素打错了: "[took|injected] [the] wrong insulin"
  双倍: (double|doubled)
  用了双倍剂量: "[took] [a] double (dose|dosed|dosing)"
  用药过量: (overdose|overdosed|od了)
  吃了很多药: (took|swallowed) (too many|all my|all his|all her|all the|a lot of) (pills|tablets|meds)
  胰岛素用完了: ((ran|run) out of insulin|out of insulin|no insulin left)
  没打胰岛素: (no|missed|skipped|forgot) [my|his|her] insulin
  停了胰岛素: (stopped|quit) [taking] [my|his|her] insulin
  停了: stopped
  忘了: (forgot|missed)
  错: wrong
  吃: (eat|eating)
  吃了: (ate|eaten|swallowed)
  喝: (drink|drinking)
  喝了: drank
  没吃饭: ((didn't|didnt|did not|haven't|havent|have not|hasn't|has not|not|without|forgot to) (eat|eaten|eating)|(skipped|missed|no) [a|my](meal|breakfast|lunch|dinner|food))
  早饭: breakfast
  午饭: lunch
  晚饭: (dinner|supper)
  饭: meal
  糖: (sugar|candy|sweets)
  果汁: (juice|orange juice)
  水: water
  酒: (alcohol|wine|beer)
  运动: (exercise|workout)
  开车: driving

  # Consciousness, fits and stroke
  昏迷: (unconscious|coma|comatose|lost consciousness|loss of consciousness|not conscious|knocked out)
  晕倒了: (passed out|pass out|passing out|fainted|faint|collapsed|collapse|blacked out|black out)
  快要晕倒: (about to|going to|gonna|feel|feeling) (faint|pass out)
  叫不醒:
    - (won't|wont|will not|can't|cant|cannot|can not|couldn't|doesn't|does not|didn't|not|isn't|unable to) (wake|waking) [him|her|them] [up]
    - (unresponsive|not responding|not responsive|isn't responding|doesn't respond|no response|no reaction)
  不明白: confused about
  我不明白: ((i'm|im|i am) [so|very|a bit]|我[很|好|有点|有些]) confused
  清醒: (awake|conscious|alert)
  神志不清: (confused|confusion|disoriented|delirious|incoherent|not making sense|talking nonsense)
  嗜睡: (drowsy|lethargic|very sleepy)
  不能吞咽: (can't|cant|cannot|unable to) swallow
  倒在地上: (on the floor|on the ground)
  不动了: not moving
  摔倒了: (fell|fell down|fell over)
  抽搐: (seizure|seizures|seizing|convulsion|convulsions|convulsing|fitting|having a fit)
  口吐白沫: foaming [at the mouth]
  中风: stroke
  突然中风了: having a stroke
  嘴歪: ((face|mouth) [is] (drooping|droop|droops|droopy|crooked)|(facial|drooping|droopy) (droop|face))
  说话不清楚: (slurred [speech]|slurring [words|his words|her words]|speech [is] slurred|(can't|cant|cannot) (speak|talk) [clearly|properly])
  抬不起来: (can't|cant|cannot) (lift|raise)
  动不了: (can't move|cant move|cannot move|paralyzed|paralysed)
  半边身子: (one side|one-sided) [of] [the|my|his|her] [body]
  左: left
  右: right
  侧: side

  # Chest, breathing and allergy
  胸痛: (chest (pain|pains|hurts|ache)|pain in [my|his|her|the] chest)
  胸闷: (chest [is|feels] (tight|tightness|pressure|heavy)|tight chest)
  胸口压榨样疼: crushing [chest] pain
  心梗了: heart attack
  喘不上气:
    - (can't|cant|cannot|can not|hard to|struggling to|unable to|can barely|can hardly) (breathe|breath)
    - (short of breath|shortness of breath|out of breath|breathless|gasping|trouble breathing|difficulty breathing|wheezing)
  没有呼吸: (not breathing|isn't breathing|stopped breathing|no breathing)
  没脉搏: no pulse
  呼吸又深又快: (breathing [very|really] (fast|deep|deeply|heavily|hard)|(rapid|deep|fast|heavy) breathing)
  过敏: (allergy|allergic|allergic reaction)
  严重过敏: (anaphylaxis|anaphylactic [shock])
  全身起风团: hives [all over]
  皮疹: rash
  喉咙发紧: (throat [is|feels] (tight|closing|swelling|swollen)|tight throat)

  # Lows, sick days and bleeding
  手抖: (shaky|shaking|shakes|trembling|tremor|jittery|(hand|hands) [are] (shaking|shaky|trembling))
  出汗: (sweat|sweating|sweaty|sweats)
  出冷汗: (cold (sweat|sweats|sweating)|clammy)
  心慌: (palpitation|palpitations|heart [is] (racing|pounding)|racing heart)
  头晕: (dizzy|dizziness|lightheaded|light-headed)
  头痛: headache
  饿: (hungry|starving)
  无力: (weak|weakness)
  乏力: (tired|exhausted|fatigue)
  脸色苍白: pale
  呕吐: (vomit|vomits|vomiting|vomited|throw up|throws up|throwing up|threw up|puke|puking|puked)
  恶心: (nausea|nauseous|nauseated)
  喝水就吐: (can't|cant|cannot) keep (anything|water|fluids|food) down
  腹泻: (diarrhea|diarrhoea)
  肚子疼: (stomach|belly|tummy|abdominal) (pain|ache|hurts|cramps)
  呼气有烂苹果味: (fruity breath|breath smells (fruity|sweet))
  口渴: (thirsty|thirst)
  脱水: (dehydrated|dehydration)
  发烧: fever
  高烧: high fever
  寒战: (chills|shivering)
  吐血: (vomiting|vomited|throwing up|threw up) blood
  咳血: (coughing|coughed) [up] blood
  黑便: (black|tarry) (stool|stools|poop)
  出血: (bleeding|bleed)
  血: blood
  难受: (sick|unwell|ill)

  # Pregnancy, feet and eyes
  怀孕: (pregnant|pregnancy)
  胎动没有了: (baby [is|has] (not|isn't|stopped|hasn't) (moving|kicking|moved)|no fetal movement)
  胎动减少: (baby [is] (moving|kicking) less|(less|reduced|decreased) fetal movement)
  羊水破了: (water|waters) [just] (broke|broken)
  宫缩: (contraction|contractions)
  脚: (foot|feet)
  脚趾: (toe|toes)
  腿: (leg|legs)
  胳膊: (arm|arms)
  手: (hand|hands)
  脸: face
  嘴唇: (lip|lips)
  舌头: tongue
  喉咙: throat
  胸口: chest
  肚子: (stomach|belly|tummy)
  眼睛: (eye|eyes)
  疼: (pain|painful|hurts|hurt|hurting|ache)
  发麻: (numb|numbness|tingling)
  肿了: (swollen|swelling)
  发黑: (black|turning black|turned black)
  发紫: (turning blue|turned blue|purple)
  伤口: wound
  溃疡: ulcer
  流脓: pus
  感染: (infected|infection)
  坏疽: gangrene
  看不见了: (can't see|cant see|cannot see|blind|vision loss|lost [my|his|her] (vision|sight))
  看不清: (blurry|blurred) [vision]

  # Self-harm
  想自杀: (suicide|suicidal|[want to|wanna|going to] (kill (myself|himself|herself)|end (my life|it all)))
  不想活了: ((want to|wants to|wanna) die|(don't|dont|do not) want to live [anymore])
  自残: (self harm|self-harm|cut myself|hurt myself)
  想: (want to|wants to|wanna)

# English puts the time last: passed out last year.
cues:
  句末的去年: {effect: time, reach: clause, hours_ago: 8760, words: 了去年$}
  句末的上个月: {effect: time, reach: clause, hours_ago: 730, words: 了上个月$}
  句末的上周: {effect: time, reach: clause, hours_ago: 168, words: 了上周$}
