"""Line-ups of models side by side, on one step of a story."""
