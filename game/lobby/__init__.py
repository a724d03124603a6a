"""First launch, the choice of game and the settings: scripts like any game."""
