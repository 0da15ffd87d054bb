# forum-host in Docker. In this folder:
#
#   (umask 077; cat > forum-host.key)    # paste the key, Enter, Ctrl-D
#   sudo chown 10001 forum-host.key      # the container's user
#   docker compose run --rm forum-host init
#   docker compose up --detach
#
# Organisers can now start games by PM. To change a file in the volume, and check it all:
#
#   docker compose cp forum-host:/data/classic-9.yaml .    # then edit it
#   docker compose cp classic-9.yaml forum-host:/data/
#   docker compose exec forum-host forum-host doctor
#
# A changed forum-host.yaml needs `docker compose restart`, and an upgrade `up --detach --build`.

name: forum-host

services:
  forum-host:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    volumes:
      - data:/data
    secrets:
      - source: key
        target: /data/forum-host.key  # the key_file that `init` writes into the config
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      core: 0  # a core dump would hold the key and the roles

volumes:
  data:

secrets:
  key:
    file: forum-host.key
