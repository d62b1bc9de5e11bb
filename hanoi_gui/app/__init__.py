"""Starting the window, and what belongs to the whole process."""
