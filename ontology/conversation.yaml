# Talk that belongs to no one domain: half answers, doubts, and what kgbot cannot know or do.
concepts:
  答不上来: {is: 客套}
  只接了半句: {is: 客套}
  疑惑: {role: signal, named: false}
  抱怨回答: {is: 客套}
  要找真人: {is: 情形}
  要定时提醒: {is: 情形}
