"""What people do that no move announces: joy, dejection, weariness and the officials' signals."""
