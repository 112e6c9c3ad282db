# yaml-language-server: $schema=../schemas/knowledge.json
# 本院的联系方式。患者要找人、说“没帮到我”，或连着两次没得到回答时，kgbot 会告诉他。
# 去掉下面两行开头的 #，改成本院的。时间可以不写。试一试：kgbot ask 我要找医生
messages:
#  clinic_contact: 内分泌科门诊，电话 010-12345678
#  clinic_hours: 周一至周五 8:00～17:00
