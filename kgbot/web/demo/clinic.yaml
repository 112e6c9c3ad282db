# The demo's clinic. Nobody here exists, and the readings are drawn at random around these means.
pack:
  pack.yaml: |
    format: 2
    name: 示例门诊
    extends: diabetes
  rules/contact.yaml: |
    messages:
      clinic_contact: 示例医院内分泌科（虚构），电话 000-00000000
      clinic_hours: 周一至周五 8:00～17:00

accounts: {patient: 示例患者甲, clinician: 示例医生}

patients:
  示例患者甲:
    readings: {空腹: 6.2, 早餐后: 8.9, 晚餐后: 8.4}
    sensor: {0: 6.4, 4: 5.6, 7: 6.2, 8.5: 10.2, 11: 6.4, 13.5: 9.4, 17: 6.0, 19.5: 9.8, 24: 6.4}
    targets: {空腹血糖目标下限: 5, 空腹血糖目标上限: 7.5, 糖化目标上限: 7.5, 下次复诊: 21}
    said:
      - {days_ago: 12, text: 我58岁，男，2型糖尿病8年，有高血压，在吃二甲双胍和格列美脲}
      - {days_ago: 9, text: 糖化7.2}
      - days_ago: 2
        text: 复诊那天在几楼抽血
        left: true
        reply: 在门诊二楼的检验科，早上七点半开始。请空腹来，带上早饭和药，抽完再吃。
  示例患者乙:
    readings: {空腹: 5.6, 午餐前: 4.0, 睡前: 7.6}
    said:
      - {days_ago: 10, text: 我34岁，1型糖尿病，在打门冬胰岛素和甘精胰岛素}
      - {days_ago: 1, text: 刚测血糖2.9，心慌手抖}
      - {days_ago: 0.1, text: 门诊的糖友课堂怎么报名, left: true}
  示例患者丙:
    readings: {空腹: 10.4, 晚餐后: 13.2}
    targets: {空腹血糖目标上限: 8, 下次复诊: 5}
    said:
      - {days_ago: 6, text: 我66岁，2型糖尿病，在吃二甲双胍，糖化9.8}
  示例患者丁:
    said:
      - {days_ago: 45, text: 我49岁，2型糖尿病5年，在吃阿卡波糖，从来没查过眼底}
