"""The QGraphicsView that draws the model and turns input into requests. It decides no rule."""
