CHOICES: dict[str, str] = {}
