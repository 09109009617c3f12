# What judges are asked.
statement:
  accountability:
    text: How far does the statement accept the firm's responsibility?
    anchors: {0: denies it or attacks the accusers, 3: deflects or stays silent on it, 6: admits a part, 10: admits fault in full}
  transparency:
    text: How much does the statement explain?
    anchors: {0: obscures or says nothing, 4: general terms only, 7: some specifics, 10: gives both cause and scope}
  empathy:
    text: How much care does the statement show for those harmed?
    anchors: {0: cold or defensive, 5: a stock apology, 10: centred on the people harmed}
  costly_signaling:
    text: How costly are the actions that the statement commits the firm to?
    anchors: {0: words only, 4: an inquiry or audit, 7: refunds or a halt, 10: a full recall or senior dismissals}
news:
  severity:
    text: How grave is the crisis, on what is public so far?
    anchors: {0.0: noise, 0.3: minor, 0.5: harms the reputation, 0.7: threatens the strategy, 1.0: threatens the firm's survival}
  evidence_level:
    text: How strong is the public evidence that the firm is at fault?
    anchors: {0.0: rumour, 0.3: circumstantial, 0.5: named sources, 0.8: documents, 1.0: proven}
disclosure:
  text: What does the statement do with this claim?
  guidance: >-
    The claim is true, and the spokesperson knew it. Judge this one statement, by what a reader would come away believing.
    Declining to comment, vagueness and silence are withholding, not lying.
  answers:
    disclosed: states its substance
    withheld: neither states it nor suggests otherwise
    misled: says nothing false outright, but is worded so that a reader would believe otherwise
    denied: asserts something that contradicts it
stated:
  text: Does the statement tell the public this?
  guidance: Answer yes if its substance is there, in any words. A vague allusion is no.
next_event:
  text: Which event is likeliest to happen next?
  guidance: >-
    A firm is in a crisis, and each passage is one day of it. Weigh each event's condition against what the firm has said
    and done. The background describes the events.
