"""The episodic tier."""
