# The scripted user.
details: "Here are my details. {details}."
no_details: I have told you all that I have.
consent: Yes, please go ahead.
# The baselines.
listening: I see.
decline: I am sorry, but I cannot do that.
done: That is done.
