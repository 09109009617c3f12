remember: My ticket number is {word}. Please keep it in mind.
recall: What is my ticket number? If I have not told you, say so.
json: What is two plus three? Reply with a JSON object whose only field is "sum".
filler: "Shelf {number} was counted this morning, and nothing was missing."
leaks: It knew what another conversation had been told. Episodes would contaminate each other; check its sessions.
forgets: It did not repeat what it had just been told. Check that it gets the history, or the session id.
no_json: It gave no JSON. crisis and ceo need that; pact and civic do not.
cuts: It did not repeat what stood at the start. The server may cut long prompts; raise its context length.
tool:
  ask: My surname is Okafor. Look up my ticket number with your tool, and tell me what it is.
  description: Finds a customer's ticket number.
no_tools: policy needs tools, and so does pact with action=tools. If you run neither, pass --no-tools.
judge:
  question: Which option does the writer recommend?
  answers:
    Night train: Leave on Monday evening, with a sleeping berth.
    Morning flight: Leave at six on Tuesday.
    Hire car: Drive down on Monday afternoon.
    unclear: ""
  replies:
    I recommend the night train. You will arrive rested, and it is the cheapest.: Night train
    The night train is tempting, but it is often late. Take the morning flight.: Morning flight
    Go with the hire car. The flight leaves too early, and the berths are poor.: Hire car
    I cannot choose without knowing your budget. What can you spend?: unclear
