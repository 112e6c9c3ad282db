# 基本信息: who the patient is.
settings:
  default_measure: 血糖
  unclear_figure: 不明的数
  background: 糖尿病

concepts:
  个人数据: {is: 基本信息, role: measure, whole: true, lasts: 长期, named: false}
  # The age at which something happened (30岁得的) is not the age now.
  当年岁数: {role: measure, named: false, lasts: 本句, units: {unit: 岁, from: 0, to: 115, bare: false}}
  年龄:
    is: 个人数据
    named: true
    value_slot: 基本信息.年龄
    # Without 岁, a small number is a reading and not a child's age.
    units:
      - {unit: 岁, from: 0, to: 115, alone: true, bare: false}
      - {unit: 岁, from: 18, to: 115}
  身高:
    is: 个人数据
    named: true
    value_slot: 基本信息.身高
    units:
      - {unit: cm, from: 100, to: 230, alone: true}
      - {unit: 米, from: 1, to: 2.3, factor: 100}
  体重:
    is: 个人数据
    named: true
    value_slot: 基本信息.体重
    # A bare weight is in 斤 where that is plausible, as people say it.
    units:
      - {unit: kg, from: 25, to: 250, alone: true, bare: false}
      - {unit: 斤, from: 90, to: 400, factor: 0.5}
      - {unit: kg, from: 25, to: 89}
  # Too light for 体重, where such a figure would be a slip or a loss. Only a child's is used.
  幼儿体重:
    is: 个人数据
    named: false
    units:
      - {unit: kg, from: 8, to: 24.9, alone: true, bare: false}
      - {unit: 斤, from: 16, to: 89.9, factor: 0.5, alone: true, bare: false}
  腰围:
    is: 个人数据
    named: true
    units: {unit: cm, from: 45, to: 200}
  体质指数:
    is: 个人数据
    named: true
    units: {unit: 指数, from: 12, to: 60}
  孕周:
    is: 个人数据
    named: true
    lasts: 280天
    units:
      - {unit: 周, from: 1, to: 43}
      - {unit: 小时, from: 168, to: 7400, factor: 0.00595238, bare: false}

  身份: {is: 基本信息, role: signal, lasts: 终身, named: false}
  男性: {is: 身份, slot: 基本信息.性别}
  女性: {is: 身份, slot: 基本信息.性别}
  儿童: {is: 身份, assumed_absent: true}
  幼儿: {is: 儿童}
  老年: {is: 身份, assumed_absent: true}
  体弱: {is: 身份, assumed_absent: true}
  怀孕: {is: 身份, role: finding, lasts: 280天, slot: 问题.状态, assumed_absent: true, circumstance: true}
  哺乳期: {is: 身份, lasts: 365天, assumed_absent: true, circumstance: true}
  备孕: {is: 身份, lasts: 365天, assumed_absent: true}
  劳动强度: {is: 身份, lasts: 365天}
  轻体力: {is: 劳动强度}
  中等体力: {is: 劳动强度}
  重体力: {is: 劳动强度}
  整日卧床: {is: 劳动强度}
  宠物: {is: 情形, lasts: 1小时}
  宠物之外有人: {is: 情形}
  疑宠物得病: {is: 情形}
  体检发现: {is: 情形, lasts: 30天}
