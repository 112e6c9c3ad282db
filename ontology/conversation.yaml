# Talk that belongs to no one domain: half answers, doubts, and what kgbot cannot know or do.
concepts:
  范围之外: {is: 话题}
  就医信息: {is: 范围之外}
  费用医保: {is: 范围之外}
  日常杂事: {is: 范围之外}
  答不上来: {is: 客套}
  只接了半句: {is: 客套}
  疑惑: {role: signal, named: false}
  抱怨回答: {is: 客套}
