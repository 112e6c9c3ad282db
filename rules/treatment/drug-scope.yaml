# Whether a question is about a drug, or only names one on the way to something else.
facts:
  点了药名:
    for: {药: 提到的 药物}
    unless: 降糖药 属于 药
  问了两种药:
    for: {甲: 问到的 药物, 乙: 问到的 药物}
    unless: [降糖药 属于 甲, 降糖药 属于 乙]
  问了别的病:
    for: {病: 问到的 疾病}
    unless: 病 属于 糖尿病、糖尿病前期、高血糖
  问的不是药:
    any: [问到 食物、运动项目、生活行为、症状、话题、调理品、胰岛素泵, 提到 问剂量、问选药、说的是自身胰岛素]
  问的不只是药:
    any: [有 问的不是药, 问到 化验, 有 问了别的病, 已知 生词, 提到 用药处境, 问 药的专问]
  说的是别的药:
    any: [提到 其他药、调理品, 有 问了别的病 且 并非 提到 降糖药]
  说了在用的药:
    for: {药: 提到的 降糖药}
    when: [在用 药, 已知 药.药类]
  用了泛称:
    for: {药: 提到的 药物}
    when: 降糖药 属于 药

tables:
  药的称呼:
    for: 药
    gives: 称呼
    source: labels
    rows:
      - {when: [已知 药.原话, 提到 商品名], then: 药.原话}
      - {then: 药.名称}
