drawing-name = { $name }
drawing-you = { $name } (you)
