# 一家门诊的知识包，格式 1。
format: 1
name: 城关门诊
extends: diabetes
