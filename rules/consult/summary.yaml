# A summary to show the doctor. It holds only what was told, or is in the record.
facts:
  别的病: {for: {病: 患有的 疾病、过敏}, unless: 病 属于 糖尿病、糖尿病前期、低血糖、高血糖 或 病.名称 = "并发症"}
  糖尿病的型: {for: {病: 患有的 糖尿病、糖尿病前期}, when: 病.名称 != "糖尿病"}
  说过的习惯: {for: {习惯: 有的 日常习惯}}
  点名的药: {for: {药: 在用的 药物}, when: [药.名称 != "药物", 药.名称 != "降糖药"], unless: 药.名称 = "胰岛素" 且 点名的胰岛素.个数 > 0}
  点名的胰岛素: {for: {药: 在用的 胰岛素}, when: 药.名称 != "胰岛素"}
  停掉的药: {for: {药: 停了的 药物}, when: 药.名称 != "药物"}
  最新的化验: {for: {项: 当前的 化验}, unless: 项 属于 血糖、收缩压、舒张压、别的数值}
  说过的症状: {for: {症: 有过的 症状}, when: 症.几小时前 < 评估读数的时限}
  给医生看的读数: {each: {读数: 近来的血糖}, when: 读数 >= 低血糖界值, rank: 0 - 读数.几小时前, take: 5}

tables:
  多久之前的事:
    for: 事
    gives: [前的数, 前的单位]
    source: kgbot
    rows:
      - {when: 事.几小时前 >= 700, then: [事.几小时前 / 730, '"个月"']}
      - {when: 事.几小时前 >= 20, then: [事.几小时前 / 24, '"天"']}
  称呼的性别:
    gives: 性别
    source: kgbot
    rows: [{when: 有 女性, then: '"女"'}, {when: 有 男性, then: '"男"'}]

sections:
  病情小结: {heading: 病情小结, layout: list}
  想问医生的: {heading: 想请医生看看, layout: list}

