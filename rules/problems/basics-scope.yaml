# Whether a message is about diabetes itself, and about which kind.
facts:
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
