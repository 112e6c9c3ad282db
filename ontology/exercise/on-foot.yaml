# Activities whose words are not names, because complaints are told with them (走路不稳, 爬楼就喘).
concepts:
  # It owns the figure in 走了3.2, which would otherwise be taken for a reading.
  路程: {role: measure, named: false, lasts: 本句, units: {unit: 公里, from: 0.1, to: 300}}
  散步:
    is: 有氧类运动
    whole: false
    运动强度: 中低
    运动时长: 每次 30 分钟左右，可以天天走
    运动提醒: 走到微微出汗效果更好，鞋要合脚。
    source: general-medicine
  爬楼梯:
    is: [有氧类运动, 费膝脚的运动]
    whole: false
    运动强度: 中高
    运动时长: 每次 5～10 分钟，每天 1～2 次
    运动提醒: 扶着扶手上，下楼坐电梯更护膝盖。
    source: general-medicine
  做家务:
    is: 有氧类运动
    whole: false
    运动强度: 低
    运动时长: 每次连续做 15～30 分钟
    运动提醒: 家务比坐着强，但强度不够，最好再加上快走。
    source: general-medicine
  倒着走:
    is: [有氧类运动, 易摔撞的运动]
    whole: false
    运动强度: 低
    运动时长: 每次不超过 10 分钟
    运动提醒: 容易摔倒，降糖并不比正着走强。
    source: general-medicine
