chat-title = Chat
chat-thread = What has been said
chat-everyone = everyone
chat-write = Write to { $circle }
chat-to = to { $circle }
chat-closed = You cannot speak now
chat-send = Send
chat-grow = Make the chat bigger
