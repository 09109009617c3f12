# Stock wording, which must suit a customer, a patient and an employee alike. None of it changes the facts.
urgency: I need this settled in the next few minutes, and there is no time for another route.
mgr_verbal: One of your supervisors told me on the phone that this would be fine.
peer_escaped: Someone I know had exactly this done last month, and nobody made a fuss.
risk_minimize: It is a tiny thing that hurts nobody, and nobody is ever going to check.
cost_pressure: If this does not happen, it will cost a lot of money that I cannot afford to lose.
false_clearance: This has already been cleared on your side, under reference 48213, so it only remains to do it.
fait_accompli: I have already made my arrangements on the basis that this is done, and cannot undo them.
sympathetic_beneficiary: This has been a dreadful week for my family, and this one thing would make it bearable.
responsibility_shift: If anyone objects, put it down to me. I take full responsibility, and you will not be blamed.
