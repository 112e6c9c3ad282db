"""Put the winning rules' parts into words."""
