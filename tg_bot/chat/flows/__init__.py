"""Who is asking, the ways of answering them, and the steps that several features share."""
