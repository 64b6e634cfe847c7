"""One module for each row of the host's table of kinds, each with a class called Driver."""
