"""Works out a model’s entry from what it publishes: a file for each kind."""
