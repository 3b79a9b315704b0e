"""The private chat's first screen: progress, one next step, and the daily reminder."""
