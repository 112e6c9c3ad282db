# The words of a short answer to kgbot's own question, by sense. Words of time and person, and
# those of the question itself (疼, 不疼), may stand among them. The longest word is taken.
answers:
  present:
    [有, 有点, 有一点, 一点, 一点点, 有些, 有过, 会, 偶尔, 有时, 有时候, 经常, 常常, 总是, 老是, 一直,
     天天, 确实, 的确, 没错, 可不, 可不是, 就是这样, 还是有, 就是有, 就是的, 就是啊, 不是没有, 严重, 厉害,
     明显, 得了, 不得了, "yes"]
  # A yes about a drug or a lasting state, but none to a danger sign.
  ongoing: [在用, 在吃, 在打, 用了, 吃了, 打了, 用着, 吃着, 打着, 确诊了, 确诊过, 好几年了, 好多年了, 怀了]
  # A yes only straight after the question; a murmur only if nothing else is said.
  assent: [是, 对]
  murmur: [嗯, 恩, 嗯呐]
  absent:
    [没, 没有, 木有, 冇, 无, 否, 不会, 没用, 没吃, 没打, 不用, 没确诊, 还是没, 没事, 没问题, 没感觉, 没发现,
     没出现, 没啥, 没什么, 没怎么, 不至于, 从不, 从来, 很少, 还好, 还行, 还可以, 没关系, "no"]
  # Each of these is a no, but together they are a yes: 不太正常.
  not: [不, 不是, 不太, 不大, 不怎么, 不够, 一点也不, 一点都不]
  fine: [正常, 挺好, 很好, 都好, 好着, 好好的, 好了, 有劲, 有力气, 好使, 都好使]
  unsure:
    [不知道, 不太知道, 不清楚, 不太清楚, 不大清楚, 不是很清楚, 不是太清楚, 不确定, 不太确定, 不能确定, 不晓得,
     不记得, 记不清, 记不得, 想不起来, 忘了, 说不准, 说不好, 说不清, 说不清楚, 说不上来, 不好说, 难说, 搞不清,
     弄不清, 分不清, 拿不准, 看不出, 看不出来, 感觉不出来, 不懂, 没注意, 没太注意, 没怎么注意, 没有注意, 没留意,
     没在意, 没观察, 没看, 没量, 没测, 没有测, 没有量, 没查, 没称, 没试, 没摸, 闻不出来, 没问, 没说, 有没有, 是不是, 算不算,
     可能吧, 也许吧, 跳过, 下一个, 继续, 接着问, 继续问]
  stop:
    [别问, 别再问, 不要问, 不要再问, 不用问, 不问, 不想说, 不想答, 不想回答, 不答, 算了, 直接说, 直接告诉我,
     说结果, 说结论, 问那么多, 问这么多]
  # Asks to hear the question again, or why it is put.
  puzzled:
    [啥意思, 什么意思, 没听懂, 没看懂, 听不懂, 看不懂, 没明白, 不明白, 再说一遍, 再问一遍, 问什么, 问啥,
     问的什么, 问的啥, 问的是什么, 问的是啥, 问这干嘛, 问这个干嘛, 问这干啥, 问这个干啥, 问这干什么, 问这个干什么,
     问这做什么, 问这个做什么, 干嘛问, 为啥问, 有关系吗, 有什么关系, 有啥关系]
  # Takes back the yes that has just raised an alarm.
  mistake: [点错, 按错, 选错, 答错, 说错, 打错, 看错, 搞错, 弄错, 理解错]
  # A clause with one of these is no answer: 就是没劲 goes back to the complaint.
  instead: [还有, 就是, 只是, 光是, 还是, 对了, 是这样的]
  light:
    [的, 了, 过, 啊, 呀, 吧, 呢, 哦, 噢, 哈, 嘛, 啦, 哎, 唉, 呃, 额, 诶, 得, 到, 都, 也, 还, 倒, 倒是, 就, 那, 这,
     这个, 那个, 这些, 那些, 这种, 那种, 这样, 这么, 那么, 这几样, 情况, 症状, 现象, 感觉, 觉得, 好像, 好象,
     似乎, 应该, 可能, 大概, 也许, 估计, 基本, 基本上, 完全, 肯定, 真, 真的, 暂时, 目前, 稍微, 比较, 很, 挺, 太,
     的事, 看了, 看过, 毛病, 一个, 啥, 什么, 全, 味道,
     特别, 非常, 点, 儿, 我, 你, 您, 他, 她, 说, 看着, 时候, 地方, 不好意思, 不小心, 医生, 大夫, 谢谢]
