from tilehall.cli import main

main()
