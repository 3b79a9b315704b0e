"""What the chat front end stores: the messages that show tables, and limits on sending them."""
