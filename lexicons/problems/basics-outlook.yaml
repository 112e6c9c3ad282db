# How people say what is in ontology/problems/basics-outlook.yaml.
words:
  不想治疗:
    - (不治|不治疗|不控制|不管它|不吃药|不打针|不用药)

except:
  不想治疗: 不治之
