"""Generated portfolios: whole projects under several limits, with biased forecasts and a key that a solver computes."""
