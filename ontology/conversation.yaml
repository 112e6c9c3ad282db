# Talk that belongs to no one domain: half answers, doubts, and what kgbot cannot know or do.
settings:
  person_request: 想找人
  complaint: 抱怨回答

concepts:
  答不上来: {is: 客套}
  只接了半句: {is: 客套}
  疑惑: {role: signal, named: false}
  抱怨回答: {is: 客套}
  办不到的事: {is: 情形}
  想找人: {is: 办不到的事}
  要找真人: {is: 想找人}
  要定时提醒: {is: 办不到的事}
  要代挂号: {is: 办不到的事}
  要代买药: {is: 办不到的事}
  要代联系: {is: 想找人}
  要查病历: {is: 办不到的事}
  要重来: {is: 办不到的事}
  要开证明: {is: 办不到的事}
  要自己能做的: {is: 情形}
