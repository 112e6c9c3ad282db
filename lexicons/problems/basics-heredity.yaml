# How people say what is in ontology/problems/basics-heredity.yaml.
words:
  问遗传的规律:
    - (隔代|隔辈|传男|传女|男孩还是女孩|儿子还是女儿)
    - (父母|爸妈|夫妻|两口子|双方)[俩|两个|两人]都(有|是|得|患)
