"""The Voyage: thirty missions with a crew, and the endless flight that they unlock."""
