"""The Recursion panel: code, words, call stack and call tree of the plan on show."""
