"""Forest Match (森林消消乐): a 9×9 match-3 with stones."""
