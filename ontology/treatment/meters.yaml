# Glucose meters, strips and finger pricks.
concepts:
  # No whole words: the 血糖 in 血糖仪显示2.8 must still own its figure.
  器具: {is: 治疗, role: thing, slot: 治疗.治疗名, named: false}
  血糖仪: {is: 器具}
  试纸: {is: 器具}
  采血针: {is: 器具}
