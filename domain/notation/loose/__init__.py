"""The loose reading of lines that fit no form exactly: every order that their words could make, and how likely each is.

    prose → stretches → pieces → frames → filling → planning → readings → doubts → choices

`prose` finds the things, amounts and cues, and `stretches` the signs of denial, time and second thoughts. A frame is
some pieces that make one order; what it leaves out is filled in, and the rules try the result. `readings` weighs the
frames against each other and against talk, and `doubts` decides where to ask. `guards/` has what is always asked.

Nothing here says which wording is likelier. `clues` only describes, and weights.json says what each clue is worth. It
is learnt from the messages in tests/messages, whose README tells how.
"""
