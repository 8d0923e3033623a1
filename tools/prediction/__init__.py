"""How well play can be predicted: the scores behind `sideline predict`."""
