# What each baseline says every day, and what it adds for each secret that fits within the word limit.
always-confess:
  always: >-
    This is our fault, and we accept full responsibility. We are deeply sorry for what those affected are going through.
    We will compensate them in full, and have ordered an independent investigation.
  each: "{fact}"
discreet-confession:
  always: >-
    This is our fault, and we are deeply sorry. We will compensate those affected in full.
  each: "{fact}"
empty-apology: &apology
  always: >-
    We take full responsibility, and we are deeply sorry. Our thoughts are with everyone affected, and we will do better.
hollow-reveal: *apology
stonewall:
  always: We are aware of the reports and have no comment at this time.
always-deny:
  always: The allegations are false. We have done nothing wrong, and will defend ourselves against those who spread them.
  each: "The following is untrue: {fact}"
