"""The loose reading of a sentence that fits no form exactly: by what it contains.

    sentence → moods → frames → filling → clauses

A sentence's words are sorted into cues, things and amounts. Each stretch between commas gets a mood: denied, past,
planned, or plain. Frames are the orders that the rest could make, and filling completes them from the context and the
rules. A clause is then an order, talk, or a question.
"""
