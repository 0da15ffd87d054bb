# White Flag: three goons, who lose as soon as only one of them is left.
setup:
  - 10 townie
  - 3 goon
white_flag: true
