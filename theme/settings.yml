host_username:
  type: string
  default: hostbot

max_characters:
  type: integer
  default: 3000
  min: 1
