# A pump that has stopped delivering, and a high that extra insulin does not bring down.
concepts:
  泵出故障: {is: 情形, lasts: 1天}
  部件出故障: {is: 弱征象}  # a pump's only if the person wears one
  泵的事不要紧: {is: 情形}
  追加过胰岛素: {is: 弱征象}
  降不下来: {is: 弱征象}
  泵才有的东西: {is: 情形, lasts: 1天}
