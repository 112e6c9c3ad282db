# How people say what is in ontology/treatment/operations.yaml.
words:
  说到移植: (移植|换胰)
  手术:
    - (手术|开刀)
    - <动手术>
    - (碎石|激光碎石|激光取石|激光排石|激光排石法)
  内镜检查:
    - (胃镜|肠镜)

lists:
  # Not a name, so that the danger words can still find 手术 in it.
  动手术: (动手术|动刀)
  ≈胃转流: (胃转流|胃流转|胃旁路|胃绕道|缩胃|切胃|袖状胃|gbp)
  ≈干细胞: (干细胞|脐带血|细胞移植|细胞疗法|细胞治疗)
  ≈种牙: (种牙|种植牙|植牙)
  ≈换肾: (换肾|肾移植|肾脏移植|移植肾)
