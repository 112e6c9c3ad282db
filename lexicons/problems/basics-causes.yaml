# How people say what is in ontology/problems/basics-causes.yaml.

words:
  家里没人得:
    - "(家里|我家|家族|祖辈|祖上|父母|爸妈)[都|也|从来](没人得|没人有|没有人得|没这病|没有这病|没一个得)~~(咋|怎么|为啥|为什么|也会)"
