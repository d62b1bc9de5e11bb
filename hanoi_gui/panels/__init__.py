"""The panels beside the board, one file or folder each."""
