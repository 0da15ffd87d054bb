host_username:
  type: string
  default: hostbot
