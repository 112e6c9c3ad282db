# What this domain adds to the language's cues for prices, corrections and unrelated remarks.
lists:
  # A sentence with one of these is never dropped as unrelated, as it may explain a sign.
  不是闲话: <染色的东西>

words:
  价钱:
    - (<份>|<个>|<片>|<次>)[<耗材>|血糖][才|就|得|只]要<数>
    - (<份>|<个>|<片>)<耗材>[才|得|合|卖]<数>
  更正: 是~~不是<药物>$
  收回:
    - (<疾病>|<药物>)[那个|那条|那项][给我|帮我](划掉|删掉|删了|删除)
    - (说的是|我是说|我在说|是在说)<助手>
  只说了变化:
    - 血糖~比~(高|低)[了|出]<数>
    - 血糖[又](升|降|涨|升高|降低|上升|下降)了<数>