rules:
  - id: plan.summary
    title: 总结给医生看
    when: 提到 要总结
    any: [有 知道血糖、知道用药、知道年纪、知道别的指标、糖尿病、说过的症状、最新的化验]
    shows: [病情小结, 想问医生的]
    answers: [提问]
    act: Explanation
    then:
      verdict: 下面按您说过的整理，请核对一遍，连同药盒和化验单一起带去。
    source: kgbot
    examples:
      fires:
        - turns: [我爸78了 二型糖尿病20年 打诺和灵30R早18晚14, 还吃格列美脲 肾小球滤过率26, 昨天夜里三点测了3.4 喝果汁好了, 帮我把他的情况总结一下我给医生看]
          says: [78 岁, 20 年, 诺和灵30R 早18晚14, eGFR 26, "3.4", 要不要减或换]
      silent: [总结一下给医生看]

  - id: plan.summary.person
    title: 小结：人、病史和用药
    in: 病情小结
    each: {段: 小结的段落.各种}
    any:
      - 段.名称 = "小结的病史" 且 有 知道年纪、知道体型、糖尿病、糖尿病前期、别的病、说过的习惯
      - 段.名称 = "小结的用药"
    rank: 2
    then:
      verdict: >-
        {% if 段.名称 == '小结的病史' %}病史：{% if 性别 %}{{ 性别 }}，{% endif %}{% if 年龄 %}{{ 年龄 }} 岁，{% endif %}{%
        if 孕周 %}孕 {{ 孕周 }} 周，{% endif %}{% if 身高 %}{{ 身高 }} 厘米，{% endif %}{% if 体重 %}{{ 体重 }} 公斤，{% endif %}{%
        if 糖尿病的型 %}{{ 糖尿病的型.名称 }}{% elif 尚未确诊 %}还没确诊{% else %}糖尿病{% endif %}{% if 病程 %} {{ 病程 | round(0) }} 年{% endif %}{%
        if 别的病 %}；另有{{ 别的病 }}{% endif %}{% if 说过的习惯 %}；{{ 说过的习惯 }}{% endif %}。{%
        else %}用药：{% for 药 in 点名的药 %}{{ 药.原话 }}{% if 药.用量 %} {{ 药.用量 }}{% endif %}{% if not loop.last %}、{% endif %}{% endfor %}{%
        if not 点名的药 %}{% if 知道用药 and not 正在用药 %}没用降糖药{% else %}还没说药名，请带上药盒{% endif %}{% endif %}{%
        if 停掉的药 %}；已停{{ 停掉的药.原话 }}{% endif %}。{% endif %}
    source: kgbot
    examples:
      fires: [{turns: [女 60岁 有高血压 吃格华止, 总结一下给医生看], says: [女，60 岁, 另有高血压, 格华止]}]
      silent: [总结一下给医生看]

  - id: plan.summary.findings
    title: 小结：结果、低血糖和症状
    in: 病情小结
    each: {段: 小结的段落.各种}
    any:
      - 段.名称 = "小结的化验" 且 有 最新的化验、末次高压
      - 段.名称 = "小结的血糖" 且 (有 给医生看的读数 或 已知 两周平均)
      - 段.名称 = "小结的低血糖" 且 有 出过低血糖
      - 段.名称 = "小结的症状" 且 有 说过的症状
    rank: 1
    then:
      verdict: >-
        {% if 段.名称 == '小结的化验' %}检查：{% for 项 in 最新的化验 %}{{ 项.名称 }} {{ 项 }}{% if 项.单位 == '%' %}%{% endif %}{%
        if 项.前的数 %}（约 {{ 项.前的数 | round(0) }} {{ 项.前的单位 }}前）{% endif %}{% if not loop.last or 末次高压 %}，{% endif %}{% endfor %}{%
        if 末次高压 %}血压 {{ 末次高压.第一个 }}{% if 末次低压 %}/{{ 末次低压.第一个 }}{% endif %}{% endif %}{%
        if 早先的糖化 %}；{% if 早先的糖化.第一个.前的单位 == '个月' %}约 {{ 早先的糖化.第一个.前的数 | round(0) }} 个月前{% else %}之前{% endif %}糖化 {{ 早先的糖化.第一个 }}%{% endif %}。{%
        elif 段.名称 == '小结的血糖' %}血糖：{% for 读数 in 给医生看的读数 %}{% if 读数.时段 != '血糖' %}{{ 读数.时段 }} {% else %}未注明时段 {% endif %}{{ 读数 }}{%
        if 读数.日期 %}（{{ 读数.日期 }}）{% endif %}{% if not loop.last or 两周平均 %}，{% endif %}{% endfor %}{%
        if 两周平均 %}近两周日记平均 {{ 两周平均 | round(1) }}，最低 {{ 两周最低 }}，最高 {{ 两周最高 }}{% endif %}。{%
        elif 段.名称 == '小结的低血糖' %}低血糖：{% for 读数 in 说过的低读数 %}{% if 读数.日期 %}{{ 读数.日期 }}{% endif %}{%
        if 读数.时段 != '血糖' %}{{ 读数.时段 }}{% endif %}{% if 读数.钟点 %} {{ 读数.钟点 | round(0) }} 点{% endif %}测到 {{ 读数 }}{% if not loop.last %}，{% endif %}{% endfor %}{%
        if not 说过的低读数 %}近来有过{% if 近来的低血糖.第一个.前的数 %}（约 {{ 近来的低血糖.第一个.前的数 | round(0) }} {{ 近来的低血糖.第一个.前的单位 }}前）{% endif %}{% endif %}{%
        if 两周低血糖 > 0 %}；近两周日记里有 {{ 两周低血糖 }} 回{% endif %}。{%
        else %}症状：{% for 症 in 说过的症状 %}{{ 症.原话 }}{% if 症.前的数 %}（约 {{ 症.前的数 | round(0) }} {{ 症.前的单位 }}前）{% endif %}{%
        if not loop.last %}、{% endif %}{% endfor %}。{% endif %}
    source: kgbot
    examples:
      fires: [{turns: [这次糖化7.4 半年前是8.6, 总结一下给医生看], says: [糖化血红蛋白 7.4%, 6 个月前糖化 8.6%]}]
      silent: [[我60岁, 总结一下给医生看]]

  - id: plan.summary.question
    title: 小结：想问医生的
    in: 想问医生的
    each: {步: 要问医生的步骤}
    then:
      verdict: "{{ 步.问医生 }}？"
    source: kgbot
    examples:
      fires: [{turns: [低密度3.9 我60岁, 总结一下给医生看], says: 他汀要不要}]
      silent: [总结一下给医生看]
