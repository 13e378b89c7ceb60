"""The steps that make a transition's words, picture and spoken line. None of them takes the true page."""
