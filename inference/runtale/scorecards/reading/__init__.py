"""What all formats share: finding tables and scores in an input, and choosing among them."""
