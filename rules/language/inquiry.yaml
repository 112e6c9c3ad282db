# What each grade of an edge counts for. Patients never see these figures.
grades:
  常见: {chance: 0.7}
  有时: {chance: 0.3}
  少见: {chance: 0.1}

messages:
  inquiry_opens: 我再问几句，帮您理一理该先查什么（也可以直接问别的）：
  inquiry_ends: 按您说的，{% if 名称 %}{{ 名称 }}的{% endif %}{{ 原话 }}建议先排除下面几种情况。这不是诊断，要查了才知道。
  inquiry_signs: 依据是{{ 候选 }}。
  inquiry_taking: 在用{{ 名称 }}
  inquiry_known: （已经有的病，要看是否加重了）
  inquiry_unsettled: 要紧的几样还没能排除，请多留意：
  inquiry_lost: 这句我没听懂。刚才那一问，答“有”“没有”或“不清楚”就行，也可以问别的；叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  inquiry_alarm: 这种情况不能等，请今天就去医院，别在家观察。
  inquiry_skips: 这句我没听懂，先跳过这一问；叫不醒、抽搐、胸痛、喘不上气或说话不清，马上打 120。
  inquiry_again: 问这个是为了分清该先查哪一样，答“有”“没有”或“不清楚”就行：
  inquiry_again_danger: 这是要紧的情况，有的话不能等，所以先问。答“有”“没有”或“不清楚”就行：
  inquiry_undo: 我把您的话当成了“有”。如果其实没有，请说“答错了”。
