"""The front ends. Each draws a scene and passes on a move; none holds a rule."""
