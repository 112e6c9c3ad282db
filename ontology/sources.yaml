# A statement is confirmed only if it cites the section against which it was checked:
# cds-2024#第十七章. The status here is that of a statement which cites no section.
sources:
  cds-2024: {citation: 中华医学会糖尿病学分会《中国糖尿病防治指南（2024版）》, status: unverified}
  cds-2020: {citation: 中华医学会糖尿病学分会《中国2型糖尿病防治指南（2020年版）》, status: second_hand}
  public-health-2017: {citation: 国家卫生计生委《国家基本公共卫生服务规范（第三版）》2017, status: second_hand}
  primary-care-2022: {citation: 《国家基层糖尿病防治管理指南（2022）》, status: unverified}
  monitoring-2021: {citation: 中华医学会糖尿病学分会《中国血糖监测临床应用指南（2021年版）》, status: unverified}
  older-adults-2022: {citation: 《中国老年2型糖尿病防治临床指南（2022年版）》, status: unverified}
  type1-2021: {citation: 《中国1型糖尿病诊治指南（2021版）》, status: unverified}
  eye-2021: {citation: 《糖尿病相关眼病防治多学科中国专家共识（2021年版）》, status: unverified}
  neuropathy-2021: {citation: 《糖尿病神经病变诊治专家共识（2021年版）》, status: unverified}
  foot-guideline: {citation: 《中国糖尿病足诊治指南》, status: unverified}
  polypharmacy-2018: {citation: 《老年人多重用药安全管理专家共识》2018, status: unverified}
  gestational-2024: {citation: 《中国妊娠期糖尿病母儿共同管理指南（2024版）》, status: unverified}
  pregnancy-2022: {citation: 中华医学会妇产科学分会等《妊娠期高血糖诊治指南（2022）》, status: unverified}
  ws-601: {citation: 国家卫健委 WS/T 601—2018《妊娠期糖尿病患者膳食指导》, status: unverified}
  diet-2023: {citation: 国家卫健委《成人糖尿病食养指南（2023年版）》, status: unverified}
  gout-diet-2024: {citation: 国家卫健委《成人高尿酸血症与痛风食养指南（2024年版）》, status: unverified}
  food-tables: {citation: 《中国食物成分表》标准版第6版（机器识读本）, status: second_hand}
  injection-2016: {citation: 中华医学会糖尿病学分会《中国糖尿病药物注射技术指南（2016年版）》, status: unverified}
  ada-2025: {citation: 美国糖尿病学会 Standards of Care in Diabetes 2025, status: unverified}
  nhs-sick-day: {citation: 英国 NHS 的酮症酸中毒与生病期间患者须知, status: unverified}
  nhs-first-aid: {citation: 英国 NHS 关于低血糖急救、心肌梗死和孕期危险信号的患者须知, status: unverified}
  dvla-2019: {citation: 英国 DVLA《INF294 胰岛素与驾驶》2019, status: unverified}
  ckd-epi-2021: {citation: 美国肾脏基金会 CKD-EPI 肌酐公式 2021, status: unverified}
  labels: {citation: 药品说明书, status: unverified}
  labels-copy: {citation: 药品说明书, status: second_hand}
  stroke-signs: {citation: 卒中识别口诀“中风120”与 BE FAST, status: second_hand}
  helpline-12356: {citation: 国家卫健委关于 12356 心理援助热线的通知, status: second_hand}
  general-medicine: {citation: 通行的医学常识（没有对应到具体文献）, status: unverified}
  kgbot-triage: {citation: kgbot 拟定的就医紧急程度（待临床医生审定）, status: unverified}
