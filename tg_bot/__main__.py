from tg_bot.cli import main

main()
