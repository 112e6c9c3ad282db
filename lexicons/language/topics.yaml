# What ties a sentence to the one before it, and what only surrounds a message.
lists:
  # Without one of these, a past time or an account of someone else ends with its sentence.
  接着说: (当时|那时|那会|那次|那天|那晚|那年|当晚|当天|第二天|后来|随后|接着|结果|然后|醒来|送到|被送|患者|病人|那人|那个人|有人|里面|里边|上面说|还说|梦里|题目|题干)
  了结: 了
  后果: (我就|那就|就好了|就算了|就不)
  # All that a clause may hold beside a long duration, if that is to date the complaint before it.
  历时:
    - (这样|这种|这个|这些|那样|情况|现象|症状|毛病|问题|状态|持续|连续|连着|反复|反反复复|断断续续|陆陆续续|前前后后|折腾|困扰|拖了|时间|历史|病史|病程)
    - (大概|大约|差不多|将近|快|近|约|估计|可能|好像|至少|起码|整整|足足|左右|以上|之久|多|来|好|啦|吧|呢|啊|现在|目前|至今|到现在|最近|没好|不好|不见好|如此)
  # Beside words that nothing has read, these show that a clause tells how someone is.
  说眼下的样子: (了|着|突然|忽然|一直|不停|越来越|好像|整个|有点|很|特别|厉害|直|老是|怎么都|咋都|得)
  和那时一样: (一样|一模一样|一个样|差不多|很像|似的|还厉害|还严重|还难受)
