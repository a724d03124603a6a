"""一箭又一箭, Arrow after Arrow: launch every arrow off the board, in an order that lets each one out."""
