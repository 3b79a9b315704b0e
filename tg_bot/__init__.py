"""The Telegram bot. Its public interface is the `chinese-ten` program, not these modules."""
