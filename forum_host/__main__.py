from forum_host.cli import main

main()
