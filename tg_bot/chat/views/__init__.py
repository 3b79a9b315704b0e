"""The jobs that keep a table's messages true."""
