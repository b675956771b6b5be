"""From sound to the tokens that RoboGesture hears."""
