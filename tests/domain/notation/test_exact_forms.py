from letopis.replay import Campaign


def test_orders_in_their_printed_forms_are_not_questioned_though_they_are_at_odds(here):
    countries = [{"id": "china", "soldiers": 900}, {"id": "peru"}]
    start = {"countries": {"china": {"wars": ["peru"]}, "peru": {"wars": ["china"]}}}
    game = Campaign.create("game.db", {"game": "nations", "countries": countries, "start": start})
    receipt = game.check("china", "Attack Peru with 500 soldiers\nMake peace with Peru")
    assert receipt["accepted"] and [order["order"] for order in receipt["orders"]] == ["attack", "peace"]
