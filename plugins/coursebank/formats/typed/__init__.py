"""Questions as teachers type them, in a text file or in Word: numbered, with lettered options and a key."""
