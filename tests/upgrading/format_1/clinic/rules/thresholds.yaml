thresholds:
  成人空腹目标上限: {amend: true, value: 6.5, source: 本院}
