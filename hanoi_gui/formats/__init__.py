"""Text and files in and out. No Qt."""
