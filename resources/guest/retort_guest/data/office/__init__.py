"""Word, PowerPoint and Excel files: how they look, and whether their own program may be given them."""
