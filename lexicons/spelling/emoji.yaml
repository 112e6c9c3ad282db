# Emoji that stand for a word. Any other emoji is read as a space.
respell:
  血糖: (🩸糖|血🍬|🩸🍬|血🍭)
  低血糖: 低(🩸糖|血🍬|🩸🍬)
  一直吐: (一直|不停|不停地|不停的)(🤮|🤮🤮|🤮🤮🤮)
  又吐: 又🤮
  吐了: (🤮|🤮🤮|🤮🤮🤮)了
  想吐: 想(🤮|🤢)
  吐血: (吐🩸|🤮血|🤮🩸)
  出血: 出🩸
  流血: 流🩸
  心脏疼: (❤|💔|🫀)[很|好](疼|痛)
  心慌: (❤|💓|🫀)慌
  脚: 🦶
  打了胰岛素: (💉了胰岛素|打了胰岛素💉)
  打了针: (打了💉|打完💉|打过💉)
  打针: 打💉
  针打: 💉打
  吃了药: (吃了💊|吃完💊|吃过💊)
  吃药: 吃💊
  药吃: 💊吃
  发烧: 发(🤒|🔥)
  出汗: (出|冒)💦
  出冷汗: (出|冒)冷💦
  叫救护车: 叫🚑
  怀孕: 🤰

# These are also mere feeling, so they count only beside medical words.
doubtful:
  呕吐: 🤮
  发烧: 🤒
