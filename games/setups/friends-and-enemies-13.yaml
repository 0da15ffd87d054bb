# Friends and Enemies: three masons, who know each other, against three goons.
setup:
  - 3 town mason
  - 7 townie
  - 3 goon
mafia_chat: night
other_chats: night
