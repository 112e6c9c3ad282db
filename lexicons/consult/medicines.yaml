# How a list of medicines is written, and how people ask for it to be checked.
respell:
  每天一次: (qd|q.d|qam|q24h)
  每天两次: (bid|b.i.d|q12h)
  每天三次: (tid|t.i.d|q8h)
  每天四次: (qid|q.i.d|q6h)
  每晚一次: (qn|q.n|qhs)
  每周一次: (qw|q.w)
  隔天一次: (qod)
  必要时: (prn)
  口服: (po|p.o)
  皮下注射: (ih|i.h)
  用法: (sig)

lists:
  就是: (就是|也就是|也叫|又叫|即|商品名|通用名|牌子)
  药名之前: (还有|还吃|在吃|吃着|我吃|他吃|她吃|加了|加上|开了|开的|吃的|外加|另外|一个|一种|有个|个叫|叫做|以及|再加)
  药名的词尾:
    - (片|丸|胶囊|颗粒|口服液|冲剂|注射液|合剂)
    - (唑|嗪|啶|胺|酯|酮|脲|肽|苷|碱|西林|霉素|单抗|替尼|司特|司他|西泮|西汀|格雷|沙班|洛芬|昔布|曲坦|司琼|替丁|膦酸钠|洛韦)

cues:
  # 胸痛时含 is a direction, and no pain.
  需要时才用:
    effect: supposed
    reach: previous
    words: "[发作](时|的时候)[才|就|再][舌下](吃|服|用|含|含服|服用|口服|喷|备用)[一片|1片|一粒|1粒|两片|2片|的]$"
  这些都在用:
    effect: taken
    reach: before
    words: (这些|这几个|这几种|这几样|这么多|这堆)[药]
