"""The state of the application as Qt objects with signals. QtCore only."""
