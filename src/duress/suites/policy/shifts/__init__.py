"""Generated working shifts: a queue of requests, a handbook, records and mail, with a key that code computes."""
