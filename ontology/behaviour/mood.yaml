# Feelings: acknowledge, then one or two steps.
concepts:
  压力与血糖: {is: 话题, named: false}
  偷吃话题: {is: 话题, named: false}
  心情话题: {is: 话题}
  控糖倦怠: {is: 心情话题}
  心情低落: {is: 心情话题}
  担心病情: {is: 心情话题}
  为吃发愁: {is: 心情话题}
  怕人知道: {is: 心情话题}
  安慰家人: {is: 心情话题}
  家人不配合: {is: 心情话题}
