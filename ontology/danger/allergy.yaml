# Anaphylaxis: its signs, by body part, and what sets it off.
concepts:
  严重过敏: {is: 症状, lasts: 12小时}
  咽喉肿或哑: {is: 弱征象}  # alone, a sore throat
  喉头发紧: {is: 咽喉肿或哑}
  唇舌肿: {is: 弱征象}
  脸肿起: {is: 弱征象}
  起了疹: {is: 弱征象}
  全身起疹: {is: 起了疹}
  发痒或潮红: {is: 弱征象}
  说是过敏: {is: 弱征象}
  血压掉了: {is: 弱征象}
  刚接触过: {is: 弱征象}  # any drug, injection or food
  刚用了药: {is: 刚接触过}
  碰了易过敏的: {is: 刚接触过}
  被蜇了: {is: 碰了易过敏的}
  肿痛另有缘故: {is: 弱征象, assumed_absent: true}
  舌头肿大: {is: 唇舌肿}
