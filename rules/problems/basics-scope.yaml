# Whether a message is about diabetes itself, and about which kind.
facts:
  单问糖尿病:
    any: [只问到 糖尿病, 只问到 高血糖, 问到 本病作主语, 有 问的只是血糖的事]
  问的只是血糖的事:
    any: [问到 糖尿病、高血糖, 提到 问糖尿病治法、问糖尿病危害、问糖尿病轻重, 有 糖尿病 且 提到 问糖尿病能否治好]
    unless: [有 问到糖尿病以外的事, 问到 话题、生活行为、辅助检查、怀孕]
  问到糖尿病以外的病:
    for: {病: 问到的 疾病}
    when: [病 不属于 糖尿病, 病 不属于 高血糖, 病 不属于 糖尿病前期]
  问到糖尿病以外的事:
    any: [有 问到糖尿病以外的病, 问到 症状、食物、运动项目、药物、调理品, 已知 生词]
  # For a subject so particular that an unknown word beside it changes nothing.
  问到别的具体事:
    any: [有 问到糖尿病以外的病, 问到 症状、食物、运动项目、药物、调理品]
  谈的是1型:
    any: [提到 1型糖尿病, 有 1型糖尿病 且 并非 提到 2型糖尿病、妊娠糖尿病]
  谈的是孩子:
    when: 有 是儿童
    unless: 提到 2型糖尿病
  谈的是孕期血糖:
    any: [提到 怀孕、妊娠糖尿病, 有 怀孕、妊娠糖尿病]

vetoes:
  宠物的症状不按人的讲:
    when: 提到 宠物 且 并非 有 说的是人
    forbids: [symptom.*, basics.*, lore.*, drug.*]
