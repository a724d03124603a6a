"""The Quest: sixty levels with goals, special pieces and rivals."""
