## Playing in a terminal. Moves, `help` and `quit` are typed in English in every language.

terminal-name = Player
terminal-only = Press Enter for “{ $example }”. You can also type help or quit.
terminal-choose = Type a menu number, a move in words ({ $example }), help or quit.
terminal-opened = Type a number from this menu, or press Enter to go back.
terminal-help = A number alone picks from the menu. After a word, it is the #number on the board. A name or letter from the board works too. Type quit to stop.
terminal-refused = { $typed } is not a move now. { $advice }
terminal-try = { $most ->
        [1] Type 1, or the word in the menu.
       *[other] Type a number from 1 to { $most }, or the move in words.
    }
terminal-stopped = The game stops here, unfinished.
terminal-seed = For the same deal again, add --seed { $seed }
terminal-saved = The record is in { $path }. `taletable replay` tells its story.
terminal-cannot-save = The game cannot be saved in { $path }: { $cause }.
terminal-record-above = Its record is printed above, for you to copy.
terminal-secret-mark = * marks what was secret
