# Who goes on the clinic's list. The windows and counts are kgbot's own, for a clinic to adjust.
thresholds:
  急救留在名单的天数: {value: 30, unit: 天, source: kgbot-triage}
  危险留在名单的天数: {value: 7, unit: 天, source: kgbot-triage}
  危急化验留在名单的天数: {value: 14, unit: 天, source: kgbot-triage}
  异常化验留在名单的天数: {value: 90, unit: 天, source: kgbot-triage}
  要关注的低血糖回数: {value: 2, unit: 次, source: kgbot-triage}
  要关注的偏高天数: {value: 3, unit: 天, source: kgbot-triage}
  复诊过期的天数: {value: 1, unit: 天, source: kgbot-triage}
  算作没消息的天数: {value: 30, unit: 天, source: kgbot-triage}
  用胰岛素算作没消息的天数: {value: 14, unit: 天, source: kgbot-triage}

trends:
  本周很低: {gives: episodes, days: 7, below: 严重低血糖界值, source: cds-2024#第十七章 表27}
  本周很高: {gives: episodes, days: 7, at_least: 高血糖急诊界值, source: kgbot-triage}
  本周最低: {gives: min, days: 7}
  本周最高: {gives: max, days: 7}
  本周空腹平均: {gives: mean, days: 7, tags: 空腹}
  本周餐后平均: {gives: mean, days: 7, tags: 餐后}
  本周高过餐后目标: {gives: days, days: 7, above: 餐后上限, source: kgbot}

facts:
  档案里的化验: {for: {项: 有过的 化验}, when: [已知 项.数值, 项.几小时前 / 24 <= 异常化验留在名单的天数]}
  档案里危急的化验:
    each: {项: 档案里的化验}
    when: 项.几小时前 / 24 <= 危急化验留在名单的天数
    any: [项 >= 项.急诊上限, 项 < 项.急诊下限]
    unless: 项 属于 肌酐 且 有 肾衰竭

attention:
  急救情况:
    dangers: emergency
    urgency: emergency
    relatives: true
    when: 危险距今 <= 急救留在名单的天数
    unless: 已知 危险已撤回
    rank: 危险未解除
    why: "{{ 依据日期 }}说“{{ 危险原话 }}”（{{ 危险名称 }}）{% if 危险未解除 %}，到对话结束还没有解除{% endif %}。"
    source: kgbot-triage
  危险情况:
    dangers: act_now
    urgency: act_now
    relatives: true
    when: 危险距今 <= 危险留在名单的天数
    unless: 已知 危险已撤回
    rank: 危险未解除
    why: "{{ 依据日期 }}说“{{ 危险原话 }}”（{{ 危险名称 }}）{% if 危险未解除 %}，到对话结束还没有解除{% endif %}。"
    source: kgbot-triage
  收回的轻生念头:
    dangers: [emergency, act_now]
    urgency: see_doctor
    relatives: true
    when: [已知 危险已撤回, 危险距今 <= 急救留在名单的天数, 危险涉及 属于 轻生念头、盼死的话、诀别的话]
    rank: "200"
    why: "{{ 依据日期 }}说“{{ 危险原话 }}”，随后又收回了。"
    source: kgbot-triage
  血糖很低:
    urgency: act_now
    relatives: true
    when: 本周很低 > 0
    rank: "1"
    why: 近 7 天有 {{ 本周很低 }} 次低于 {{ 严重低血糖界值 | round(1) }}，最低 {{ 本周最低 | round(1) }} mmol/L；最近一次在 {{ 依据日期 }}。
    source: kgbot-triage
  血糖很高:
    urgency: act_now
    relatives: true
    when: 本周很高 > 0
    why: 近 7 天有 {{ 本周很高 }} 次达到 {{ 高血糖急诊界值 | round(1) }}，最高 {{ 本周最高 | round(1) }} mmol/L；最近一次在 {{ 依据日期 }}。
    source: kgbot-triage
  化验危急:
    urgency: act_now
    relatives: true
    each: {项: 档案里危急的化验}
    rank: "1"
    evidence: 项
    why: "{{ 依据日期 }}的{{ 项.名称 }}是 {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，到了要当天就医的程度。"
    source: [general-medicine, kgbot-triage]

  反复低血糖:
    urgency: see_doctor
    relatives: true
    when: 两周低血糖 >= 要关注的低血糖回数
    rank: 100 + 两周低血糖
    why: >-
      近 14 天有 {{ 两周低血糖 }} 次低于 {{ 低血糖界值 | round(1) }}，最低 {{ 两周最低 | round(1) }} mmol/L{%
      if 两周夜间低血糖 > 0 %}，有 {{ 两周夜间低血糖 }} 天在夜间{% endif %}；最近一次在 {{ 依据日期 }}。
    source: kgbot-triage
  空腹持续偏高:
    urgency: see_doctor
    when: [本周空腹偏高 >= 要关注的偏高天数, 本周空腹平均 > 空腹上限]
    rank: 本周空腹平均 - 空腹上限
    evidence: 本周空腹偏高
    why: 近 7 天有 {{ 本周空腹偏高 }} 天高于目标 {{ 空腹上限 | round(1) }}，空腹平均 {{ 本周空腹平均 | round(1) }} mmol/L；最近一次在 {{ 依据日期 }}。
    source: kgbot-triage
  餐后持续偏高:
    urgency: see_doctor
    when: [本周餐后偏高 >= 要关注的偏高天数, 本周餐后平均 > 餐后上限]
    rank: 本周餐后平均 - 餐后上限
    evidence: 本周餐后偏高
    why: 近 7 天有 {{ 本周餐后偏高 }} 天高于目标 {{ 餐后上限 | round(1) }}，餐后平均 {{ 本周餐后平均 | round(1) }} mmol/L；最近一次在 {{ 依据日期 }}。
    source: kgbot-triage
  # A sensor's readings have no meal, so they are held against the widest target.
  整体持续偏高:
    urgency: see_doctor
    when: [本周高过餐后目标 >= 要关注的偏高天数, 本周平均 > 餐后上限]
    rank: 本周平均 - 餐后上限
    evidence: 本周高过餐后目标
    why: 近 7 天全部读数平均 {{ 本周平均 | round(1) }} mmol/L，比餐后目标 {{ 餐后上限 | round(1) }} 还高；最近一次偏高在 {{ 依据日期 }}。
    source: kgbot-triage
  化验异常:
    urgency: see_doctor
    each: {项: 档案里的化验}
    any:
      - 项 >= 项.就诊上限 或 项 < 项.就诊下限 或 项 >= 项.急诊上限 或 项 < 项.急诊下限
      - 项 属于 糖化血红蛋白 且 项 >= 糖化上限 + 糖化明显超标幅度
      - 项 属于 eGFR 且 项 < 滤过率下降线
      - 项 属于 低密度脂蛋白 且 项 >= 低密度就诊线
      - 项 属于 收缩压 且 项 >= 收缩压急症界值 或 项 属于 舒张压 且 项 >= 舒张压急症界值
    unless: 项 属于 档案里危急的化验
    evidence: 项
    why: >-
      {{ 依据日期 }}的{{ 项.名称 }}是 {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}{%
      if 项.名称 == '糖化血红蛋白' %}，目标是低于 {{ 糖化上限 }}%{% endif %}。
    source: [general-medicine, kgbot-triage]

  复诊过期:
    for: {诊: 有的 下次复诊}
    when: 诊.几小时前 / 24 >= 复诊过期的天数
    rank: "10"
    why: 约的复诊是 {{ 诊.原话 }}，之后没有再约。已经来过的，请在档案里改定或取消。
    source: kgbot-triage
  # A check that was never spoken of is not listed: it may well have been done.
  检查到期:
    each: {项: 欠着的检查}
    rank: 项.检查先后
    evidence: [项.说做过, 项.出过结果, 项.说久没做, 项.说从没做]
    why: >-
      {{ 项.检查叫法 }}{% if 项.隔的数 %}上次在约 {{ 项.隔的数 | round(0) }} {{ 项.隔的单位 }}前{%
      elif 项.说从没做 %}从没查过{% else %}很久没查{% endif %}，应每 {{ 项.该隔月数 }} 个月查一次。
    source: cds-2024#第四章 评估
  没有消息:
    any: [沉默天数 >= 算作没消息的天数, 在用 胰岛素 且 沉默天数 >= 用胰岛素算作没消息的天数]
    evidence: 上次消息
    why: 已经 {{ 沉默天数 }} 天没有对话或记录，上次是 {{ 上次消息 }}。
    source: kgbot-triage
