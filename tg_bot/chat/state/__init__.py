"""What the chat front end stores: people's choices, and the messages that show tables."""
