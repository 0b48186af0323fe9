web:
  workers: 4
